"""How players fared on the daily boards that can no longer be played."""

from datetime import datetime, timedelta

from asyncpg import Record

from critical_path.server.core.postgres import Connection
from critical_path.server.play.days import playable

_DAYS_SHOWN = timedelta(days=365)

# A restored or excluded day is no give-up, but has no time to trust either.
_FIGURES = """
SELECT day, net_id, solves, median_ms, mean_reworks, starts, give_ups
FROM boards,
LATERAL (
    SELECT count(*) AS solves, percentile_cont(0.5) WITHIN GROUP (ORDER BY elapsed_ms) AS median_ms,
           avg(reworks)::float AS mean_reworks
    FROM completions WHERE day = boards.day AND ranked
) AS solved,
LATERAL (
    SELECT count(*) AS starts, count(*) - count(completed_at) AS give_ups
    FROM starts LEFT JOIN completions USING (player, day) WHERE day = boards.day
) AS started
WHERE day >= $1 AND day < $2
ORDER BY day DESC
"""


async def daily_playtests(connection: Connection, now: datetime) -> list[Record]:
    """A row for each board of the last year, newest first. One that is still in play is never read."""
    oldest_in_play = min(playable(now))
    return await connection.fetch(_FIGURES, oldest_in_play - _DAYS_SHOWN, oldest_in_play)
