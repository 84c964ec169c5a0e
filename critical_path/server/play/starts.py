"""First starts: Postgres's record that a player was shown a day's board."""

from collections.abc import Collection
from datetime import date, datetime

from critical_path.server.changed_days import PlayerDay, as_columns, note_changed_days
from critical_path.server.clock import Clock
from critical_path.server.stores.postgres import Connection, Postgres

_AMONG = """
SELECT player, day, started_at
FROM starts JOIN unnest($1::text[], $2::date[]) AS asked (player, day) USING (player, day)
"""


async def record_start(postgres: Postgres, clock: Clock, player: str, day: date) -> None:
    sql = "INSERT INTO starts VALUES ($1, $2, $3) ON CONFLICT DO NOTHING RETURNING true"
    async with postgres.transaction() as connection:
        if await connection.fetchval(sql, player, day, clock.now()):
            await note_changed_days(connection, [(player, day)])


async def days_started(postgres: Postgres, player: str, since: date) -> list[date]:
    # Postgres would plan this afresh at each call if it could see the day, so the day is in a subquery.
    sql = "SELECT ARRAY(SELECT day FROM starts WHERE player = $1 AND day >= (SELECT $2::date))"
    started: list[date] = await postgres.fetchval(sql, player, since)
    return started


async def has_started_any(postgres: Postgres, player: str) -> bool:
    return bool(await postgres.fetchval("SELECT true FROM starts WHERE player = $1 LIMIT 1", player))


async def has_started(postgres: Postgres, player: str, day: date) -> bool:
    return bool(await postgres.fetchval("SELECT true FROM starts WHERE player = $1 AND day = $2", player, day))


async def start_times(store: Connection | Postgres, player_days: Collection[PlayerDay]) -> dict[PlayerDay, datetime]:
    """When each of these players began that day, for those who did."""
    rows = await store.fetch(_AMONG, *as_columns(player_days))
    return {(player, day): started_at for player, day, started_at in rows}


async def starts_of(postgres: Postgres, player: str) -> dict[date, datetime]:
    rows = await postgres.fetch("SELECT day, started_at FROM starts WHERE player = $1", player)
    return {row["day"]: row["started_at"] for row in rows}
