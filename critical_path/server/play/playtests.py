"""How players fared on the daily boards that can no longer be played."""

from collections.abc import Sequence
from datetime import date, datetime, timedelta

from asyncpg import Record

from critical_path.server.play.days import playable
from critical_path.server.stores.postgres import Connection

_DAYS_SHOWN = timedelta(days=365)

# An excluded day is no give-up, but has no time to trust. A restored or imported one has no moves, and is left out.
_FIGURES = """
SELECT * FROM (
    SELECT count(*) AS solves, percentile_cont(0.5) WITHIN GROUP (ORDER BY elapsed_ms) AS median_ms,
           avg(reworks)::float AS mean_reworks
    FROM completions WHERE day = ANY ($1) AND ranked AND moves IS NOT NULL
) AS solved, (
    SELECT count(*) AS starts, count(*) - count(completed_at) AS give_ups
    FROM starts LEFT JOIN completions USING (player, day)
    WHERE day = ANY ($1) AND (completed_at IS NULL OR moves IS NOT NULL)
) AS started
"""


async def past_boards(connection: Connection, now: datetime) -> list[Record]:
    """The day and Net ID of each board of the last year, newest first. One that is still in play is never read."""
    oldest_in_play = min(playable(now))
    sql = "SELECT day, net_id FROM boards WHERE day >= $1 AND day < $2 ORDER BY day DESC"
    return await connection.fetch(sql, oldest_in_play - _DAYS_SHOWN, oldest_in_play)


async def daily_playtest(connection: Connection, days: Sequence[date]) -> Record:
    """The figures of these days taken together."""
    (figures,) = await connection.fetch(_FIGURES, days)
    return figures
