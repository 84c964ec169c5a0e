"""Logs that the client rewrites, judged by the server's own reducer."""

import json
import random

import pytest

from critical_path.engine import Attempt, fallback_board, tally, witness
from critical_path.engine.events import MAX_EVENTS
from tests.engine.boards import MONDAY, days, drawn
from tests.twin.client import about, client, logged, played_on

_ONE_TURN_FROM_SOLVED = drawn("╵─┐", "┌─┘", "└─╴")


def _replayed(dealt, events):
    attempt = Attempt.replay(dealt, map(tuple, events))
    assert attempt.seq == len(events), "the server ignored part of the log"
    return attempt


def _merged(dealt, shared, here, there):
    """The attempt after a merge, and the same as it would go in as a receipt."""
    mine = logged(shared + here)
    theirs = [[kind, seq, ms + (seq > len(shared)), *rest] for kind, seq, ms, *rest in logged(shared + there)]
    ((merged, receipt),) = client("merge", [about(dealt) | {"mine": mine, "theirs": theirs}])
    assert merged[: len(theirs)] == theirs
    return _replayed(dealt, merged), _replayed(dealt, receipt)


def _kept(attempt):
    counts = tally(attempt.events())
    return attempt.tiles, attempt.pins, counts.elapsed_ms, counts.hints, counts.stars


def _turns(*tiles):
    return [["turn", tile, 1] for tile in tiles]


_PIN, _RESET, _HINT = (lambda tile: [["pin", tile, True]]), [["reset"]], [["hint"]]


@pytest.mark.parametrize(
    ("shared", "here", "there", "outcome", "reworks"),
    [
        pytest.param(_turns(0), _turns(1), _turns(2, 3) + _PIN(2), _turns(0, 1, 2, 3) + _PIN(2), 0, id="other tiles"),
        pytest.param([], _turns(1), _turns(1, 2), _turns(1, 2), 0, id="the same turn on both"),
        pytest.param([], _turns(1), _turns(1, 1, 2), _turns(1, 2), 0, id="one tile turned two ways"),
        pytest.param([], _turns(1), _turns(1, 1, 2) + _PIN(1), _turns(1, 2), 0, id="a tile that is pinned there"),
        pytest.param([], _PIN(1), _turns(1, 2), _PIN(1) + _turns(2), 0, id="only a pin"),
        pytest.param([], [*_turns(1), ["turn", 1, 3]], _turns(1, 2), _turns(1, 2), 0, id="a slip taken back"),
        pytest.param(_turns(1), _turns(1), _turns(2), _turns(1, 1, 2), 0, id="a visit that spans the fork"),
        pytest.param([], _turns(1, 3, 1), _turns(2), _turns(1, 1, 2, 3), 1, id="rework that the player made"),
        pytest.param(_turns(0, 1, 4), _RESET, _turns(1, 2, 3), _turns(1, 1, 2, 3), 1, id="a reset here"),
        pytest.param(_turns(0, 1), _turns(2), _RESET, _turns(2), 1, id="a reset there"),
    ],
)
def test_a_merge_adds_what_was_done_here_and_invents_no_rework(shared, here, there, outcome, reworks):
    dealt = drawn("╵┐┐", "┌┌┘", "└─╴")
    expected = _replayed(dealt, logged(outcome))
    merged, receipt = _merged(dealt, shared, here, there)
    assert (merged.tiles, merged.pins) == (receipt.tiles, receipt.pins) == (expected.tiles, expected.pins)
    assert tally(receipt.events()).reworks == reworks


def test_a_merge_does_not_charge_a_hint_that_both_logs_hold_twice():
    _, receipt = _merged(_ONE_TURN_FROM_SOLVED, [], _HINT + _turns(8), _turns(7) + _HINT + _turns(6))
    assert tally(receipt.events()).hints == 1


def test_random_forks_merge_into_logs_that_the_server_takes_and_that_cost_no_more_than_both_sides():
    rng, forks = random.Random(5), []
    for day in days(60):
        dealt = fallback_board(b"twin", day)
        shared = played_on(dealt, [], rng.randrange(20), rng).events()
        forks.append([shared, *(played_on(dealt, shared, rng.randint(1, 30), rng) for _ in range(2))])
    cases = [about(a.dealt) | {"mine": a.events(), "theirs": b.events()} for _, a, b in forks]
    for (shared, mine, theirs), logs in zip(forks, client("merge", cases), strict=True):
        merged, receipt = (_replayed(mine.dealt, events) for events in logs)
        assert merged.log.startswith(theirs.log)
        assert (receipt.tiles, receipt.pins, receipt.ms) == (merged.tiles, merged.pins, merged.ms)
        here = max(tally(mine.events()).reworks - tally(shared).reworks, 0)
        assert tally(receipt.events()).reworks <= tally(theirs.events()).reworks + here


def test_a_merge_never_passes_through_the_solution():
    merged, _ = _merged(_ONE_TURN_FROM_SOLVED, _turns(8), _turns(0, 7), [["turn", 8, 3]])
    assert merged.tiles == _replayed(_ONE_TURN_FROM_SOLVED, logged(_turns(7, 0))).tiles


def test_a_folded_log_keeps_the_board_clock_hints_and_stars():
    rng = random.Random(6)
    played = [played_on(fallback_board(b"twin", day), [], rng.choice((1, 3, 6, 12, 150)), rng) for day in days(100)]
    played.append(_replayed(_ONE_TURN_FROM_SOLVED, logged([["turn", 8, 1], ["turn", 0, 1], ["turn", 8, 1]])))
    folded = client("fold", [about(attempt.dealt) | {"events": attempt.events()} for attempt in played])
    for attempt, events in zip(played, folded, strict=True):
        assert _kept(_replayed(attempt.dealt, events)) == _kept(attempt)
    assert {tally(attempt.events()).stars for attempt in played} == {1, 2, 3}


def test_a_perfect_game_stays_perfect_when_its_log_fills_in_the_middle_of_a_visit():
    dealt = fallback_board(b"twin", MONDAY)
    *others, (first, quarters) = sorted(
        (event[3:] for event in witness(dealt)), key=lambda turn: (turn[1] > 1, -turn[0])
    )
    moves = [*(["turn", *turn] for turn in others), ["turn", first, 1]]
    full = logged([["pin", 0, False]] * (MAX_EVENTS - len(moves)) + moves)
    (short,) = client("fold", [about(dealt) | {"events": full}])
    attempt = _replayed(dealt, [*short, ["turn", len(short) + 1, full[-1][2], first, quarters - 1]])
    assert len(json.dumps(short)) < 1000
    assert (attempt.solved, tally(attempt.events()).stars) == (True, 3)


def test_a_log_that_is_full_of_hints_still_folds_with_room_to_play():
    events = logged([["hint"], ["turn", 8, 2]] * (MAX_EVENTS // 2))
    (short,) = client("fold", [about(_ONE_TURN_FROM_SOLVED) | {"events": events}])
    assert len(short) < MAX_EVENTS - 900
    assert tally(_replayed(_ONE_TURN_FROM_SOLVED, short).events()).hints == 2000
