"""First starts: Postgres's record that a player was shown a day's board."""

from collections.abc import Collection, Mapping
from datetime import date, datetime

from asyncpg import Record

from critical_path.server.changed_days import PlayerDay, as_columns, note_changes_sql
from critical_path.server.clock import Clock, end_of
from critical_path.server.days import Calendar
from critical_path.server.stores.postgres import Connection, Postgres

_RECORD = f"""
WITH started AS (
    INSERT INTO starts (player, day, started_at, day_ends_at) VALUES ($1, $2, $3, $4)
    ON CONFLICT (player, day) DO UPDATE SET day_ends_at = greatest(starts.day_ends_at, $4)
    RETURNING player, day
)
{note_changes_sql("started")}
"""
HAS_STARTED_SQL = "EXISTS (SELECT FROM starts WHERE player = $1)"
_AMONG = """
SELECT player, day, started_at
FROM starts JOIN unnest($1::text[], $2::date[]) AS asked (player, day) USING (player, day)
"""


async def record_start(postgres: Postgres, clock: Clock, player: str, day: date, day_ends_at: datetime) -> None:
    """Keeps the first start, and the latest end that the day has had for the player."""
    await postgres.execute(_RECORD, player, day, clock.now(), day_ends_at)


def started_sql(player: str, since: str) -> str:
    """Selects one row, for `started_in`."""
    # Postgres would plan this afresh at each call if it could see the day, so the day is in a subquery.
    return f"""
    SELECT array_agg(day) AS started_days, array_agg(day_ends_at) AS started_days_end_at
    FROM starts WHERE player = {player} AND day >= (SELECT {since})
    """


def started_in(row: Record) -> dict[date, datetime]:
    """Each day that the player has begun, and when it ends in the zone where they played it."""
    ends = zip(row["started_days"] or (), row["started_days_end_at"] or (), strict=True)
    return {day: ends_at or end_of(day) for day, ends_at in ends}


async def days_started(postgres: Postgres, player: str, since: date) -> dict[date, datetime]:
    (row,) = await postgres.fetch(started_sql("$1", "$2::date"), player, since)
    return started_in(row)


def day_end(calendar: Calendar, started: Mapping[date, datetime], day: date) -> datetime:
    """When the day ends for the player. A change of zone never brings forward the end of a day that they have begun."""
    end = calendar.end_of(day)
    return max(end, started.get(day, end))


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
