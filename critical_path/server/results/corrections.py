"""An operator's changes to a player's day. Each runs in the caller's transaction, and says if it changed anything."""

from collections.abc import Collection
from datetime import date, datetime

from critical_path.engine import daily_size
from critical_path.server.accounts.players import lock_players
from critical_path.server.changed_days import PlayerDay, as_columns, note_changed_days
from critical_path.server.days import Days
from critical_path.server.feed import entries as feed
from critical_path.server.results import totals
from critical_path.server.results.recording import Win, record_wins
from critical_path.server.stores.postgres import Connection

_UNRESTORE = "DELETE FROM completions WHERE player = $1 AND day = $2 AND route = 'restore' RETURNING xp"
_EXCLUDE = """
UPDATE completions SET excluded = $3
WHERE (player, day) IN (SELECT * FROM unnest($1::text[], $2::date[])) AND elapsed_ms IS NOT NULL AND excluded <> $3
RETURNING player, day
"""


async def restore(connection: Connection, player: str, day: date, days: Days) -> bool:
    recorded = await record_wins(connection, [Win(player, day, daily_size(day), "restore")], days)
    return recorded.new > 0


async def unrestore(connection: Connection, player: str, day: date, now: datetime) -> bool:
    """Takes back a restored day, unless the player's own receipt has replaced it."""
    subs = await lock_players(connection, [player])
    xp = await connection.fetchval(_UNRESTORE, player, day)
    if xp is None:
        return False
    await totals.take_back(connection, player, day, xp)
    await feed.append(connection, "completion.removed", now, player, subs[player], day)
    await note_changed_days(connection, [(player, day)])
    return True


async def set_excluded(connection: Connection, times: Collection[PlayerDay], *, excluded: bool) -> list[PlayerDay]:
    """Gives the times that it changed. A trigger takes each out of its day's ranking, or puts it back."""
    await lock_players(connection, sorted({player for player, _ in times}))
    changed = [(player, day) for player, day in await connection.fetch(_EXCLUDE, *as_columns(times), excluded)]
    await note_changed_days(connection, changed)
    return changed
