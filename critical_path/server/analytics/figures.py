"""What the events add up to, for operators."""

from datetime import date

from asyncpg import Record

from critical_path.server.analytics.schema import COMPLETED, STARTED, TILE_TAPPED
from critical_path.server.core.postgres import Connection

_FUNNEL = f"""
SELECT count(*) AS tapped, count(*) FILTER (WHERE started) AS started,
       count(*) FILTER (WHERE started AND completed) AS completed
FROM (
    SELECT bool_or(name = '{STARTED}') AS started, bool_or(name = '{COMPLETED}') AS completed
    FROM analytics_events WHERE day >= $1 AND name IN ('{TILE_TAPPED}', '{STARTED}', '{COMPLETED}')
    GROUP BY player, day HAVING bool_or(name = '{TILE_TAPPED}' AND properties -> 'is_played_today' = 'false')
) AS visits
"""

_WINS = """
SELECT day, count(*) AS provisional, count(confirmed_at) AS confirmed
FROM analytics_wins WHERE day >= $1 AND granted_at IS NOT NULL GROUP BY day
"""


async def funnel(connection: Connection, since: date) -> dict[str, int]:
    """Counts a player's day once, from a tap on the tile while that day's board was still unsolved."""
    (row,) = await connection.fetch(_FUNNEL, since)
    return dict(row.items())


async def wins_by_day(connection: Connection, since: date) -> list[Record]:
    """The wins that devices granted, and how many of those the server has confirmed."""
    return await connection.fetch(_WINS, since)
