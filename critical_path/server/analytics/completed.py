"""Follows the feed, and fires `puzzle_completed` once for each win."""

import logging
from uuid import uuid4

from critical_path.server.analytics.events import Event, keep
from critical_path.server.analytics.schema import COMPLETED, checked_properties
from critical_path.server.clock import Clock
from critical_path.server.errors import RefusalError
from critical_path.server.flags import FULL_PRODUCT, Flags
from critical_path.server.results import feed, rules
from critical_path.server.results.themes import chosen_themes
from critical_path.server.stores.postgres import Postgres

_log = logging.getLogger(__name__)

_READER = "analytics"
_BATCH = 200


async def announce(postgres: Postgres, clock: Clock, flags: Flags) -> None:
    """A crash between the two writes repeats the first, and a day's second `puzzle_completed` is never kept."""
    await feed.place_committed(postgres, clock)
    while entries := await _unread(postgres):
        await keep(postgres, clock, await _events(postgres, flags, entries))
        await feed.advance(postgres, _READER, entries[-1].position)


async def _unread(postgres: Postgres) -> list[feed.Entry]:
    return (await feed.read(postgres, await feed.position_of(postgres, _READER), _BATCH, hosts_only=False)).entries


async def _events(postgres: Postgres, flags: Flags, entries: list[feed.Entry]) -> list[Event]:
    themes = await chosen_themes(postgres, [entry.player for entry in entries])
    events = []
    for entry in entries:
        if entry.elapsed_ms is None or entry.player not in themes:  # It is no win, or its player has gone.
            continue
        try:
            events.append(_event(entry, entry.elapsed_ms, themes[entry.player], flags))
        except (RefusalError, TypeError):  # It would fail again, so it is passed over, and holds up no other.
            _log.exception("A win does not fit the analytics schema", extra={"player": entry.player, "day": entry.day})
    return events


def _event(win: feed.Entry, elapsed_ms: int, theme: str, flags: Flags) -> Event:
    full_product = flags.is_on(FULL_PRODUCT, win.player)
    properties = {
        "time_taken_seconds": elapsed_ms // 1000,
        "path_moves": win.moves,
        "grid_size": f"{win.size}x{win.size}",
        "percentile": win.percentile(),
        "stim_xp_earned": rules.xp(elapsed_ms)["total"] if full_product else None,
        "theme_active": theme if full_product else "default",
    }
    return Event(uuid4(), win.player, win.day, COMPLETED, win.happened_at, checked_properties(COMPLETED, properties))
