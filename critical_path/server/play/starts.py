"""First starts: Postgres's record that a player was shown a day's board."""

from collections.abc import Sequence
from datetime import date, datetime

from asyncpg import Record

from critical_path.server.clock import Clock
from critical_path.server.stores.postgres import Connection, Postgres

_AMONG = """
SELECT player, day, started_at
FROM starts JOIN unnest($1::text[], $2::date[]) AS asked (player, day) USING (player, day)
"""


async def record_start(postgres: Postgres, clock: Clock, player: str, day: date) -> None:
    await postgres.execute("INSERT INTO starts VALUES ($1, $2, $3) ON CONFLICT DO NOTHING", player, day, clock.now())


async def days_started(postgres: Postgres, player: str, since: date) -> list[date]:
    # Postgres would plan this afresh at each call if it could see the day, so the day is in a subquery.
    sql = "SELECT ARRAY(SELECT day FROM starts WHERE player = $1 AND day >= (SELECT $2::date))"
    started: list[date] = await postgres.fetchval(sql, player, since)
    return started


async def has_started_any(postgres: Postgres, player: str) -> bool:
    return bool(await postgres.fetchval("SELECT true FROM starts WHERE player = $1 LIMIT 1", player))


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
