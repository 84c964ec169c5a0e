"""Logs that the client rewrites, judged by the server's own reducer."""

import json
import random

from critical_path.engine import Attempt, daily_board, tally, witness
from critical_path.engine.events import MAX_EVENTS
from tests.engine.boards import MONDAY, days, drawn
from tests.twin.client import about, client, logged, played_on

_ONE_TURN_FROM_SOLVED = drawn("╵─┐", "┌─┘", "└─╴")


def _replayed(dealt, events):
    attempt = Attempt.replay(dealt, map(tuple, events))
    assert attempt.seq == len(events), "the server ignored part of the log"
    return attempt


def _merged(dealt, mine, theirs, ms=9_000_000):
    return client("merge", [about(dealt) | {"mine": mine, "theirs": theirs, "ms": ms}])[0]


def _kept(attempt):
    counts = tally(attempt.events())
    return attempt.tiles, attempt.pins, counts.elapsed_ms, counts.hints, counts.stars


def test_the_longer_log_stands_when_one_is_a_prefix_of_the_other():
    dealt, events = daily_board(b"twin", MONDAY), logged([["turn", 0, 1], ["pin", 0, True], ["turn", 1, 2]])
    for length in range(4):
        assert _merged(dealt, events[:length], events) == _merged(dealt, events, events[:length]) == events


def test_after_a_fork_the_servers_log_leads_on_to_the_players_board():
    rng, forks = random.Random(5), []
    for day in days(40):
        dealt = daily_board(b"twin", day)
        shared = played_on(dealt, [], rng.randrange(20), rng).events()
        forks.append([played_on(dealt, shared, rng.randint(1, 30), rng) for _ in range(2)])
    cases = [about(a.dealt) | {"mine": a.events(), "theirs": b.events(), "ms": max(a.ms, b.ms)} for a, b in forks]
    for (mine, theirs), events in zip(forks, client("merge", cases), strict=True):
        merged = _replayed(mine.dealt, events)
        assert (merged.tiles, merged.pins, merged.ms) == (mine.tiles, mine.pins, max(mine.ms, theirs.ms))
        assert merged.log.startswith(theirs.log)


def test_a_merge_never_passes_through_the_solution():
    mine = logged([["turn", 8, 1], ["turn", 0, 1]])
    merged = _replayed(_ONE_TURN_FROM_SOLVED, _merged(_ONE_TURN_FROM_SOLVED, mine, logged([["hint"]])))
    assert merged.tiles == _replayed(_ONE_TURN_FROM_SOLVED, mine).tiles
    assert not merged.solved


def test_a_merge_that_would_overfill_the_log_is_declined():
    theirs = logged([["turn", 8, 2]] * (MAX_EVENTS - 1))
    assert _merged(_ONE_TURN_FROM_SOLVED, logged([["turn", 1, 1], ["turn", 2, 1]]), theirs) is None


def test_a_folded_log_keeps_the_board_clock_hints_and_stars():
    rng = random.Random(6)
    played = [played_on(daily_board(b"twin", day), [], rng.choice((1, 3, 6, 12, 150)), rng) for day in days(100)]
    played.append(_replayed(_ONE_TURN_FROM_SOLVED, logged([["turn", 8, 1], ["turn", 0, 1], ["turn", 8, 1]])))
    folded = client("fold", [about(attempt.dealt) | {"events": attempt.events()} for attempt in played])
    for attempt, events in zip(played, folded, strict=True):
        assert _kept(_replayed(attempt.dealt, events)) == _kept(attempt)
    assert {tally(attempt.events()).stars for attempt in played} == {1, 2, 3}


def test_a_perfect_game_stays_perfect_when_its_log_fills_in_the_middle_of_a_visit():
    dealt = daily_board(b"twin", MONDAY)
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
