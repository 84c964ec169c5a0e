"""What the server sends: the shapes of its answers, and each message as bytes.

Do not compile this module. mypyc drops the annotations of a class, and `/openapi.json` is made from these.
"""

from typing import Literal, TypedDict

from msgpack import Packer

from critical_path.engine import Event, Hint
from critical_path.protocol.limits import PROTOCOL

_pack = Packer().pack

DayState = Literal["ready", "playing", "done"]


class Ranked(TypedDict):
    kind: Literal["ranked"]
    percentile: int


class Pace(TypedDict):
    kind: Literal["pace"]
    usual_s: int
    delta_s: int


class First(TypedDict):
    kind: Literal["first"]


Comparison = Ranked | Pace | First


class Xp(TypedDict):
    base: int
    bonus: int
    total: int


class Result(TypedDict):
    day: str | None
    puzzle: str | None
    size: int
    elapsed_ms: int | None
    moves: int | None
    hints: int | None
    reworks: int | None
    stars: int | None
    xp: Xp | None
    streak: int | None
    comparison: Comparison | None


class Welcome(TypedDict):
    day: str
    next_day_in_ms: int
    state: DayState
    result: Result | None
    unfinished: str | None


class BoardView(TypedDict):
    attempt: str
    day: str | None
    puzzle: str | None
    title: str | None
    lesson: str | None
    size: int
    dealt: bytes
    tiles: bytes
    pins: bytes
    lit: bytes
    open_ends: int
    seq: int
    clock_ms: int
    events: list[Event]


class RuledOutTurn(TypedDict):
    mask: int
    why: str
    side: int | None
    tiles: list[int]


class HintStep(TypedDict):
    tile: int
    mask: int
    technique: str
    because: list[int]
    ruled_out: list[RuledOutTurn]
    settled: list[list[int]]


PONG = _pack(["pong"])


def welcome(player: str, body: Welcome) -> bytes:
    return _pack(("welcome", {"protocol": PROTOCOL, "player": player, **body}))


def board(view: BoardView) -> bytes:
    return _pack(("board", view))


def hint(seq: int, found: Hint) -> bytes:
    return _pack(
        ("hint", seq, {**hint_step(found), "first": [{**hint_step(each), "first": []} for each in found.first]})
    )


def hint_step(step: Hint) -> HintStep:
    return {
        "tile": step.tile,
        "mask": step.mask,
        "technique": step.technique,
        "because": list(step.because),
        "ruled_out": [
            {"mask": each.mask, "why": each.why, "side": each.side, "tiles": list(each.tiles)}
            for each in step.ruled_out
        ],
        "settled": [list(each) for each in step.settled],
    }


def solved(result: Result) -> bytes:
    return _pack(("solved", result))


def error(code: str, message: str) -> bytes:
    return _pack(("error", {"code": code, "message": message}))
