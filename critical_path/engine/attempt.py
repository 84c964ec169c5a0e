"""The one reducer: live play, resuming, receipts and the audit all fold events through `Attempt`."""

from collections.abc import Iterable, Sequence
from operator import index
from typing import Any, Self

from mypy_extensions import mypyc_attr

from critical_path.engine.board import Board
from critical_path.engine.events import (
    HINT,
    MAX_EVENTS,
    MAX_MS,
    PIN,
    RECORD,
    RESET,
    TURN,
    Event,
    EventError,
    unpack_log,
)
from critical_path.engine.grid import grid_of

_record = RECORD.pack
_FIELDS = ("_ends", "_grid", "_joins", "dealt", "lit", "log", "ms", "open_ends", "pins", "seq", "solved", "tiles")


# Compiled code enforces its annotations. So whatever a caller hands in is typed loosely here, and then converted.
@mypyc_attr(allow_interpreted_subclasses=True)
class Attempt:
    """One play of a dealt board. `lit` and `pins` are bit sets, with tile `i` as bit `i`."""

    __slots__ = ("_ends", "_grid", "_joins", "dealt", "lit", "log", "ms", "open_ends", "pins", "seq", "solved", "tiles")

    def __init__(self, dealt: Board) -> None:
        self.dealt = dealt
        self.log = bytearray()
        self.seq = 0
        self.ms = 0
        board: Any = dealt
        self._grid = grid_of(index(board.width), index(board.height))
        self._deal()

    def __getstate__(self) -> tuple[object, dict[str, object]]:
        """For pickle and copy. The one that mypyc would write leaves out what a subclass adds."""
        state: Any = object.__getstate__(self)
        attributes, slots = state if isinstance(state, tuple) else (state, {})
        return attributes, slots | {name: getattr(self, name) for name in _FIELDS}

    @classmethod
    def replay(cls, dealt: Board, events: Iterable[Sequence[Any]]) -> Self:
        attempt = cls(dealt)
        for event in events:
            attempt.apply(event)
        return attempt

    @property
    def board(self) -> Board:
        return Board(self._grid.width, self._grid.height, bytes(self.tiles))

    def events(self) -> list[Event]:
        return list(unpack_log(bytes(self.log)))

    def apply(self, event: Sequence[Any]) -> bool:
        """Take the next event. One already applied, or one after the win, changes nothing and gives False.

        Raises EventError, having changed nothing, when the rules refuse it.
        """
        kind = event[0]
        seq = _whole(event[1])
        if self.solved or 0 < seq <= self.seq:
            return False
        ms = _whole(event[2])
        if seq != self.seq + 1 or seq > MAX_EVENTS or not self.ms <= ms <= MAX_MS:
            raise self._misplaced(seq, ms)
        if kind == "turn":
            _, _, _, tile, quarters = event
            self._turn(_whole(tile), _whole(quarters))
            self.log += _record(TURN, quarters, tile, ms)
        elif kind == "pin":
            _, _, _, tile, on = event
            self._pin(_whole(tile), bool(on))
            self.log += _record(PIN, on, tile, ms)
        elif kind == "reset":
            self._deal()
            self.log += _record(RESET, 0, 0, ms)
        elif kind == "hint":
            self.log += _record(HINT, 0, 0, ms)
        else:
            raise EventError("bad_event", f"Event {seq} is not a turn, pin, reset or hint.")
        self.seq = seq
        self.ms = ms
        return True

    def _deal(self) -> None:
        grid = self._grid
        dealt: Any = self.dealt
        self.tiles = bytearray(dealt.tiles)
        self.pins = 0
        self._ends: int = sum(ends[mask] for ends, mask in zip(grid.ends, self.tiles, strict=True))
        self._joins: int = self._ends & self._ends >> grid.far_side
        self.lit: int = grid.spread(grid.source, self._joins)
        self.open_ends: int = int.from_bytes(self.tiles).bit_count() - 2 * self._joins.bit_count()
        self.solved: bool = not self.open_ends and self.lit == grid.all_tiles

    def _turn(self, tile: int, quarters: int) -> None:
        grid = self._grid
        if not 0 <= tile < grid.count:
            raise self._no_such_tile(tile)
        if not 0 < quarters < 4:
            raise EventError("bad_event", f"A turn is 1, 2 or 3 quarters, not {quarters}.")
        if self.pins and self.pins >> tile & 1:
            raise EventError("bad_event", f"Tile {tile} is pinned.")
        old = self.tiles[tile]
        new = (old >> quarters | old << 4 - quarters) & 15
        self.tiles[tile] = new
        self._ends ^= grid.ends[tile][old ^ new]
        before = self._joins
        joins = self._ends & self._ends >> grid.far_side
        if joins == before:
            return
        self._joins = joins
        self.open_ends += 2 * (before.bit_count() - joins.bit_count())
        lit = self.lit
        if lit & grid.around[tile]:  # Only a lit tile can cut the network, and only one beside it can add to it.
            self.lit = grid.spread(grid.source if lit >> tile & 1 else lit, joins)
        self.solved = not self.open_ends and self.lit == grid.all_tiles

    def _pin(self, tile: int, on: bool) -> None:
        if not 0 <= tile < self._grid.count:
            raise self._no_such_tile(tile)
        self.pins = self.pins | 1 << tile if on else self.pins & ~(1 << tile)

    def _no_such_tile(self, tile: int) -> EventError:
        return EventError("bad_event", f"There is no tile {tile}: they run from 0 to {self._grid.count - 1}.")

    def _misplaced(self, seq: int, ms: int) -> EventError:
        if seq < 1:
            return EventError("bad_event", f"Events count from 1, not {seq}.")
        if seq != self.seq + 1:
            return EventError("out_of_order", f"Expected event {self.seq + 1}, not {seq}.")
        if seq > MAX_EVENTS:
            return EventError("too_many_events", f"An attempt holds at most {MAX_EVENTS:,} events.")
        if not 0 <= ms <= MAX_MS:
            return EventError("bad_event", f"The clock runs from 0 to {MAX_MS} ms (26 hours), not {ms}.")
        return EventError("bad_event", f"The clock ran backwards at event {seq}, from {self.ms} to {ms} ms.")


def _whole(number: Any) -> int:
    """Also takes a number of another type, such as 3.0 or one of NumPy's."""
    if isinstance(number, int):
        return number
    if number % 1:
        raise EventError("bad_event", f"An event holds whole numbers, not {number}.")
    return int(number)
