"""First starts: Postgres's record that a player was shown a day's board."""

from collections.abc import Sequence
from datetime import date, datetime

from asyncpg import Record

from critical_path.server.core.clock import Clock
from critical_path.server.core.postgres import Connection, Postgres
from critical_path.server.play import days

_AMONG = """
SELECT player, day, started_at
FROM starts JOIN unnest($1::text[], $2::date[]) AS asked (player, day) USING (player, day)
"""


async def record_start(postgres: Postgres, clock: Clock, player: str, day: date) -> None:
    await postgres.execute("INSERT INTO starts VALUES ($1, $2, $3) ON CONFLICT DO NOTHING", player, day, clock.now())


async def recent_starts(postgres: Postgres, clock: Clock, player: str) -> set[date]:
    """The started days whose win would still count."""
    earliest = clock.today() - days.RECEIPT_WINDOW
    rows = await postgres.fetch("SELECT day FROM starts WHERE player = $1 AND day >= $2", player, earliest)
    return {row["day"] for row in rows}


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
