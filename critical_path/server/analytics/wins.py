"""Provisional wins against confirmed ones: how fast the verdict was, how long the confirmation took, who waits."""

from datetime import date, datetime, timedelta
from typing import NamedTuple

from critical_path.server.clock import Clock
from critical_path.server.days import WIN_KEPT
from critical_path.server.play.starts import start_times
from critical_path.server.results.figures import outcomes_on
from critical_path.server.stores.postgres import Postgres

OVERDUE_AFTER = timedelta(hours=24)
_RECEIPT_FOLLOWS_WITHIN = timedelta(minutes=15)  # A device that is back online sends its events and its receipt.
_SAMPLE, _SAMPLE_SPAN = 1000, timedelta(hours=24)
_MOST_WAITING = 5000

_RECENT = """
SELECT count(*), percentile_disc(0.95) WITHIN GROUP (ORDER BY verdict_ms),
       percentile_cont(0.5) WITHIN GROUP (ORDER BY lag_s), percentile_disc(0.95) WITHIN GROUP (ORDER BY lag_s)
FROM (
    -- A quick server can confirm a win before the device has painted it.
    SELECT verdict_ms, extract(epoch FROM confirmed_at - least(granted_at, confirmed_at))::float AS lag_s
    FROM analytics_wins WHERE reported_at > $1 AND reported_at <= $2 ORDER BY reported_at DESC LIMIT $3
) AS recent
"""

_UNCONFIRMED = """
SELECT player, day, granted_at, reported_at FROM analytics_wins
WHERE confirmed_at IS NULL AND granted_at BETWEEN $1 AND $2 ORDER BY granted_at LIMIT $3
"""


class Recent(NamedTuple):
    wins: int
    verdict_p95_ms: int | None
    lag_p50_s: float | None
    lag_p95_s: float | None


class Waiting(NamedTuple):
    player: str
    day: date
    granted_at: datetime
    overdue: bool


async def recent_wins(postgres: Postgres, clock: Clock) -> Recent:
    """Over the last 1,000 wins that devices have reported within 24 hours."""
    now = clock.now()
    (row,) = await postgres.fetch(_RECENT, now - _SAMPLE_SPAN, now, _SAMPLE)
    return Recent(*row)


async def waiting_wins(postgres: Postgres, clock: Clock) -> list[Waiting]:
    """Oldest first. A restored day waits no more, and a board that was never started cannot have been won."""
    now = clock.now()
    rows = await postgres.fetch(_UNCONFIRMED, now - WIN_KEPT, now, _MOST_WAITING)
    if not rows:
        return []
    claimed = [(row["player"], row["day"]) for row in rows]
    waiting = set(await start_times(postgres, claimed)) - set(await outcomes_on(postgres, claimed))
    return [
        Waiting(player, day, granted, now - granted > OVERDUE_AFTER and now - reported > _RECEIPT_FOLLOWS_WITHIN)
        for player, day, granted, reported in rows
        if (player, day) in waiting
    ]
