"""First starts: Postgres's record that a player was shown a day's board."""

from collections.abc import Collection, Mapping
from datetime import date, datetime

from critical_path.server.changed_days import PlayerDay, as_columns, note_changed_days
from critical_path.server.clock import Clock, end_of
from critical_path.server.days import Calendar
from critical_path.server.stores.postgres import Connection, Postgres

_RECORD = """
INSERT INTO starts (player, day, started_at, day_ends_at) VALUES ($1, $2, $3, $4)
ON CONFLICT (player, day) DO UPDATE SET day_ends_at = greatest(starts.day_ends_at, $4)
"""
_AMONG = """
SELECT player, day, started_at
FROM starts JOIN unnest($1::text[], $2::date[]) AS asked (player, day) USING (player, day)
"""


async def record_start(postgres: Postgres, clock: Clock, player: str, day: date, day_ends_at: datetime) -> None:
    """Keeps the first start, and the latest end that the day has had for the player."""
    async with postgres.transaction() as connection:
        await connection.execute(_RECORD, player, day, clock.now(), day_ends_at)
        await note_changed_days(connection, [(player, day)])


async def days_started(postgres: Postgres, player: str, since: date) -> dict[date, datetime]:
    """Each day that the player has begun, and when it ends in the zone where they played it."""
    # Postgres would plan this afresh at each call if it could see the day, so the day is in a subquery.
    sql = "SELECT day, day_ends_at FROM starts WHERE player = $1 AND day >= (SELECT $2::date)"
    return {day: ends_at or end_of(day) for day, ends_at in await postgres.fetch(sql, player, since)}


def day_end(calendar: Calendar, started: Mapping[date, datetime], day: date) -> datetime:
    """When the day ends for the player. A change of zone never brings forward the end of a day that they have begun."""
    end = calendar.end_of(day)
    return max(end, started.get(day, end))


async def has_started_any(postgres: Postgres, player: str) -> bool:
    return bool(await postgres.fetchval("SELECT true FROM starts WHERE player = $1 LIMIT 1", player))


async def start_times(store: Connection | Postgres, player_days: Collection[PlayerDay]) -> dict[PlayerDay, datetime]:
    """When each of these players began that day, for those who did."""
    rows = await store.fetch(_AMONG, *as_columns(player_days))
    return {(player, day): started_at for player, day, started_at in rows}


async def starts_of(postgres: Postgres, player: str) -> dict[date, datetime]:
    rows = await postgres.fetch("SELECT day, started_at FROM starts WHERE player = $1", player)
    return {row["day"]: row["started_at"] for row in rows}


async def starts_on(postgres: Postgres, day: date, *, after: str, most: int) -> dict[str, datetime]:
    """When each of a day's players began it, in the order of their IDs, from the one after `after`."""
    sql = "SELECT player, started_at FROM starts WHERE day = $1 AND player > $2 ORDER BY player LIMIT $3"
    return {row["player"]: row["started_at"] for row in await postgres.fetch(sql, day, after, most)}
