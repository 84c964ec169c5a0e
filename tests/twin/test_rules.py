"""The client's rules give the same answers as the server's: on worked examples, and on seeded random games."""

import random
from dataclasses import asdict
from datetime import date, timedelta

import pytest

from critical_path.engine import Attempt, Board, EventError, fallback_board, parse_net_id, tally
from critical_path.engine.events import MAX_EVENTS, MAX_MS
from critical_path.server.results import rules
from tests.engine.boards import MONDAY, days, drawn, net_rows
from tests.twin.client import about, client, logged, numbers_of, random_event, vectors


def _counts(events):
    return asdict(found := tally(events)) | {"stars": found.stars}


def _position(board):
    return {"size": board.width, "tiles": list(board.tiles)}


def test_both_sides_give_the_worked_speed_bonuses():
    seconds, bonuses = zip(*vectors("speed_bonus"), strict=True)
    assert tuple(map(rules.speed_bonus, seconds)) == bonuses
    assert tuple(xp["bonus"] for xp in client("xp", seconds)) == bonuses


def test_provisional_xp_equals_confirmed_xp_at_every_second():
    assert client("xp", list(range(400))) == [rules.xp(1000 * seconds + 999) for seconds in range(400)]


@pytest.mark.parametrize("case", vectors("streak"), ids=lambda case: case["why"])
def test_both_sides_give_the_worked_streak(case):
    runs = [[date.fromisoformat(day) for day in run] for run in case["runs"]]
    done = [first + timedelta(offset) for first, last in runs for offset in range((last - first).days + 1)]
    assert [rules.streak(done, date.fromisoformat(case["today"])), *client("streak", [case])] == [case["streak"]] * 2


def test_the_provisional_streak_equals_the_confirmed_one_for_any_history():
    rng, today = random.Random(1), MONDAY + timedelta(37)  # A traveller may have solved the two days after it.
    histories = [([day for day in days(40) if rng.random() < 0.9], rng.choice(days(40))) for _ in range(300)]
    cases = [
        {"runs": [list(map(str, run)) for run in [*rules.runs(done), (won, won)]], "today": str(today)}
        for done, won in histories
    ]
    assert client("streak", cases) == [rules.streak([*done, won], today) for done, won in histories]


@pytest.mark.parametrize("case", vectors("tally"), ids=lambda case: case["why"])
def test_both_sides_give_the_worked_counts(case):
    events = logged(case["moves"])
    assert [_counts(events), *client("tally", [events])] == [case["counts"]] * 2


def test_short_logs_on_few_tiles_earn_the_same_stars():
    rng = random.Random(2)
    moves = [["hint"], ["reset"], ["pin", 3, True], *(["turn", tile, turn] for tile in range(3) for turn in (1, 2, 3))]
    logs = [logged(rng.choices(moves, k=rng.randrange(12))) for _ in range(5000)]
    assert client("tally", logs) == [_counts(events) for events in logs]


@pytest.mark.parametrize("case", vectors("network"), ids=lambda case: case["why"])
def test_both_sides_see_the_worked_network(case):
    board = drawn(*case["rows"])
    assert client("survey", [_position(board)]) == [{key: case[key] for key in case.keys() - {"why", "rows"}}]
    assert (sorted(board.lit()), board.open_ends(), board.is_solved()) == (
        case["lit"],
        case["open_ends"],
        case["solved"],
    )


def _reach(board, start, without=()):
    reached = [start]
    for tile in reached:
        reached += [other for other in board.joined(tile) if other not in reached and {tile, other} != without]
    return reached


def test_loops_and_islands_match_their_plain_definitions():
    rng = random.Random(3)
    masks = [1, 2, 4, 8, 3, 6, 9, 12, 3, 6, 9, 12, 5, 10, 7, 11, 13, 14, 15, 15]
    boards = [Board(5, 5, bytes(rng.choices(masks, k=25))) for _ in range(400)]
    found = client("survey", [_position(board) for board in boards])
    for board, marks in zip(boards, found, strict=True):
        tight = {tile for tile in range(25) if len(list(board.joined(tile))) == board.tiles[tile].bit_count()}
        assert marks["islands"] == [tile for tile in range(25) if tight.issuperset(_reach(board, tile))]
        assert marks["loops"] == [
            tile for tile in range(25) if any(to in _reach(board, tile, {tile, to}) for to in board.joined(tile))
        ]
    assert min(sum(bool(marks[kind]) for marks in found) for kind in ("loops", "islands")) > 10


def test_only_a_loop_or_island_that_the_player_made_is_marked():
    dealt = drawn("┌┐╷┌", "└┘╵└", "╶┐┌┐", "╶╴└┴")
    made = drawn("┌┐╷┌", "└┘╵└", "╶┐┌┐", "╷╴└┴")
    untouched, undone = client("survey", [_position(dealt) | {"dealt": list(each.tiles)} for each in (dealt, made)])
    assert untouched["loops"] == untouched["islands"] == []
    assert (undone["loops"], undone["islands"]) == ([], [12, 13])
    opened = drawn("┌┐╷┌", "└┘╵└", "╶┐┐┐", "╶╴└┴")
    (closed,) = client("survey", [_position(dealt) | {"dealt": list(opened.tiles)}])
    assert (closed["loops"], closed["islands"]) == ([10, 11, 14, 15], [])


def test_a_group_keeps_its_number_as_it_grows_and_the_larger_keeps_it_in_a_join_or_a_split():
    rows = ["││││││", "││││──", "───│──", "──────", "──│───"]
    positions = [list(drawn(row, *["╷╷╷╷╷╷"] * 5).tiles) for row in rows]
    (numbers,) = client("groups", [{"size": 6, "dealt": positions[0], "positions": positions}])
    assert [groups[:6] for groups in numbers] == [
        [-1, -1, -1, -1, -1, -1],
        [-1, -1, -1, -1, 0, 0],
        [1, 1, 1, -1, 0, 0],
        [1, 1, 1, 1, 1, 1],
        [0, 0, -1, 1, 1, 1],
    ]


def test_the_client_calls_no_decoy_solved():
    decoys = client("survey", [_position(parse_net_id(row[0])) for row in net_rows("net_decoys.tsv")])
    assert len(decoys) == 30
    assert all(each["open_ends"] == 0 and each["islands"] and not each["solved"] for each in decoys)


def _illegal_event(attempt, rng):
    seq, ms, count = attempt.seq + 1, attempt.ms, len(attempt.tiles)
    pinned = [("turn", seq, ms, tile, 1) for tile in numbers_of(attempt.pins)]
    out_of_range = [("turn", seq, ms, *values) for values in ((count, 1), (-1, 1), (0, 0), (0, 4))]
    misplaced = [("reset", seq + 1, ms), ("reset", seq - 1, ms), ("reset", seq, ms - 1), ("hint", seq, MAX_MS + 1)]
    return rng.choice([*pinned, *out_of_range, *misplaced, ("pin", seq, ms, count, True), ("jump", seq, ms)])


def _step(attempt, event):
    try:
        applied = attempt.apply(tuple(event))
    except EventError:
        applied = False
    lit = numbers_of(attempt.lit)
    return [applied, list(attempt.tiles), numbers_of(attempt.pins), lit, attempt.open_ends, attempt.solved]


def test_both_reducers_agree_after_every_event_of_random_games():
    rng, games, traces = random.Random(4), [], []
    for day in days(21):
        attempt, events, trace = Attempt(fallback_board(b"twin", day)), [], []
        while len(events) < 250 and not attempt.solved:
            events.append((_illegal_event if rng.random() < 0.15 else random_event)(attempt, rng))
            trace.append(_step(attempt, events[-1]))
        events.append(("reset", attempt.seq + 1, attempt.ms))
        traces.append([*trace, _step(attempt, events[-1])])
        games.append(about(attempt.dealt) | {"events": events})
    assert client("trace", games) == traces
    assert any(trace[-1][-1] for trace in traces), "no game was won, so an event after the win was not tried"


def test_both_reducers_refuse_an_event_past_the_limit():
    attempt, events = Attempt(drawn("╶─┐", "┌─┘", "└─╶")), logged([["turn", 0, 1]] * (MAX_EVENTS + 1))
    (trace,) = client("trace", [about(attempt.dealt) | {"events": events}])
    assert trace == [_step(attempt, event) for event in events]
    assert [step[0] for step in trace[-2:]] == [True, False]


@pytest.mark.parametrize("case", vectors("retrace"), ids=lambda case: case["why"])
def test_undo_and_redo_make_the_worked_turns(case):
    assert client("retrace", [case["moves"]]) == [case["turns"]]


def test_undo_goes_on_where_another_device_left_it():
    moves = [
        ["turn", 9, 1],
        ["reset"],
        ["turn", 0, 1],
        ["turn", 1, 1],
        ["turn", 1, 3],
        ["pin", 0, True],
        ["turn", 2, 2],
    ]
    assert client("history", [logged(moves)]) == [{"undo": [[0, 3], [2, 2]], "redo": []}]
