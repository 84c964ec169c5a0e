"""The hold-out's report: for each period, how many of each arm came back, and what that shows."""

from datetime import date, timedelta
from typing import TypedDict

from critical_path.server.days import DAY, Days
from critical_path.server.holdout import RETURN_DAYS
from critical_path.server.holdout.periods import Period, measured_periods
from critical_path.server.holdout.statistics import Arm, lift_of
from critical_path.server.holdout.verdict import Verdict, verdict_on
from critical_path.server.ops.counting import arm_figure
from critical_path.server.ops.roll_up import Totals, daily_figures
from critical_path.server.stores.postgres import Postgres


class Returns(TypedDict):
    offered: Arm
    held_out: Arm
    lift: float | None
    low: float | None
    high: float | None


# `from` is a keyword, so this one cannot be written as a class.
PeriodReport = TypedDict(
    "PeriodReport",
    {
        "from": str,
        "until": str | None,
        "percent": int,
        "returns": dict[str, Returns],
        "verdicts": dict[str, Verdict],
    },
)


class HoldoutReport(TypedDict):
    periods: list[PeriodReport]


async def holdout_report(postgres: Postgres, days: Days) -> HoldoutReport:
    return {"periods": [await _report(postgres, days, period) for period in await measured_periods(postgres)]}


async def _report(postgres: Postgres, days: Days, period: Period) -> PeriodReport:
    now = days.clock.now()
    # A user's first day is a date in their own zone, so it can be a day either side of UTC's.
    first, last = period.began_at.date() - DAY, (period.ended_at or now).date() + DAY
    totals = await daily_figures(postgres, first, last)
    # A day counts once it is over everywhere, and only if that was before any of the held-out were let in.
    last_counted = (period.raised_at or now).date()
    while days.over_at(last_counted) > (period.raised_at or now):
        last_counted -= DAY
    returns, verdicts = {}, {}
    for nth in RETURN_DAYS:
        latest_cohort = last_counted - timedelta(days=nth - 1)
        offered, held_out = (_arm(totals, period, latest_cohort, nth, offered=side) for side in (True, False))
        lift, low, high = lift_of(offered, held_out) or (None, None, None)
        returns[str(nth)] = Returns(offered=offered, held_out=held_out, lift=lift, low=low, high=high)
        is_growing = period.raised_at is None and latest_cohort < last
        verdicts[str(nth)] = verdict_on(nth, offered, held_out, period.percent, is_growing=is_growing)
    return {
        "from": period.began_at.isoformat(),
        "until": period.ended_at.isoformat() if period.ended_at else None,
        "percent": period.percent,
        "returns": returns,
        "verdicts": verdicts,
    }


def _arm(totals: Totals, period: Period, latest_cohort: date, nth: int, *, offered: bool) -> Arm:
    def seen_on(day_number: int) -> int:
        wanted = arm_figure(period.id, day_number, offered=offered)
        return sum(total for (day, figure), total in totals.items() if figure == wanted and day <= latest_cohort)

    return {"users": seen_on(1), "returned": seen_on(nth)}
