"""A player's stats in the daily game. Postgres adds up their solves, so the answer's size never follows their years."""

from typing import TypedDict

from critical_path.server.results import stats
from critical_path.server.results.history import History
from critical_path.server.stores.postgres import Postgres

_TRACKS = {f"{size}x{size}": f"{size}×{size}" for size in (5, 6, 7)}
_PLOTTED = 30

# It names only columns that the table's key carries. Any other would cost a page of the table for each solve.
_SOLVES = "FROM completions WHERE player = $1 AND elapsed_ms IS NOT NULL"
_STATS = f"""
SELECT ARRAY(
    SELECT (size || 'x' || size, count(*), count(*) FILTER (WHERE stars = {stats.PERFECT}), sum(elapsed_ms),
            coalesce(sum(reworks), 0), coalesce(sum(hints), 0))
    {_SOLVES} GROUP BY size
), (
    SELECT string_agg(CASE stars WHEN {stats.PERFECT} THEN '1' ELSE '0' END, '' ORDER BY day) {_SOLVES}
), ARRAY(
    SELECT (elapsed_ms, day) {_SOLVES} AND elapsed_ms = ANY($2)
), ARRAY(
    SELECT (day, size, elapsed_ms, stars) {_SOLVES} ORDER BY day DESC LIMIT {_PLOTTED}
)
"""


class RecentSolve(TypedDict):
    day: str
    size: int
    elapsed_ms: int | None
    stars: int | None


class DailyStats(stats.Summary):
    streak: int
    best_streak: int
    bests: list[stats.Best]
    recent: list[RecentSolve]


async def daily_stats(postgres: Postgres, player: str, history: History) -> DailyStats:
    ((sums, perfects, best_times, latest),) = await postgres.fetch(_STATS, player, history.best_ms)
    return {
        "streak": history.streak(),
        "best_streak": history.best_streak(),
        **stats.summary_of(list(map(stats.Sums._make, sums)), perfects or "", _TRACKS),
        "bests": stats.bests(best_times),
        "recent": [
            {"day": str(day), "size": size, "elapsed_ms": elapsed_ms, "stars": stars}
            for day, size, elapsed_ms, stars in reversed(latest)
        ],
    }
