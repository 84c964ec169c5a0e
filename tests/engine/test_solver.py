"""Counting solutions."""

import random
from collections import Counter

import pytest

from critical_path.engine import Attempt, Board, BudgetError, Solutions, parse_net_id, solve
from critical_path.engine.solver import all_solutions
from tests.engine.boards import (
    NEEDS_A_GUESS,
    PINWHEEL,
    SPLIT,
    drawn,
    hopeless_search,
    net_rows,
    scrambled,
    turned_once,
    with_many_solutions,
)
from tests.engine.oracle import every_solution, random_network


def test_all_300_counts_match_nets():
    rows = net_rows("net_public.tsv")
    assert len(rows) == 300
    for net_id, count in rows:
        board = parse_net_id(net_id)
        solutions = list(all_solutions(board))
        assert len(solutions) == len(set(solutions)) == int(count), net_id
        assert all(each.is_solved() and Attempt(each).solved for each in solutions)
        assert solve(board).count == min(int(count), 2)


def test_the_solver_finds_exactly_what_brute_force_finds():
    rng, counts = random.Random(2), Counter()
    for _ in range(1_500):
        board = random_network(*rng.choices([1, 2, 3, 4, 5, 6, 6, 7, 7], k=2), rng, loops=rng.choice([0, 0, 0.2, 0.6]))
        tiles = bytearray(scrambled(board, rng).tiles)
        if rng.random() < 0.3:  # A swap keeps the count of ends, so the board is not ruled out at a glance.
            one, other = rng.randrange(len(tiles)), rng.randrange(len(tiles))
            tiles[one], tiles[other] = tiles[other], tiles[one]
        board = Board(board.width, board.height, bytes(tiles))
        found = list(all_solutions(board))
        assert Counter(found) == Counter(every_solution(board)), board.net_id
        counts[min(len(found), 2)] += 1
    assert min(counts[0], counts[1], counts[2]) > 15


@pytest.mark.parametrize(
    "solution",
    [drawn(" "), drawn("╶╴"), drawn("╷", "│", "╵"), drawn("┌┐", "└┘"), drawn("╷╷╷", "├┼┤", "╵╵╵"), NEEDS_A_GUESS],
    ids=["one blank tile", "two dead ends", "one column", "a loop", "a four-way tile", "needs a guess"],
)
def test_an_unusual_board_has_its_one_solution_found(solution):
    assert solve(turned_once(solution)) == Solutions(1, solution)


@pytest.mark.parametrize(
    "board",
    [drawn("╶"), drawn("  "), drawn("╶╴", "╶╴"), drawn("┼┼", "┼┼"), SPLIT, drawn("┌┐┌┐", "└┘└┘")],
    ids=lambda board: board.net_id,
)
def test_an_impossible_board_has_no_solution(board):
    assert solve(board) == Solutions(0, None)


def test_a_board_that_is_solved_as_given_is_its_own_solution():
    both = every_solution(PINWHEEL)
    assert len(both) == 2
    assert all(solve(each) == Solutions(2, each) for each in both)


def test_the_largest_boards_are_solved_well_within_the_budget():
    rng = random.Random(3)
    for _ in range(5):
        assert solve(scrambled(random_network(25, 25, rng), rng), budget=50_000).solution.is_solved()


def test_the_search_stops_at_the_second_solution():
    assert solve(with_many_solutions(), budget=50_000).count == 2


def test_a_search_past_its_budget_is_refused_rather_than_guessed_at():
    with pytest.raises(BudgetError, match="gave up after 500,000 steps"):
        solve(hopeless_search())
