"""How players fared on their first try at each practice board."""

from datetime import datetime, timedelta

from asyncpg import Record

from critical_path.engine.tally import HINT_COST_MS
from critical_path.server.stores.postgres import Connection

_GIVEN_UP_AFTER = timedelta(hours=24)

# The figures are grouped by board, because an operator may put a new board under an old puzzle ID. A rating does not
# say which board it is for, so it counts only if the player has seen just one board under that ID.
_FIGURES = """
SELECT net_id,
       count(*) FILTER (WHERE trusted) AS solves,
       percentile_cont(0.5) WITHIN GROUP (ORDER BY elapsed_ms - hints * $2) FILTER (WHERE trusted) AS median_ms,
       avg(reworks) FILTER (WHERE trusted)::float AS mean_reworks,
       count(*) AS starts,
       count(*) - count(completed_at) AS give_ups,
       count(rating) AS ratings,
       avg(rating)::float AS mean_rating
FROM practice_starts AS first
LEFT JOIN practice_completions USING (player, puzzle, play)
LEFT JOIN practice_ratings AS rated ON (rated.player, rated.puzzle) = (first.player, first.puzzle) AND NOT EXISTS (
    SELECT FROM practice_starts WHERE (player, puzzle) = (first.player, first.puzzle) AND net_id <> first.net_id
),
LATERAL (SELECT elapsed_ms >= 100 * size * size AS trusted) AS audit
WHERE play = 1 AND (completed_at IS NOT NULL OR started_at <= $1)
GROUP BY net_id
"""


async def practice_playtests(connection: Connection, now: datetime) -> list[Record]:
    """A row for each board that has been tried. A game still under way is left out until it is won or a day old."""
    return await connection.fetch(_FIGURES, now - _GIVEN_UP_AFTER, HINT_COST_MS)
