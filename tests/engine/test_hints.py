"""Hints."""

import random
from collections import Counter
from itertools import combinations, takewhile

import pytest

from critical_path.engine import Attempt, Board, Hint, RuledOut, analyze, find_hint, parse_net_id, solve, tally
from critical_path.engine.deduction import deduce, is_hard_moment
from critical_path.engine.hints import hint_for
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


def follow_hints(attempt, dealt=None):
    """Does only what each hint says, and yields it with the position that it was given for."""
    while not attempt.solved:
        board = attempt.board
        attempt.apply(("hint", attempt.seq + 1, 0))
        hint = find_hint(board, attempt.pins, dealt=dealt)
        yield board, hint
        if hint.technique == "wrong_pin":
            attempt.apply(("pin", attempt.seq + 1, 0, hint.tile, False))
        attempt.apply(("turn", attempt.seq + 1, 0, hint.tile, quarters_between(board.tiles[hint.tile], hint.mask)))


def could_know(board, dealt, pins):
    """The tiles that were turned or pinned rightly, and the right ones that `edges` proves from those."""
    right = right_tiles(board, solve(dealt).solution)
    known = {tile: board.tiles[tile] for tile in right if board.tiles[tile] != dealt.tiles[tile] or pins >> tile & 1}
    easy = takewhile(lambda step: {each.technique for each in step} == {"edges"}, deduce(board, known))
    return right & {*known, *(each.tile for step in easy for each in step)}


def check_proof(board, dealt, hint, known):
    """Each step leans only on what is known, and on the steps before it."""
    for step in (*hint.first, hint):
        assert set(step.because) <= known, (dealt.net_id, board.net_id, step)
        technique = "island" if step.technique == "wrong_pin" else step.technique
        assert turns_left(board, step.tile, step.because, technique) == {step.mask}
        assert all(check_reason(board, step.tile, step.because, each) for each in step.ruled_out)
        assert step.settled == tuple((tile, board.tiles[tile]) for tile in step.because)
        known = known | {step.tile}
    for step in hint.first:
        assert dealt.tiles[step.tile] == board.tiles[step.tile] == step.mask
        assert any(step.tile in later.because for later in (*hint.first, hint))
    check_reasons(board, hint)


def hard_moments(dealt):
    """Each hard moment of a solve by logic, with the board as it then stands."""
    tiles = bytearray(dealt.tiles)
    for step in analyze(dealt).steps:
        board = Board(dealt.width, dealt.height, bytes(tiles))
        if is_hard_moment(step) and not board.is_solved():
            yield board, step
        for each in step:
            tiles[each.tile] = each.mask


def test_over_a_year_nine_hints_in_ten_at_hard_moments_teach_the_hard_step():
    asked, taught = Counter(), Counter()
    for _, dealt in boards.year():
        for board, step in hard_moments(dealt):
            hint = find_hint(board, 0, dealt=dealt)
            check_proof(board, dealt, hint, could_know(board, dealt, 0))
            shown = {(each.tile, each.technique) for each in (*hint.first, hint)}
            asked[step[0].technique] += 1
            taught[step[0].technique] += any((each.tile, each.technique) in shown for each in step)
    print(f"{taught.total()} of {asked.total()}: {dict(taught)} of {dict(asked)}")
    assert taught.total() >= 0.9 * asked.total() > 600


@pytest.mark.slow
def test_following_hints_alone_solves_boards_from_random_deals_and_every_reason_is_true_and_could_be_known():
    rng, seen = random.Random(7), Counter()
    for _, daily in boards.year()[:42]:
        solution = solve(daily).solution
        dealt = boards.scrambled(solution, rng)
        attempt = Attempt(dealt)
        for tile in rng.sample(range(len(solution.tiles)), rng.choice([0, 3, 6])):
            attempt.apply(("pin", attempt.seq + 1, 0, tile, True))
        for board, hint in follow_hints(attempt, dealt):
            assert board.tiles[hint.tile] != hint.mask == solution.tiles[hint.tile]
            known = could_know(board, dealt, attempt.pins)
            if hint.technique == "wrong_pin" and len(hint.ruled_out) == 1:
                (reason,) = hint.ruled_out
                assert reason.mask == board.tiles[hint.tile]
                assert check_reason(solution, hint.tile, dict(hint.settled), reason)
                assert set(hint.because) <= right_tiles(board, solution)
            else:
                check_proof(board, dealt, hint, known)
            seen.update([hint.technique, *(each.why for each in hint.ruled_out), *["first"] * len(hint.first)])
        assert attempt.board == solution
        assert tally(attempt.events()).reworks == 0
    assert set(seen) == {*TECHNIQUES, "wrong_pin", "wall", "offered", "refused", "first"}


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


def test_every_wrong_pin_on_a_fresh_board_is_given_a_true_reason():
    for _, dealt in boards.year()[:7]:
        solution = solve(dealt).solution
        for tile in set(range(len(dealt.tiles))) - right_tiles(dealt, solution):
            hint = find_hint(dealt, 1 << tile, dealt=dealt)
            assert (hint.tile, hint.technique, hint.ruled_out[0].mask) == (tile, "wrong_pin", dealt.tiles[tile])
            assert all(check_reason(solution, tile, dict(hint.settled), each) for each in hint.ruled_out)


def test_a_wrong_pin_made_while_a_hint_stands_comes_first_but_only_once():
    dealt = boards.turned_once(boards.NEEDS_LOOP)
    attempt, named = Attempt(dealt), []
    for moves in ([], [("pin", 8, True)], [("pin", 8, False), ("pin", 12, True)]):
        for kind, *values in (*moves, ("hint",)):
            attempt.apply((kind, attempt.seq + 1, 0, *values))
        named.append(hint_for(dealt, attempt.events()).tile)
    assert named[0] not in (8, 12)
    assert named[1:] == [8, 8]
    assert tally(attempt.events()).hints == 1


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
