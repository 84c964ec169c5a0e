"""Provisional wins against confirmed ones: how fast the verdict was, how long the confirmation took, who waits."""

import math
from collections.abc import AsyncIterator, Sequence
from datetime import date, datetime, timedelta
from statistics import median
from typing import NamedTuple, TypeVar

from asyncpg import Record

from critical_path.server.clock import Clock
from critical_path.server.days import WIN_KEPT
from critical_path.server.play.starts import start_times
from critical_path.server.results.figures import outcomes_on
from critical_path.server.stores.postgres import Postgres

OVERDUE_AFTER = timedelta(hours=24)
_RECEIPT_FOLLOWS_WITHIN = timedelta(minutes=15)  # A device that is back online sends its events and its receipt.
_SAMPLE, _SAMPLE_SPAN = 1000, timedelta(hours=24)
_PAGE = 500  # Smaller than the sample, so that little is read beyond it.

_T = TypeVar("_T", int, float)

# Each query gives the page that follows the row ($3, $4, $5), and its first three columns are that row's key.
_RECENT = """
SELECT reported_at, player, day, verdict_ms,
       -- A quick server can confirm a win before the device has painted it.
       extract(epoch FROM confirmed_at - least(granted_at, confirmed_at))::float AS lag_s
FROM analytics_wins WHERE reported_at BETWEEN $2 AND $3 AND (reported_at, player, day) < ($3, $4, $5)
ORDER BY reported_at DESC, player DESC, day DESC LIMIT $1
"""
_UNCONFIRMED = """
SELECT granted_at, player, day, reported_at FROM analytics_wins
WHERE confirmed_at IS NULL AND granted_at BETWEEN $3 AND $2 AND (granted_at, player, day) > ($3, $4, $5)
ORDER BY granted_at, player, day LIMIT $1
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
    """Over the latest win of each of the last 1,000 players who reported one within 24 hours."""
    now = clock.now()
    latest: dict[str, Record] = {}
    async for rows in _on_begun_boards(postgres, _RECENT, first=now + timedelta.resolution, last=now - _SAMPLE_SPAN):
        for row in rows:
            latest.setdefault(row["player"], row)
        if len(latest) >= _SAMPLE:
            break
    sample = list(latest.values())[:_SAMPLE]
    lags_s = [row["lag_s"] for row in sample if row["lag_s"] is not None]
    verdict_ms = _p95([row["verdict_ms"] for row in sample])
    return Recent(len(sample), verdict_ms, median(lags_s) if lags_s else None, _p95(lags_s))


async def waiting_wins(postgres: Postgres, clock: Clock) -> list[Waiting]:
    """All of them, oldest first. A restored day waits no more."""
    now = clock.now()
    waiting = []
    async for rows in _on_begun_boards(postgres, _UNCONFIRMED, first=now - WIN_KEPT, last=now):
        completed = set(await outcomes_on(postgres, [(row["player"], row["day"]) for row in rows]))
        waiting += [
            Waiting(player, day, granted, now - granted > OVERDUE_AFTER and now - reported > _RECEIPT_FOLLOWS_WITHIN)
            for granted, player, day, reported in rows
            if (player, day) not in completed
        ]
    return waiting


async def _on_begun_boards(
    postgres: Postgres, sql: str, *, first: datetime, last: datetime
) -> AsyncIterator[list[Record]]:
    """Reported wins, a page at a time. Any account can report one, so those on a board never begun are left out."""
    key: Sequence[object] = (first, "", date.min)
    while rows := await postgres.fetch(sql, _PAGE, last, *key):
        begun = await start_times(postgres, [(row["player"], row["day"]) for row in rows])
        yield [row for row in rows if (row["player"], row["day"]) in begun]
        if len(rows) < _PAGE:
            return
        key = rows[-1][:3]


def _p95(values: Sequence[_T]) -> _T | None:
    return sorted(values)[math.ceil(len(values) * 0.95) - 1] if values else None


async def unconfirmed_wins_of(postgres: Postgres, player: str) -> dict[date, datetime]:
    """When the player's device granted each win that analytics has not seen confirmed."""
    sql = "SELECT day, granted_at FROM analytics_wins WHERE player = $1 AND confirmed_at IS NULL"
    return {row["day"]: row["granted_at"] for row in await postgres.fetch(sql, player)}
