"""Follows the feed, and fires `puzzle_completed` once for each win."""

import logging
from uuid import uuid4

from critical_path.protocol.outbound import Result
from critical_path.server.analytics.events import Event, keep
from critical_path.server.analytics.schema import COMPLETED, checked_properties
from critical_path.server.clock import Clock
from critical_path.server.errors import RefusalError
from critical_path.server.feed import entries as feed
from critical_path.server.flags import FULL_PRODUCT, Flags
from critical_path.server.results.themes import chosen_themes
from critical_path.server.stores.postgres import Postgres

_log = logging.getLogger(__name__)

_READER = "analytics"
_BATCH = 200


async def announce(postgres: Postgres, clock: Clock, flags: Flags) -> None:
    """A crash between the two writes repeats the first, and a day's second `puzzle_completed` is never kept."""
    await feed.place_committed(postgres, clock)
    after = await feed.position_of(postgres, _READER)
    while (page := await feed.read(postgres, after, _BATCH, hosts_only=False)).next > after:
        if page.entries:
            await keep(postgres, clock, await _events(postgres, flags, page.entries))
        await feed.advance(postgres, _READER, after := page.next)


async def _events(postgres: Postgres, flags: Flags, entries: list[feed.Entry]) -> list[Event]:
    themes = await chosen_themes(postgres, [entry.player for entry in entries])
    events = []
    for entry in entries:
        if entry.result is None or entry.result["elapsed_ms"] is None:  # Nobody played this day.
            continue
        try:
            events.append(_event(entry, entry.result, themes[entry.player], flags))
        except (RefusalError, TypeError):  # It would fail again, so it is passed over, and holds up no other.
            _log.exception("A win does not fit the analytics schema", extra={"player": entry.player, "day": entry.day})
    return events


def _event(entry: feed.Entry, result: Result, theme: str, flags: Flags) -> Event:
    """It reports what the player was shown, so the flag hides the XP and the theme here too."""
    full_product = flags.is_on(FULL_PRODUCT, entry.player)
    xp, comparison = result["xp"], result["comparison"]
    properties = {
        "time_taken_seconds": (result["elapsed_ms"] or 0) // 1000,
        "path_moves": result["moves"],
        "grid_size": f"{result['size']}x{result['size']}",
        "percentile": comparison.get("percentile") if comparison else None,
        "stim_xp_earned": xp["total"] if xp and full_product else None,
        "theme_active": theme if full_product else "default",
    }
    assert entry.day is not None
    return Event(
        uuid4(), entry.player, entry.day, COMPLETED, entry.happened_at, checked_properties(COMPLETED, properties)
    )
