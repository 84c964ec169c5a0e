"""How the game is doing: the figures of `/ops` and of `critical-path ops figures`."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from itertools import accumulate
from math import ceil
from typing import TypedDict, cast

from critical_path.server.analytics.wins import recent_wins, waiting_wins
from critical_path.server.clock import Clock
from critical_path.server.days import Days, dates
from critical_path.server.holdout import RETURN_DAYS
from critical_path.server.jobs import job_ages
from critical_path.server.ops.alerts import Incident, open_incidents
from critical_path.server.ops.players import names_of
from critical_path.server.ops.roll_up import Totals, daily_figures
from critical_path.server.results.figures import ranked_times
from critical_path.server.stores.postgres import Postgres

_DAY_FIGURES = ("players", "completions", "restored", "excluded", "provisional", "confirmed")
_WAITING_SHOWN = 20
_BIN_WIDTHS_S = (5, 10, 15, 20, 30, 60, 120)
_MOST_BINS = 30


class DayCounts(TypedDict):
    day: str
    players: int
    completions: int
    restored: int
    excluded: int
    provisional: int
    confirmed: int


class Times(TypedDict):
    players: int
    p10_s: int | None
    p50_s: int | None
    p90_s: int | None
    bin_s: int
    bins: list[int]


class Funnel(TypedDict):
    tapped: int
    started: int
    completed: int


class ReturnRate(TypedDict):
    day: int
    players: int
    returned: int


class WaitingWin(TypedDict):
    player: str
    name: str | None
    day: str
    granted_at: str
    overdue: bool


class WinFigures(TypedDict):
    wins: int
    verdict_p95_ms: int | None
    lag_p50_s: float | None
    lag_p95_s: float | None
    waiting: int
    overdue: int
    oldest_waiting: list[WaitingWin]


class Figures(TypedDict):
    today: str
    open_days: list[str]
    days: list[DayCounts]
    times: Times
    funnel: Funnel
    returns: list[ReturnRate]
    wins: WinFigures
    incidents: list[Incident]
    job_ages_s: dict[str, float]


async def figures(postgres: Postgres, days: Days, count: int) -> Figures:
    """Over `count` days up to today in UTC, and tomorrow once it has opened somewhere.

    `open_days` are those that are not yet over everywhere, so their figures are still growing.
    """
    clock = days.clock
    today, oldest_open = clock.today(), days.oldest()
    span = dates(today - timedelta(days=count - 1), days.newest())
    totals = await daily_figures(postgres, span[0] - timedelta(days=max(RETURN_DAYS)), span[-1])
    return {
        "today": today.isoformat(),
        "open_days": [str(day) for day in dates(oldest_open, span[-1])],
        "days": [
            cast(DayCounts, {"day": str(day)} | {name: totals[day, name] for name in _DAY_FIGURES}) for day in span
        ],
        "times": spread(await ranked_times(postgres, today)),
        "funnel": _funnel(totals, span),
        "returns": [_return_rate(totals, nth, [day for day in span if day < oldest_open]) for nth in RETURN_DAYS],
        "wins": await _wins(postgres, clock),
        "incidents": await open_incidents(postgres),
        "job_ages_s": await job_ages(postgres, clock),
    }


def spread(times: Mapping[int, int]) -> Times:
    """Percentiles and a histogram of whole seconds, given quickest first. The last bin holds all that is slower."""
    seconds, reached, players = list(times), list(accumulate(times.values())), sum(times.values())

    def nth_quickest(nth: int) -> int:
        return seconds[bisect_left(reached, nth)]

    def percentile(share: int) -> int | None:
        return nth_quickest(ceil(share * players / 100)) if players else None

    median = (nth_quickest((players + 1) // 2) + nth_quickest(players // 2 + 1)) // 2 if players else None
    reach = percentile(98) or 0
    width = next((width for width in _BIN_WIDTHS_S if reach < width * (_MOST_BINS - 1)), _BIN_WIDTHS_S[-1])
    last = min(max(reach // width + 1, 12), _MOST_BINS - 1)
    counts: Counter[int] = Counter()
    for time, count in times.items():
        counts[min(time // width, last)] += count
    bins = [counts[place] for place in range(last + 1)]
    return Times(players=players, p10_s=percentile(10), p50_s=median, p90_s=percentile(90), bin_s=width, bins=bins)


def _funnel(totals: Totals, span: Sequence[date]) -> Funnel:
    """A host with no web tile, such as a native app, reports no taps. Its funnel begins at the start of a board."""
    sums = Counter({name: sum(totals[day, name] for day in span) for name in (*Funnel.__annotations__, *_DAY_FIGURES)})
    if sums["tapped"]:
        return Funnel(tapped=sums["tapped"], started=sums["started"], completed=sums["completed"])
    return Funnel(tapped=0, started=sums["players"], completed=sums["completions"])


def _return_rate(totals: Totals, nth: int, ended: Sequence[date]) -> ReturnRate:
    """Sums the cohorts whose nth day is over everywhere. A day still in play would make the rate read too low."""
    cohorts = [day - timedelta(days=nth - 1) for day in ended]
    return {
        "day": nth,
        "players": sum(totals[first, "newcomers"] for first in cohorts),
        "returned": sum(totals[first, f"returned_{nth}"] for first in cohorts),
    }


async def _wins(postgres: Postgres, clock: Clock) -> WinFigures:
    recent, waiting = await recent_wins(postgres, clock), await waiting_wins(postgres, clock)
    names = await names_of(postgres, (win.player for win in waiting[:_WAITING_SHOWN]))
    return {
        "wins": recent.wins,
        "verdict_p95_ms": recent.verdict_p95_ms,
        "lag_p50_s": recent.lag_p50_s,
        "lag_p95_s": recent.lag_p95_s,
        "waiting": len(waiting),
        "overdue": sum(win.overdue for win in waiting),
        "oldest_waiting": [
            WaitingWin(player=player, name=names.get(player), day=str(day), granted_at=at.isoformat(), overdue=overdue)
            for player, day, at, overdue in waiting[:_WAITING_SHOWN]
        ],
    }
