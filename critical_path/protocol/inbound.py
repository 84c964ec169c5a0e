"""Decodes what a client sends, and checks its shape and types. The engine checks the ranges."""

from dataclasses import dataclass
from typing import Any, cast

from msgpack import unpackb

from critical_path.engine import Event, EventError
from critical_path.protocol.limits import PROTOCOL, Close, CloseError

_FIELDS: dict[str, dict[str, type]] = {
    "turn": {"seq": int, "ms": int, "tile": int, "quarters": int},
    "pin": {"seq": int, "ms": int, "tile": int, "on": bool},
    "reset": {"seq": int, "ms": int},
    "hint": {"seq": int, "ms": int},
}
_KINDS = {int: "a whole number", bool: "true or false", str: "a string", dict: "a map"}


@dataclass(frozen=True, slots=True)
class Start:
    """Names exactly one of `day` and `puzzle`."""

    day: str | None
    puzzle: str | None
    auto: bool


@dataclass(frozen=True, slots=True)
class Hello:
    token: str | None
    device: str | None
    player: str | None  # The player whom the page shows. The session must be theirs.
    start: Start | None  # Handled as if it came next, which saves a round trip.


@dataclass(frozen=True, slots=True)
class Ping:
    ms: int
    replaces: bool  # Whether it may lower the saved clock, as after a merge.


@dataclass(frozen=True, slots=True)
class Unknown:
    name: str


Message = Event | Hello | Start | Ping | Unknown


def decode(frame: bytes) -> Message:
    """Raises CloseError if the frame does not hold a well-formed message."""
    try:
        items = unpackb(frame, use_list=False, strict_map_key=False)
    except (ValueError, TypeError, OverflowError):
        raise CloseError(Close.BAD_MESSAGE, "A frame must hold one MessagePack array.") from None
    if type(items) is tuple and len(items) == 5:  # Nearly every message is a turn, so it skips the general checks.
        name, seq, ms, tile, quarters = items
        if name == "turn" and type(seq) is type(ms) is type(tile) is type(quarters) is int:
            return items
    try:
        return _message(items)
    except TypeError as error:
        raise CloseError(Close.BAD_MESSAGE, str(error)) from None


def read_log(rows: object) -> list[Event]:
    """Decodes a receipt's events, and skips exact repeats. Raises EventError for one that is malformed."""
    if not isinstance(rows, list):
        raise EventError("bad_event", "events must be a list.")
    events: list[Event] = []
    for number, row in enumerate(rows, 1):
        try:
            if _name(row) not in _FIELDS:
                raise TypeError("It is not a turn, pin, reset or hint.")
            event = _event(row)
            if not 0 < event[1] <= len(events):
                events.append(event)
            elif event != events[event[1] - 1]:
                raise TypeError("An earlier, different event has its seq.")
        except TypeError as error:
            raise EventError("bad_event", f"Event {number} cannot be read. {error}") from None
    return events


def _message(items: Any) -> Message:
    name = _name(items)
    if name in _FIELDS:
        return _event(items)
    body = items[1] if len(items) > 1 else None
    if name == "hello":
        return _hello(body)
    if name == "start":
        return _start(body)
    if name == "ping":
        return Ping(_typed(body, "ms", int), replaces=len(items) > 2 and items[2] is True)
    return Unknown(name[:40])


def _name(items: object) -> str:
    if not isinstance(items, tuple | list) or not items or not isinstance(items[0], str):
        raise TypeError("A message is an array whose first item is its name.")
    return items[0]


def _event(items: Any) -> Event:
    fields = _FIELDS[items[0]]
    if len(items) <= len(fields):
        raise TypeError(f"A {items[0]} needs {', '.join(fields)}.")
    values = (_typed(value, *field) for value, field in zip(items[1:], fields.items(), strict=False))
    return cast(Event, (items[0], *values))


def _hello(fields: object) -> Hello:
    if _typed(_optional(fields, "protocol", int), "protocol", int) != PROTOCOL:
        raise CloseError(Close.WRONG_PROTOCOL, f"This server speaks protocol {PROTOCOL}.")
    token, device, player = (_optional(fields, name, str) for name in ("token", "device", "player"))
    start = _optional(fields, "start", dict)
    return Hello(token, device, player, None if start is None else _start(start))


def _start(fields: object) -> Start:
    day, puzzle = _optional(fields, "day", str), _optional(fields, "puzzle", str)
    if (day is None) == (puzzle is None):
        raise TypeError("Name either a day or a puzzle.")
    return Start(day, puzzle, bool(_optional(fields, "auto", bool)))


def _optional(fields: object, name: str, kind: type) -> Any:
    if not isinstance(fields, dict):
        raise TypeError("The message needs a map of fields.")
    return None if fields.get(name) is None else _typed(fields[name], name, kind)


def _typed(value: object, name: str, kind: type) -> Any:
    if type(value) is not kind:  # `isinstance` would accept a boolean as a number.
        raise TypeError(f"{name} must be {_KINDS[kind]}.")
    return value
