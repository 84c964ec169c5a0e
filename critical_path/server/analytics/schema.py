"""Every analytics event and its properties. Pure."""

import re
from collections.abc import Callable, Mapping
from datetime import date
from typing import Any, NamedTuple

from critical_path.engine.events import MAX_EVENTS, MAX_MS
from critical_path.engine.tally import HINT_COST_MS
from critical_path.server.results.rules import THEME_UNLOCKS

TILE_TAPPED = "critical_path_tile_tapped"
STARTED = "critical_path_puzzle_started"
GRANTED = "critical_path_win_granted"
COMPLETED = "critical_path_puzzle_completed"
ONCE_A_DAY = (STARTED, GRANTED, COMPLETED)  # However many devices say so.


class SchemaError(ValueError):
    """An event that is not kept. The message names the cause, and never repeats what was sent."""


class _Kind(NamedTuple):
    meaning: str
    fits: Callable[[Any], object]


def _whole(low: int, high: int) -> _Kind:
    return _Kind(f"a whole number from {low} to {high}", lambda value: type(value) is int and low <= value <= high)


def _one_of(*choices: str) -> _Kind:
    return _Kind(f"one of {', '.join(choices)}", lambda value: value in choices)


def _or_null(kind: _Kind) -> _Kind:
    return _Kind(f"{kind.meaning}, or null", lambda value: value is None or kind.fits(value))


def read_day(value: object) -> date | None:
    """The date that `value` spells as 2027-05-15, if it does."""
    try:
        spelled = isinstance(value, str) and re.fullmatch(r"2\d{3}-\d\d-\d\d", value)
        return date.fromisoformat(spelled[0]) if spelled else None
    except ValueError:
        return None


_SWITCH = _Kind("true or false", lambda value: type(value) is bool)
_DAY = _Kind("a date such as 2027-05-15", read_day)
_THEME = _one_of(*THEME_UNLOCKS)
_TILES = _whole(25, 49)
_TURNS = _whole(0, MAX_EVENTS)
_SECONDS = _whole(0, (MAX_MS + MAX_EVENTS * HINT_COST_MS) // 1000)
_PERCENTILE = _or_null(_whole(1, 99))

EVENTS: Mapping[str, Mapping[str, _Kind]] = {
    TILE_TAPPED: {"is_played_today": _SWITCH},
    STARTED: {"node_count": _TILES, "puzzle_date": _DAY, "theme_active": _THEME},
    COMPLETED: {
        "time_taken_seconds": _SECONDS,
        "path_moves": _TURNS,
        "grid_size": _one_of("5x5", "6x6", "7x7"),
        "percentile": _PERCENTILE,
        "stim_xp_earned": _or_null(_whole(50, 100)),
        "theme_active": _THEME,
    },
    "critical_path_puzzle_abandoned": {"elapsed_seconds": _SECONDS, "nodes_tapped": _TURNS, "total_nodes": _TILES},
    "critical_path_tutorial_viewed": {"first_time": _SWITCH},
    "critical_path_undo_tapped": {"path_length_at_undo": _TURNS},
    "critical_path_theme_changed": {"from_theme": _THEME, "to_theme": _THEME},
    "critical_path_share_tapped": {"percentile": _PERCENTILE},
    GRANTED: {"verdict_ms": _whole(0, MAX_MS), "online": _SWITCH, "puzzle_date": _DAY},
}


def checked_properties(name: object, properties: object) -> dict[str, Any]:
    """The event's own properties. Any other is left out, so no free text is ever stored or forwarded."""
    if not isinstance(name, str) or name not in EVENTS:
        raise SchemaError("name is not that of an event.")
    if not isinstance(properties, dict):
        raise SchemaError("properties must be an object.")
    for key, kind in EVENTS[name].items():
        if key not in properties or not kind.fits(properties[key]):
            raise SchemaError(f"{key} must be {kind.meaning}.")
    return {key: properties[key] for key in EVENTS[name]}
