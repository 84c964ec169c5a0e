"""The reducer."""

import random

import pytest

from critical_path.engine import Attempt, Board, EventError
from critical_path.engine.events import MAX_EVENTS, MAX_MS, unpack_log
from critical_path.engine.tiles import turned
from tests.engine.boards import SNAKE, drawn, scrambled, turned_once
from tests.engine.oracle import random_network

DEALT = turned_once(SNAKE)


def state_of(attempt):
    return (attempt.board, attempt.pins, attempt.lit, attempt.open_ends, attempt.seq, attempt.ms, bytes(attempt.log))


def random_event(rng, attempt, solution):
    """Leans toward the solution, so that large networks are made and cut, and some games are won."""
    head, tile, roll = (
        (attempt.seq + 1, attempt.ms + rng.randrange(900)),
        rng.randrange(len(attempt.tiles)),
        rng.random(),
    )
    if roll < 0.02:
        return (rng.choice(["reset", "hint"]), *head)
    if roll < 0.08 or attempt.pins >> tile & 1:
        return ("pin", *head, tile, rng.random() < 0.5)
    wrong = [
        each for each, mask in enumerate(attempt.tiles) if mask != solution.tiles[each] and not attempt.pins >> each & 1
    ]
    if wrong and roll < 0.85:
        tile = rng.choice(wrong)
        return (
            "turn",
            *head,
            tile,
            next(q for q in (1, 2, 3) if turned(attempt.tiles[tile], q) == solution.tiles[tile]),
        )
    return ("turn", *head, tile, rng.randint(1, 3))


def test_the_incremental_state_always_equals_a_plain_recomputation():
    rng, wins = random.Random(1), 0
    for _ in range(120):
        solution = random_network(rng.randint(1, 9), rng.randint(1, 9), rng, loops=rng.choice([0, 0.3]))
        dealt = scrambled(solution, rng)
        attempt, tiles, pins, events = Attempt(dealt), bytearray(dealt.tiles), set(), []
        while not attempt.solved and len(events) < 120:
            events.append(event := random_event(rng, attempt, solution))
            assert attempt.apply(event)
            match event:
                case ("turn", _, _, tile, quarters):
                    tiles[tile] = turned(tiles[tile], quarters)
                case ("pin", _, _, tile, on):
                    pins = pins | {tile} if on else pins - {tile}
                case ("reset", _, _):
                    tiles, pins = bytearray(dealt.tiles), set()
            board = Board(dealt.width, dealt.height, bytes(tiles))
            assert (attempt.board, attempt.pins) == (board, sum(1 << tile for tile in pins))
            assert attempt.lit == sum(1 << tile for tile in board.lit())
            assert (attempt.open_ends, attempt.solved) == (board.open_ends(), board.is_solved())
        assert attempt.events() == events
        assert state_of(Attempt.replay(dealt, events)) == state_of(attempt)
        wins += attempt.solved
    assert wins > 50


def test_closing_the_last_leak_of_a_split_board_does_not_win():
    attempt = Attempt.replay(drawn("┌┐╷", "└┘╴"), [("turn", 1, 0, 5, 1)])
    assert (attempt.open_ends, attempt.solved) == (0, False)


def test_a_reset_restores_the_deal_and_clears_the_pins_while_the_clock_runs_on():
    attempt = Attempt.replay(DEALT, [("turn", 1, 10, 0, 1), ("pin", 2, 20, 0, True), ("reset", 3, 30)])
    assert (attempt.board, attempt.pins, attempt.seq, attempt.ms) == (DEALT, 0, 3, 30)


def test_a_repeated_event_changes_nothing():
    attempt = Attempt.replay(DEALT, [("turn", 1, 10, 0, 1), ("turn", 2, 20, 1, 1)])
    before = state_of(attempt)
    assert not attempt.apply(("turn", 1, 10, 0, 1))
    assert not attempt.apply(("reset", 2, 99))
    assert state_of(attempt) == before


def test_an_event_after_the_win_is_ignored():
    attempt = Attempt.replay(drawn("╶╷"), [("turn", 1, 10, 1, 1)])
    assert not attempt.apply(("turn", 2, 20, 1, 1))
    assert (attempt.solved, attempt.seq, attempt.ms) == (True, 1, 10)


@pytest.mark.parametrize(
    ("event", "code", "why"),
    [
        (("turn", 3, 100, 0, 1), "out_of_order", "Expected event 2, not 3"),
        (("turn", 0, 100, 0, 1), "bad_event", "count from 1"),
        (("reset", -1, 100), "bad_event", "count from 1"),
        (("turn", 2, 99, 0, 1), "bad_event", "ran backwards"),
        (("hint", 2, -1), "bad_event", "26 hours"),
        (("hint", 2, MAX_MS + 1), "bad_event", "26 hours"),
        (("turn", 2, 100, 9, 1), "bad_event", "no tile 9"),
        (("turn", 2, 100, -1, 1), "bad_event", "no tile -1"),
        (("pin", 2, 100, 9, True), "bad_event", "no tile 9"),
        (("pin", 2, 100, -1, False), "bad_event", "no tile -1"),
        (("turn", 2, 100, 0, 0), "bad_event", "not 0"),
        (("turn", 2, 100, 0, 4), "bad_event", "not 4"),
        (("turn", 2, 100, 4, 1), "bad_event", "Tile 4 is pinned"),
        (("swap", 2, 100), "bad_event", "not a turn, pin, reset or hint"),
    ],
)
def test_a_refused_event_names_its_cause_and_changes_nothing(event, code, why):
    attempt = Attempt.replay(DEALT, [("pin", 1, 100, 4, True)])
    before = state_of(attempt)
    with pytest.raises(EventError, match=why) as refusal:
        attempt.apply(event)
    assert refusal.value.code == code
    assert state_of(attempt) == before
    assert attempt.apply(("turn", 2, 100, 0, 1))


def test_an_attempt_holds_5000_events_and_26_hours():
    attempt = Attempt.replay(DEALT, [("turn", seq, MAX_MS, 0, 1) for seq in range(1, MAX_EVENTS + 1)])
    assert (attempt.seq, attempt.ms) == (5_000, 93_600_000)
    with pytest.raises(EventError) as refusal:
        attempt.apply(("reset", 5_001, MAX_MS))
    assert refusal.value.code == "too_many_events"


def test_the_stored_form_of_a_log_never_changes():
    events = [("turn", 1, 258, 8, 3), ("pin", 2, 300, 1, True), ("reset", 3, 400), ("hint", 4, 65_536)]
    stored = bytes.fromhex("0103080002010000 020101002c010000 0300000090010000 0400000000000100")
    assert Attempt.replay(DEALT, events).log == stored
    assert list(unpack_log(stored)) == events


def test_a_stored_event_of_an_unknown_kind_is_refused():
    with pytest.raises(EventError, match="no known kind"):
        list(unpack_log(bytes.fromhex("0900000000000000")))
