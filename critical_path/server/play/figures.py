"""What first starts add up to, for operators."""

from collections.abc import Sequence
from datetime import date, datetime

from asyncpg import Record

from critical_path.server.core.postgres import Connection
from critical_path.server.services import Services

_AMONG = """
SELECT player, day, started_at
FROM starts JOIN unnest($1::text[], $2::date[]) AS asked (player, day) USING (player, day)
"""


async def players_by_day(connection: Connection, since: date) -> list[Record]:
    return await connection.fetch("SELECT day, count(*) AS players FROM starts WHERE day >= $1 GROUP BY day", since)


async def start_times(services: Services, plays: Sequence[tuple[str, date]]) -> dict[tuple[str, date], datetime]:
    """When each of these players began that day, for those who did."""
    rows = await services.postgres.fetch(_AMONG, [player for player, _ in plays], [day for _, day in plays])
    return {(player, day): started_at for player, day, started_at in rows}


async def starts_of(services: Services, player: str) -> dict[date, datetime]:
    rows = await services.postgres.fetch("SELECT day, started_at FROM starts WHERE player = $1", player)
    return {row["day"]: row["started_at"] for row in rows}
