"""An operator's changes to a player's day. Each says whether it changed anything. Triggers mend the rankings."""

from datetime import date, datetime

from critical_path.engine import daily_size
from critical_path.server.stores.postgres import Connection

_RESTORE = """
INSERT INTO completions (player, day, size, route, completed_at) VALUES ($1, $2, $3, 'restore', $4)
ON CONFLICT DO NOTHING RETURNING true
"""
_UNRESTORE = "DELETE FROM completions WHERE player = $1 AND day = $2 AND route = 'restore' RETURNING true"
_EXCLUDE = """
UPDATE completions SET excluded = $3 WHERE player = $1 AND day = $2 AND elapsed_ms IS NOT NULL AND excluded <> $3
RETURNING true
"""


async def restore(connection: Connection, player: str, day: date, now: datetime) -> bool:
    return bool(await connection.fetchval(_RESTORE, player, day, daily_size(day), now))


async def unrestore(connection: Connection, player: str, day: date) -> bool:
    """A real receipt that has replaced the restored day stays."""
    return bool(await connection.fetchval(_UNRESTORE, player, day))


async def set_excluded(connection: Connection, player: str, day: date, excluded: bool) -> bool:
    return bool(await connection.fetchval(_EXCLUDE, player, day, excluded))
