"""The facts of a winning log that its review may state. Each field's comment is the whole of what it claims."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from critical_path.engine.attempt import Attempt
from critical_path.engine.board import Board
from critical_path.engine.events import Event
from critical_path.engine.hints import Hint, hint_for
from critical_path.engine.tally import tally

SHORTEST_PAUSE_MS = 3_000
_MOST_TAPS = 3  # No tile needs more taps than this, so a fourth is a second try.


@dataclass(frozen=True, slots=True)
class Pause:
    """The longest time with no move, by the play clock. It was ended by `ended_by`, on `tile` for a turn or pin."""

    from_ms: int
    to_ms: int
    ended_by: Literal["turn", "pin", "reset", "hint"]
    tile: int | None


@dataclass(frozen=True, slots=True)
class AtCrux:
    """What the player did at the crux. The first of these that applies is the `outcome`.

    - `hinted`: the latest hint was for this tile when they turned it, for the first time or the last.
    - `tried`: their first go left it wrong, or took more than three taps.
    - `returned`: their first go left it right, and they turned it again later.
    - `found`: they paused for `paused_ms`, and turned it right in one go. They had had no hint or rework, and every
      tile of its reason was in place.
    - `first_go`: they turned it right in one go.

    A go is a run of turns of one tile, with no pause in it.
    """

    outcome: Literal["hinted", "tried", "returned", "found", "first_go"]
    paused_ms: int


@dataclass(frozen=True, slots=True)
class Story:
    pause: Pause | None  # None if there was none of three seconds, or if the log cannot tell.
    is_smooth: bool  # No pause, hint, reset or rework, and no tile took more than three taps.
    hints_at_ms: tuple[int, ...]  # The play clock at each hint that was charged.
    at_crux: AtCrux | None


def story_of(dealt: Board, events: Sequence[Event], crux: Hint | None) -> Story:
    counts = tally(events)
    longest = max(range(len(events)), key=lambda place: _gap_before(events, place))
    has_paused = _gap_before(events, longest) >= SHORTEST_PAUSE_MS
    turned = [event[3] for event in events if event[0] == "turn"]
    is_tidy = all(event[0] != "reset" for event in events) and max(map(turned.count, set(turned))) <= _MOST_TAPS
    return Story(
        pause=_pause(events, longest) if has_paused and not _begins_batch(events, longest) else None,
        is_smooth=not has_paused and counts.stars == 3 and is_tidy,
        hints_at_ms=_charged_hints(events),
        at_crux=_at_crux(dealt, events, crux) if crux and not _begins_batch(events, 0) else None,
    )


def _gap_before(events: Sequence[Event], place: int) -> int:
    return events[place][2] - (events[place - 1][2] if place else 0)


def _begins_batch(events: Sequence[Event], place: int) -> bool:
    """A device that merges two logs, or folds a full one, writes many moves at one instant. The time before them was
    spent on moves that are no longer in the log, so it is no pause."""
    return place + 2 < len(events) and events[place][2] == events[place + 2][2]


def _pause(events: Sequence[Event], place: int) -> Pause:
    event = events[place]
    tile = event[3] if event[0] == "turn" or event[0] == "pin" else None
    return Pause(event[2] - _gap_before(events, place), event[2], event[0], tile)


def _charged_hints(events: Sequence[Event]) -> tuple[int, ...]:
    moves = [event for event in events if event[0] != "pin"]
    kinds_before = ["", *(event[0] for event in moves)]
    return tuple(event[2] for event, before in zip(moves, kinds_before, strict=False) if event[0] == "hint" != before)


def _at_crux(dealt: Board, events: Sequence[Event], crux: Hint) -> AtCrux:
    turns = [place for place, event in enumerate(events) if event[0] == "turn" and event[3] == crux.tile]
    start = end = turns[0]
    while end + 1 in turns and _gap_before(events, end + 1) < SHORTEST_PAUSE_MS:
        end += 1
    paused_ms = _gap_before(events, start)
    if any(_hinted_tile(dealt, events[:place]) == crux.tile for place in {start, turns[-1]}):
        return AtCrux("hinted", paused_ms)
    tiles = Attempt.replay(dealt, events[: end + 1]).tiles
    if tiles[crux.tile] != crux.mask or end - start >= _MOST_TAPS:
        return AtCrux("tried", paused_ms)
    if end != turns[-1]:
        return AtCrux("returned", paused_ms)
    has_paused = paused_ms >= SHORTEST_PAUSE_MS and not _begins_batch(events, start)
    is_earned = tally(events[: end + 1]).stars == 3 and all(tiles[tile] == mask for tile, mask in crux.settled)
    return AtCrux("found" if has_paused and is_earned else "first_go", paused_ms)


def _hinted_tile(dealt: Board, events: Sequence[Event]) -> int | None:
    """The tile of the latest hint since the last reset."""
    for place in reversed(range(len(events))):
        if events[place][0] in ("hint", "reset"):
            hint = hint_for(dealt, events[: place + 1])
            return hint.tile if hint else None
    return None
