"""Where a time stands among a day's. The counts are kept by triggers; see migrations/003_results.sql."""

from datetime import date

from critical_path.server.core.postgres import Postgres
from critical_path.server.results import rules

_RANK = """
SELECT coalesce(sum(at_least[1]) FILTER (WHERE shift = 12), 0),
       coalesce(sum(at_least[(($2::integer >> shift) & 63) + 2]), 0)
FROM (VALUES (12::smallint), (6::smallint), (0::smallint)) AS level (shift),
LATERAL (
    SELECT at_least FROM rank_counts AS node
    WHERE node.day = $1 AND node.shift = level.shift AND node.prefix = $2::integer >> (level.shift + 6)
    OFFSET 0  -- Holds the plan to three index look-ups, whatever the statistics say.
) AS shards
"""


async def rank(postgres: Postgres, day: date, seconds: int) -> tuple[int, int]:
    """How many ranked players the day has, and how many of them took more whole seconds than this."""
    (row,) = await postgres.fetch(_RANK, day, seconds)
    return row[0], row[1]


async def percentile(postgres: Postgres, day: date, seconds: int, *, ranked: bool) -> int | None:
    """The figure that the player sees, and that analytics records. None while the day has too few players."""
    players, slower = await rank(postgres, day, seconds)
    return rules.percentile(players, slower, ranked=ranked)
