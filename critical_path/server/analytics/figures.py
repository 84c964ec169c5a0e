"""What the events add up to, counted plainly. Triggers keep the same figures: see 010_daily_figures.sql."""

from collections.abc import Sequence
from datetime import date

from asyncpg import Record

from critical_path.server.analytics.schema import COMPLETED, STARTED, TILE_TAPPED
from critical_path.server.stores.postgres import Connection

_VISITS = f"""
SELECT player, day, bool_or(name = '{TILE_TAPPED}') AS tapped, bool_or(name = '{STARTED}') AS started,
       bool_or(name = '{COMPLETED}') AS completed
FROM analytics_events
WHERE {{which}} AND name IN ('{TILE_TAPPED}', '{STARTED}', '{COMPLETED}')
  AND (name <> '{TILE_TAPPED}' OR properties -> 'is_played_today' = 'false')
GROUP BY player, day
"""
_FUNNEL = f"""
SELECT day, count(*) AS tapped, count(*) FILTER (WHERE started) AS started,
       count(*) FILTER (WHERE started AND completed) AS completed
FROM ({_VISITS.format(which="day BETWEEN $1 AND $2")}) AS visits WHERE tapped GROUP BY day
"""
_NOTE_VISITS = f"""
INSERT INTO analytics_visits AS kept {_VISITS.format(which="player = ANY($1)")} ORDER BY player, day
ON CONFLICT (player, day) DO UPDATE
SET tapped = kept.tapped OR excluded.tapped, started = kept.started OR excluded.started,
    completed = kept.completed OR excluded.completed
"""
_WINS = """
SELECT day, count(*) AS provisional, count(confirmed_at) AS confirmed
FROM analytics_wins WHERE day BETWEEN $1 AND $2 AND granted_at IS NOT NULL GROUP BY day
"""


async def count_funnel(connection: Connection, first: date, last: date) -> list[Record]:
    """Counts a player's day once, from a tap on the tile while that day's board was still unsolved."""
    return await connection.fetch(_FUNNEL, first, last)


async def count_wins(connection: Connection, first: date, last: date) -> list[Record]:
    """The wins that devices granted, and how many of those the server has confirmed."""
    return await connection.fetch(_WINS, first, last)


async def last_day_granted(connection: Connection, before: date) -> date | None:
    day: date | None = await connection.fetchval("SELECT max(day) FROM analytics_wins WHERE day < $1", before)
    return day


async def note_past_visits(connection: Connection, players: Sequence[str]) -> None:
    """Does for these players' stored events what the trigger does for new ones. Safe to repeat."""
    await connection.execute(_NOTE_VISITS, players)
