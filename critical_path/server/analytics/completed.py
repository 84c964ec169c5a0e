"""Fires `puzzle_completed`, once for each completion."""

import logging
from uuid import uuid4

from critical_path.server.analytics.events import Event, keep
from critical_path.server.analytics.schema import COMPLETED, checked_properties
from critical_path.server.core.clock import Clock
from critical_path.server.core.errors import RefusalError, SignInNeededError
from critical_path.server.core.flags import Flags
from critical_path.server.core.postgres import Postgres
from critical_path.server.results.win_feed import Win, mark_announced, unannounced

_log = logging.getLogger(__name__)

_BATCH = 200


async def announce(postgres: Postgres, clock: Clock, flags: Flags) -> None:
    """A crash between the two writes repeats the first, and a day's second `puzzle_completed` is never kept."""
    while wins := await unannounced(postgres, flags, _BATCH):
        try:
            await keep(postgres, clock, _events(wins))
        except SignInNeededError:
            continue  # A player was erased just now, and the next read leaves them out.
        await mark_announced(postgres, wins)
        if len(wins) < _BATCH:
            return


def _events(wins: list[Win]) -> list[Event]:
    events = []
    for win in wins:
        try:
            events.append(_event(win))
        except RefusalError:  # It would fail again, so it is passed over, and holds up no other.
            _log.exception("A win does not fit the analytics schema", extra={"player": win.player, "day": win.day})
    return events


def _event(win: Win) -> Event:
    properties = {
        "time_taken_seconds": win.seconds,
        "path_moves": win.moves,
        "grid_size": f"{win.size}x{win.size}",
        "percentile": win.percentile,
        "stim_xp_earned": win.xp,
        "theme_active": win.theme,
    }
    return Event(uuid4(), win.player, win.day, COMPLETED, win.completed_at, checked_properties(COMPLETED, properties))
