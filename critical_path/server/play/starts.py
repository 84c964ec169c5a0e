"""First starts: Postgres's record that a player was shown a day's board."""

from collections.abc import Sequence
from datetime import date, datetime

from asyncpg import Record

from critical_path.server.clock import Clock
from critical_path.server.play import days
from critical_path.server.results.completions import IS_SOLVED
from critical_path.server.stores.postgres import Connection, Postgres

# Columns for a history. The first has the started days whose win would still count, less the past ones that were won.
UNFINISHED = f"""
ARRAY(
    SELECT day FROM starts
    WHERE player = $1 AND day >= (SELECT $2::date - {days.RECEIPT_WINDOW.days})
      AND (day < $2 AND days @> day) IS NOT true
) AS unfinished
"""
HAS_STARTED = "EXISTS (SELECT FROM starts WHERE player = $1) AS has_started"

_RECORD = f"""
WITH asked AS (SELECT NOT {IS_SOLVED} AS is_open),
recorded AS (INSERT INTO starts SELECT $1, $2, $3 FROM asked WHERE is_open ON CONFLICT DO NOTHING)
SELECT is_open FROM asked
"""
_AMONG = """
SELECT player, day, started_at
FROM starts JOIN unnest($1::text[], $2::date[]) AS asked (player, day) USING (player, day)
"""


async def record_start(postgres: Postgres, clock: Clock, player: str, day: date) -> bool:
    """Gives False, and records nothing, if the day is solved already."""
    return bool(await postgres.fetchval(_RECORD, player, day, clock.now()))


async def has_started(postgres: Postgres, player: str, day: date) -> bool:
    return bool(await postgres.fetchval("SELECT true FROM starts WHERE player = $1 AND day = $2", player, day))


async def count_starts(connection: Connection, first: date, last: date) -> list[Record]:
    sql = "SELECT day, count(*) AS players FROM starts WHERE day BETWEEN $1 AND $2 GROUP BY day"
    return await connection.fetch(sql, first, last)


async def last_day_started(connection: Connection, before: date) -> date | None:
    day: date | None = await connection.fetchval("SELECT max(day) FROM starts WHERE day < $1", before)
    return day


async def start_times(postgres: Postgres, plays: Sequence[tuple[str, date]]) -> dict[tuple[str, date], datetime]:
    """When each of these players began that day, for those who did."""
    rows = await postgres.fetch(_AMONG, [player for player, _ in plays], [day for _, day in plays])
    return {(player, day): started_at for player, day, started_at in rows}


async def starts_of(postgres: Postgres, player: str) -> dict[date, datetime]:
    rows = await postgres.fetch("SELECT day, started_at FROM starts WHERE player = $1", player)
    return {row["day"]: row["started_at"] for row in rows}
