"""What a log earns: its time, counts and stars."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from critical_path.engine.events import Event

HINT_COST_MS = 15_000
_Step = tuple[int, int] | str  # A visit, as (tile, quarters), or "hint" or "reset".


@dataclass(frozen=True, slots=True)
class Tally:
    elapsed_ms: int
    moves: int
    hints: int
    reworks: int

    @property
    def stars(self) -> int:
        """The stars of a solved board: one for that, one for no hint and one for no rework."""
        return 1 + (not self.hints) + (not self.reworks)


def tally(events: Iterable[Event]) -> Tally:
    ms, moves, hints, steps = _read(events)
    return Tally(ms + hints * HINT_COST_MS, moves, hints, len(list(_reworks(steps))))


def reworked_tiles(events: Iterable[Event]) -> list[int]:
    """The tiles that cost a rework, once each. A reset costs one too, but is no tile's."""
    *_, steps = _read(events)
    return sorted({tile for tile in _reworks(steps) if tile is not None})


def _read(events: Iterable[Event]) -> tuple[int, int, int, list[_Step]]:
    ms = moves = hints = 0
    hint_is_paid = False
    steps: list[_Step] = []
    for event in events:
        ms = event[2]
        if event[0] == "turn":
            moves += 1
            hint_is_paid = False
            _visit(steps, event[3], event[4])
        elif event[0] == "reset":
            hint_is_paid = False
            steps.append("reset")
        elif event[0] == "hint" and not hint_is_paid:
            hints += 1
            hint_is_paid = True
            steps.append("hint")
    return ms, moves, hints, steps


def _visit(steps: list[_Step], tile: int, quarters: int) -> None:
    """Turns of one tile in a row make one visit. One that adds up to whole circles is dropped, as if never made."""
    if steps and isinstance(last := steps[-1], tuple) and last[0] == tile:
        quarters += last[1]
        steps.pop()
    if quarters % 4:
        steps.append((tile, quarters))


def _reworks(steps: list[_Step]) -> Iterator[int | None]:
    """The tile of each rework, or None for a reset."""
    visited: set[int] = set()
    excused = visited_since_reset = False
    for step in steps:
        if isinstance(step, tuple):
            if step[0] in visited and not excused:
                yield step[0]
            visited.add(step[0])
            excused = False
            visited_since_reset = True
        elif step == "hint":
            excused = True
        elif visited_since_reset:
            yield None
            visited_since_reset = False
