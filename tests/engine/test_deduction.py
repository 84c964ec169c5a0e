"""The four techniques, and the reasons recorded for them."""

import random

import pytest

from critical_path.engine import Attempt, parse_net_id, solve, tally, witness
from critical_path.engine.deduction import deduce, hardest_technique
from critical_path.engine.knowledge import TECHNIQUES
from tests.engine import boards
from tests.engine.oracle import every_solution, random_network, turns_left


def deductions(board, **options):
    return [each for step in deduce(board, **options) for each in step]


@pytest.mark.parametrize(
    ("board", "technique"),
    [
        (boards.SNAKE, "edges"),
        (boards.NEEDS_DEAD_ENDS, "dead_ends"),
        (boards.NEEDS_LOOP, "loop"),
        (boards.NEEDS_ISLAND, "island"),
        (boards.NEEDS_A_GUESS, None),
        (boards.PINWHEEL, None),
    ],
)
def test_a_board_needs_the_technique_that_it_was_drawn_for(board, technique):
    assert hardest_technique(boards.turned_once(board)) == technique


def test_an_unsettled_tile_can_still_tell_its_neighbour_something():
    assert hardest_technique(boards.NEEDS_UNSETTLED_TILES) == "edges"
    assert hardest_technique(boards.NEEDS_UNSETTLED_TILES, partial=False) is None


def test_the_techniques_settle_252_one_solution_boards_from_net_and_no_ambiguous_one():
    settled = 0
    for net_id, count in boards.net_rows("net_public.tsv"):
        board = parse_net_id(net_id)
        masks = {each.tile: each.mask for each in deductions(board)}
        deducible = count == "1" and net_id != boards.NET_NEEDS_A_GUESS
        assert (len(masks) == len(board.tiles)) == deducible, net_id
        if deducible:
            assert masks == dict(enumerate(solve(board).solution.tiles))
            settled += 1
    assert settled == 252


def test_a_deduction_holds_in_every_solution_and_rests_only_on_earlier_steps():
    rng = random.Random(4)
    for _ in range(500):
        board = random_network(*rng.choices([1, 2, 3, 4, 5, 6, 6, 7, 7], k=2), rng, loops=rng.choice([0, 0, 0.3]))
        solutions, earlier = every_solution(board), set()
        for step in deduce(boards.scrambled(board, rng)):
            for each in step:
                assert {solution.tiles[each.tile] for solution in solutions} == {each.mask}, board.net_id
                assert set(each.because) <= earlier
            earlier |= {each.tile for each in step}


def test_the_recorded_solve_and_the_quick_one_agree_on_the_hardest_technique():
    rng, seen = random.Random(5), set()
    for _ in range(400):
        board = random_network(7, 7, rng)
        used = [each.technique for each in deductions(board)]
        hardest = max(used, key=TECHNIQUES.index) if len(used) == 49 else None
        assert hardest_technique(board) == hardest, board.net_id
        seen.add(hardest)
    assert seen == {*TECHNIQUES, None}


def test_from_settled_tiles_alone_each_recorded_reason_is_enough():
    rng, seen = random.Random(6), set()
    for _ in range(200):
        board = random_network(8, 8, rng)
        for each in deductions(board, partial=False):
            assert turns_left(board, each.tile, each.because, each.technique) == {each.mask}, (board.net_id, each)
            seen.add(each.technique)
    assert seen == set(TECHNIQUES)


def test_the_witness_is_a_perfect_solve():
    dealt = boards.turned_once(boards.NEEDS_ISLAND)
    assert Attempt.replay(dealt, witness(dealt)).solved
    assert tally(witness(dealt)).stars == 3


def test_the_witness_never_guesses():
    dealt = boards.turned_once(boards.NEEDS_A_GUESS)
    assert not Attempt.replay(dealt, witness(dealt)).solved
