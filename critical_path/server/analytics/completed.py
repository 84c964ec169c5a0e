"""Fires `puzzle_completed`, once for each completion."""

from uuid import uuid4

from asyncpg import ForeignKeyViolationError

from critical_path.server.analytics.events import Event, keep
from critical_path.server.analytics.schema import COMPLETED, checked_properties
from critical_path.server.results.win_feed import Win, mark_announced, unannounced
from critical_path.server.services import Services

_BATCH = 200


async def announce(services: Services) -> None:
    """A crash between the two writes repeats the first, and a day's second `puzzle_completed` is never kept."""
    while wins := await unannounced(services, _BATCH):
        try:
            await keep(services, [_event(win) for win in wins])
        except ForeignKeyViolationError:
            continue  # A player was erased just now, and the next read leaves them out.
        await mark_announced(services, wins)
        if len(wins) < _BATCH:
            return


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
