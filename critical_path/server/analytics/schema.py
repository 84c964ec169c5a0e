"""Every analytics event and its properties. Pure."""

from typing import TYPE_CHECKING, Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from critical_path.engine.events import MAX_EVENTS, MAX_MS
from critical_path.engine.tally import HINT_COST_MS
from critical_path.server.errors import bad_request
from critical_path.server.http.fields import DayText, read_fields
from critical_path.server.results.rules import THEME_UNLOCKS

TILE_TAPPED = "critical_path_tile_tapped"
STARTED = "critical_path_puzzle_started"
GRANTED = "critical_path_win_granted"
COMPLETED = "critical_path_puzzle_completed"
ONCE_A_DAY = (STARTED, GRANTED, COMPLETED)  # However many devices say so.

if TYPE_CHECKING:
    _Theme = str
else:
    _Theme = Literal[*THEME_UNLOCKS]
_Tiles = Annotated[int, Meta(ge=25, le=49)]
_Turns = Annotated[int, Meta(ge=0, le=MAX_EVENTS)]
_Seconds = Annotated[int, Meta(ge=0, le=(MAX_MS + MAX_EVENTS * HINT_COST_MS) // 1000)]
_Percentile = Annotated[int, Meta(ge=1, le=99)] | None


class _TileTapped(Struct):
    is_played_today: bool


class _Started(Struct):
    node_count: _Tiles
    puzzle_date: DayText
    theme_active: _Theme


class _Completed(Struct):
    time_taken_seconds: _Seconds
    path_moves: _Turns
    grid_size: Literal["5x5", "6x6", "7x7"]
    percentile: _Percentile
    stim_xp_earned: Annotated[int, Meta(ge=50, le=100)] | None
    theme_active: _Theme


class _Abandoned(Struct):
    elapsed_seconds: _Seconds
    nodes_tapped: _Turns
    total_nodes: _Tiles


class _TutorialViewed(Struct):
    first_time: bool


class _UndoTapped(Struct):
    path_length_at_undo: _Turns


class _ThemeChanged(Struct):
    from_theme: _Theme
    to_theme: _Theme


class _ShareTapped(Struct):
    percentile: _Percentile


class _Granted(Struct):
    verdict_ms: Annotated[int, Meta(ge=0, le=MAX_MS)]
    online: bool
    puzzle_date: DayText


EVENTS: dict[str, type[Struct]] = {
    TILE_TAPPED: _TileTapped,
    STARTED: _Started,
    COMPLETED: _Completed,
    "critical_path_puzzle_abandoned": _Abandoned,
    "critical_path_tutorial_viewed": _TutorialViewed,
    "critical_path_undo_tapped": _UndoTapped,
    "critical_path_theme_changed": _ThemeChanged,
    "critical_path_share_tapped": _ShareTapped,
    GRANTED: _Granted,
}


def checked_properties(name: str, properties: dict[str, Any]) -> dict[str, Any]:
    """The event's own properties. Any other is left out, so no free text is ever stored or forwarded."""
    if name not in EVENTS:
        raise bad_request("name is not that of an event.")
    return msgspec.structs.asdict(read_fields(properties, EVENTS[name]))
