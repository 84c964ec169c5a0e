"""The completions that analytics has not yet heard of."""

from collections.abc import Sequence
from datetime import date, datetime
from typing import NamedTuple

from critical_path.server.core.flags import FULL_PRODUCT, Flags
from critical_path.server.core.postgres import Postgres
from critical_path.server.results import ranking, rules

_UNANNOUNCED = """
SELECT player, day, completed_at, size, moves, elapsed_ms, ranked, coalesce(theme, 'default') AS theme
FROM completions LEFT JOIN chosen_themes USING (player)
WHERE NOT announced AND route <> 'restore' ORDER BY completed_at LIMIT $1
"""

# A row that another transaction holds is left for the next round, so this never waits and never deadlocks.
_ANNOUNCED = """
UPDATE completions SET announced = true WHERE (player, day) IN (
    SELECT player, day FROM completions
    WHERE (player, day) IN (SELECT * FROM unnest($1::text[], $2::date[])) FOR NO KEY UPDATE SKIP LOCKED
)
"""


class Win(NamedTuple):
    player: str
    day: date
    completed_at: datetime
    size: int
    moves: int
    seconds: int
    percentile: int | None
    xp: int | None
    theme: str


async def unannounced(postgres: Postgres, flags: Flags, most: int) -> list[Win]:
    """Oldest first, with the percentile, XP and theme as they stand now. A restored day is never one."""
    percentiles: dict[tuple[date, int, bool], int | None] = {}
    wins = []
    for player, day, at, size, moves, elapsed_ms, ranked, theme in await postgres.fetch(_UNANNOUNCED, most):
        seconds = elapsed_ms // 1000
        if (day, seconds, ranked) not in percentiles:
            percentiles[day, seconds, ranked] = await ranking.percentile(postgres, day, seconds, ranked=ranked)
        percentile = percentiles[day, seconds, ranked]
        full = flags.is_on(FULL_PRODUCT, player)
        xp = rules.xp(elapsed_ms)["total"] if full else None
        wins.append(Win(player, day, at, size, moves, seconds, percentile, xp, theme if full else "default"))
    return wins


async def mark_announced(postgres: Postgres, wins: Sequence[Win]) -> None:
    await postgres.execute(_ANNOUNCED, [win.player for win in wins], [win.day for win in wins])
