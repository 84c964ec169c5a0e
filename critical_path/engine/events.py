"""The events of an attempt, their limits, and the packed log that stores them."""

import struct
from collections.abc import Iterator
from typing import Literal

Turn = tuple[Literal["turn"], int, int, int, int]  # seq, ms, tile, quarters
Pin = tuple[Literal["pin"], int, int, int, bool]  # seq, ms, tile, on
Reset = tuple[Literal["reset"], int, int]  # seq, ms
HintAsked = tuple[Literal["hint"], int, int]  # seq, ms
Event = Turn | Pin | Reset | HintAsked

MAX_EVENTS = 5_000
MAX_MS = 26 * 3_600_000

# Stored in Redis and Postgres, so fixed for good: kind, quarters or on, tile, ms. A record's place is its seq.
RECORD = struct.Struct("<BBHI")
TURN, PIN, RESET, HINT = 1, 2, 3, 4


class EventError(ValueError):
    """An event that the rules refuse. `code` is `out_of_order`, `bad_event` or `too_many_events`."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


def unpack_log(log: bytes) -> Iterator[Event]:
    for seq, (kind, value, tile, ms) in enumerate(RECORD.iter_unpack(log), 1):
        if kind == TURN:
            yield ("turn", seq, ms, tile, value)
        elif kind == PIN:
            yield ("pin", seq, ms, tile, bool(value))
        elif kind == RESET:
            yield ("reset", seq, ms)
        elif kind == HINT:
            yield ("hint", seq, ms)
        else:
            raise EventError("bad_event", f"Event {seq} of the stored log is of no known kind.")
