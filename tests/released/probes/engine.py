"""Prints the engine's public names, their signatures, and what a program that calls them gets."""

import dataclasses
import inspect
import json
from datetime import date, timedelta
from itertools import islice

from critical_path import engine

TECHNIQUES = (None, "edges", "dead_ends", "loop", "island")
ODD_BOARDS = ("1x1:0", "2x1:14", "2x2:1111", "3x3:555555555", " 3X3:3E44E38C8 ", "3x3w:3e44e38c8", "3x3:3e4", "")
EVENTS = [["turn", 1, 1000, 3, 2], ["pin", 2, 2000, 3, True], ["hint", 3, 3000], ["reset", 4, 70_000]]
BAD_EVENTS = (["turn", 2, 0, 0, 1], ["turn", 1, 0, 99, 1], ["turn", 1, 0, 0, 4], ["pin", 1, -1, 0, True], ["x", 1, 0])
STATE = ("dealt", "board", "tiles", "lit", "pins", "log", "ms", "seq", "open_ends", "solved")
WEEK = [date(2027, 5, 10) + timedelta(days=n) for n in range(7)]


def plain(value):
    if isinstance(value, engine.Attempt):
        return plain({name: getattr(value, name) for name in STATE} | {"events": value.events()})
    if dataclasses.is_dataclass(value):
        return {field.name: plain(getattr(value, field.name)) for field in dataclasses.fields(value)}
    if isinstance(value, dict):
        return {key: plain(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [plain(each) for each in value]
    if isinstance(value, set):
        return sorted(value)
    return value.hex() if isinstance(value, bytes | bytearray) else value


def outcome(function, *args, **options):
    try:
        return plain(function(*args, **options))
    except Exception as error:
        return {"raises": dict.fromkeys(names_of(type(error)), True), "code": getattr(error, "code", None)}


def names_of(kind):
    return [base.__name__ for base in kind.__mro__]


def parameters(function):
    return [
        {"name": each.name, "kind": each.kind.name, "optional": each.default is not each.empty}
        for each in inspect.signature(function).parameters.values()
    ]


def signatures():
    board = engine.parse_net_id("3x3:3e44e38c8")
    found = {name: getattr(engine, name) for name in engine.__all__}
    found = {name: each for name, each in found.items() if inspect.isroutine(each) or dataclasses.is_dataclass(each)}
    # A compiled class has no signature of its own, so `Attempt` is held by the calls in `played`.
    methods = {f"Board.{name}": getattr(board, name) for name in ("neighbour", "joined", "lit", "open_ends")}
    return {name: parameters(each) for name, each in (found | methods).items()}


def without_reasons(hint):
    """A wrong pin is always given a reason now, and of several the one with the nearest reason comes first."""
    return {key: value for key, value in hint.items() if key in ("technique", "raises")}


def measured(board):
    return {
        "board": plain([board, board.net_id, board.source, board.lit(), board.open_ends(), board.is_solved()]),
        "joins": [[board.neighbour(tile, 1), list(board.joined(tile))] for tile in range(len(board.tiles))],
        "solve": outcome(engine.solve, board),
        "analyze": outcome(engine.analyze, board),
        "hint": outcome(engine.find_hint, board, 0),
        "hint with pins": without_reasons(outcome(engine.find_hint, board, 0b1111)),
    }


def played(board, form):
    events = [form(event) for event in EVENTS]
    attempt, won = engine.Attempt(dealt=board), [form(event) for event in engine.witness(board)]
    return {
        "witness": plain(won),
        "apply": [outcome(attempt.apply, event=event) for event in (*events, events[0])],
        "attempt": plain(attempt),
        "replay": [outcome(engine.Attempt.replay, dealt=board, events=log) for log in (events, won, iter(won))],
        "tally": [[outcome(engine.tally, log), engine.tally(log).stars] for log in (events, won)],
        "refused": [outcome(engine.Attempt(board).apply, form(event)) for event in BAD_EVENTS],
    }


def of_the_day(deal, day):
    """Which board a day gets is free to change. What kind of board it is, is not."""
    board = deal(b"seed", day)
    analysis = engine.analyze(board)
    return [board.width, board.height, analysis.solutions, analysis.guess_free, board == deal(b"seed", day)]


def generated(size, seed, technique=None):
    return [board.net_id for board in islice(engine.generate(size, seed, technique), 2)]


def results():
    boards = [next(engine.generate(size, b"released")) for size in (4, 5, 6, 7, 9)]
    requests = [(size, seed, None) for size in (0, 3, 5, 7, 10) for seed in (b"", b"one")]
    requests += [(6, b"two", technique) for technique in (*TECHNIQUES, "guess")]
    return {
        "generate": {repr(request): outcome(generated, *request) for request in requests},
        "measured": [measured(board) for board in boards],
        "odd": {text: outcome(lambda text: measured(engine.parse_net_id(text)), text) for text in ODD_BOARDS},
        "played": {form.__name__: [played(board, form) for board in boards[:2]] for form in (tuple, list)},
        "budgets": [outcome(search, boards[-1], budget=1) for search in (engine.solve, engine.analyze)],
        "bad boards": [outcome(engine.Board, *fields) for fields in ((0, 1, b""), (2, 2, b"1"), (1, 1, b"\x10"))],
        "daily_size": [engine.daily_size(day) for day in WEEK],
        "daily_board": [of_the_day(engine.daily_board, day) for day in WEEK[:3]],
        "fallback_board": [of_the_day(engine.fallback_board, day) for day in WEEK],
    }


def names():
    public = {name: getattr(engine, name) for name in engine.__all__}
    errors = {name: each for name, each in public.items() if isinstance(each, type) and issubclass(each, Exception)}
    return {name: dict.fromkeys(names_of(errors[name]), True) if name in errors else {} for name in public}


print(json.dumps({"names": names(), "signatures": signatures(), "results": results()}))
