"""Hints."""

import random
from collections import Counter
from itertools import combinations

import pytest

from critical_path.engine import Attempt, Board, Hint, RuledOut, find_hint, parse_net_id, solve, tally
from critical_path.engine.knowledge import TECHNIQUES
from critical_path.engine.tiles import SIDES, quarters_between, turned
from tests.engine import boards
from tests.engine.oracle import check_reason, turns_left, turns_of


def with_wrong(solution, *tiles):
    masks = bytes(turned(mask) if tile in tiles else mask for tile, mask in enumerate(solution.tiles))
    return Board(solution.width, solution.height, masks)


def right_tiles(board, solution):
    return {tile for tile, mask in enumerate(board.tiles) if mask == solution.tiles[tile]}


def check_reasons(board, hint):
    masks = [each.mask for each in hint.ruled_out]
    assert sorted(masks) == sorted(turns_of(hint.mask) - {hint.mask}), (board.net_id, hint)
    assert masks[0] == board.tiles[hint.tile]
    for each in hint.ruled_out:
        assert check_reason(board, hint.tile, hint.because, each), (board.net_id, hint, each)


def follow_hints(attempt):
    """Does only what each hint says, and yields it with the position that it was given for."""
    while not attempt.solved:
        board = attempt.board
        attempt.apply(("hint", attempt.seq + 1, 0))
        hint = find_hint(board, attempt.pins)
        yield board, hint
        if hint.technique == "wrong_pin":
            attempt.apply(("pin", attempt.seq + 1, 0, hint.tile, False))
        attempt.apply(("turn", attempt.seq + 1, 0, hint.tile, quarters_between(board.tiles[hint.tile], hint.mask)))


@pytest.mark.slow
def test_following_hints_alone_solves_a_year_of_boards_from_random_positions_and_every_reason_is_true():
    rng, seen = random.Random(7), Counter()
    for _, dealt in boards.year():
        solution = solve(dealt).solution
        attempt = Attempt(boards.scrambled(solution, rng))
        for tile in rng.sample(range(len(solution.tiles)), rng.choice([0, 0, 3])):
            attempt.apply(("pin", attempt.seq + 1, 0, tile, True))
        for board, hint in follow_hints(attempt):
            assert board.tiles[hint.tile] != hint.mask == solution.tiles[hint.tile]
            assert set(hint.because) <= right_tiles(board, solution)
            if hint.technique != "wrong_pin":
                assert turns_left(board, hint.tile, hint.because, hint.technique) == {hint.mask}, (board.net_id, hint)
            if hint.technique != "wrong_pin" or hint.ruled_out:
                check_reasons(board, hint)
            seen.update([hint.technique, *(each.why for each in hint.ruled_out)])
        assert attempt.board == solution
        assert tally(attempt.events()).reworks == 0
    assert set(seen) == {*TECHNIQUES, "wrong_pin", "wall", "offered", "refused"}


def test_no_wrong_tile_has_an_easier_or_shorter_explanation_than_the_hint():
    rng = random.Random(8)
    for _, dealt in boards.year()[:35]:
        solution = solve(dealt).solution
        for board, hint in follow_hints(Attempt(boards.scrambled(solution, rng))):
            right, level = right_tiles(board, solution), TECHNIQUES.index(hint.technique)
            for tile in set(range(len(board.tiles))) - right:
                if level > 0:
                    assert len(turns_left(board, tile, right, TECHNIQUES[level - 1])) > 1
                if level < 2 and hint.because:  # Loops and islands are named whole.
                    near = right & {board.neighbour(tile, side) for side in SIDES}
                    for fewer in combinations(near, min(len(near), len(hint.because) - 1)):
                        assert len(turns_left(board, tile, fewer, hint.technique)) > 1


def test_hints_also_solve_boards_that_settled_tiles_alone_cannot():
    dealt = boards.turned_once(boards.NEEDS_UNSETTLED_TILES)
    attempt = Attempt(dealt)
    for board, hint in follow_hints(attempt):
        assert set(hint.because) <= right_tiles(board, boards.NEEDS_UNSETTLED_TILES)
        if hint.ruled_out:
            check_reasons(board, hint)
    assert attempt.board == boards.NEEDS_UNSETTLED_TILES


@pytest.mark.slow
def test_hints_solve_every_guess_free_board_from_net():
    for net_id, count in boards.net_rows("net_public.tsv"):
        if count == "1" and net_id != boards.NET_NEEDS_A_GUESS:
            attempt = Attempt(parse_net_id(net_id))
            wrong = len(attempt.tiles) - len(right_tiles(attempt.board, solve(attempt.board).solution))
            assert len(list(follow_hints(attempt))) == wrong


@pytest.mark.parametrize(
    ("board", "hint"),
    [
        (with_wrong(boards.SNAKE, 0, 7), Hint(7, 5, "edges", ())),
        (with_wrong(boards.SNAKE, 0), Hint(0, 1, "edges", (1,))),
        (with_wrong(boards.NEEDS_DEAD_ENDS, 1, 2, 3, 5, 6, 7), Hint(3, 4, "dead_ends", ())),
        (with_wrong(boards.NEEDS_LOOP, 6, 7, 8, 11, 12, 13), Hint(7, 11, "loop", (1, 2))),
        (
            with_wrong(boards.NEEDS_ISLAND, 5, 6, 10, 11, 12, 13, 15, 16, 17, 18),
            Hint(13, 7, "island", (3, 4, 8, 9, 14, 19)),
        ),
    ],
)
def test_a_position_worked_out_on_paper_gets_its_hint(board, hint):
    assert find_hint(board, 0) == hint


def test_one_neighbour_that_points_at_a_lamp_is_the_only_reason_given():
    reasons = find_hint(with_wrong(boards.SNAKE, 0), 0).ruled_out
    assert reasons == (RuledOut(8, "offered", 1), RuledOut(4, "offered", 1), RuledOut(2, "offered", 1))


def test_a_loop_is_listed_in_order_from_the_hinted_tile():
    hint = find_hint(with_wrong(boards.NEEDS_LOOP, 6, 7, 8, 11, 12, 13), 0)
    assert {each.tiles for each in hint.ruled_out if each.why == "loop"} == {(7, 2, 1, 6)}


def test_a_wrong_tile_that_is_pinned_comes_first():
    assert find_hint(with_wrong(boards.SNAKE, 0, 7), pins=1 << 0) == Hint(0, 1, "wrong_pin", (1,))


def test_a_wrong_pin_that_nothing_forces_yet_is_given_no_reason():
    assert find_hint(boards.turned_once(boards.NEEDS_LOOP), pins=1 << 8) == Hint(8, 7, "wrong_pin", ())


def test_a_pin_on_a_right_tile_changes_nothing():
    board = with_wrong(boards.SNAKE, 0, 7)
    assert find_hint(board, pins=1 << 4) == find_hint(board, pins=0)


@pytest.mark.parametrize(
    ("board", "why"),
    [
        (boards.SNAKE, "already solved"),
        (boards.turned_once(boards.PINWHEEL), "exactly one solution"),
        (boards.SPLIT, "exactly one solution"),
        (with_wrong(boards.NEEDS_A_GUESS, 13, 14, 16, 17, 18, 19, 21, 22, 23, 24), "needs a guess"),
    ],
)
def test_a_board_with_no_honest_hint_is_refused(board, why):
    with pytest.raises(ValueError, match=why):
        find_hint(board, 0)
