"""What completions add up to, for operators."""

from collections.abc import Sequence
from datetime import date

from asyncpg import Record

from critical_path.server.core.postgres import Connection, Postgres

RETURN_DAYS = (2, 7, 30)  # A player's first completion is their day 1.

_BY_DAY = """
SELECT day, count(elapsed_ms) AS completions, count(*) FILTER (WHERE route = 'restore') AS restored,
       count(*) FILTER (WHERE excluded) AS excluded
FROM completions WHERE day >= $1 GROUP BY day
"""

_RETURNED = "count((SELECT 1 FROM completions WHERE player = first.player AND day = first.day + {0} - 1)) AS day_{0}"
_COHORTS = f"""
SELECT day, count(*) AS players, {", ".join(map(_RETURNED.format, RETURN_DAYS))}
FROM (SELECT DISTINCT player FROM completions WHERE day >= $1) AS active,
LATERAL (SELECT player, day FROM completions WHERE player = active.player ORDER BY day LIMIT 1) AS first
WHERE day >= $1 GROUP BY day ORDER BY day
"""

_TIMES = "SELECT elapsed_ms / 1000, count(*) FROM completions WHERE day = $1 AND ranked GROUP BY 1 ORDER BY 1"

_AMONG = """
SELECT player, day FROM completions JOIN unnest($1::text[], $2::date[]) AS asked (player, day) USING (player, day)
"""

_OF_PLAYER = """
SELECT day, size, route, completed_at, elapsed_ms, moves, hints, stars, excluded, ranked, digest
FROM completions WHERE player = $1
"""


async def completions_by_day(connection: Connection, since: date) -> list[Record]:
    return await connection.fetch(_BY_DAY, since)


async def cohorts(connection: Connection, since: date) -> list[Record]:
    """For each day, the players whose first completion it was, and how many of them completed each return day."""
    return await connection.fetch(_COHORTS, since)


async def ranked_times(connection: Connection, day: date) -> dict[int, int]:
    """How many players took each whole number of seconds, quickest first."""
    return {row[0]: row[1] for row in await connection.fetch(_TIMES, day)}


async def completed_among(postgres: Postgres, plays: Sequence[tuple[str, date]]) -> set[tuple[str, date]]:
    rows = await postgres.fetch(_AMONG, [player for player, _ in plays], [day for _, day in plays])
    return {(player, day) for player, day in rows}


async def completions_of(postgres: Postgres, player: str) -> list[Record]:
    return await postgres.fetch(_OF_PLAYER, player)
