"""Whether players keep the habit: cohorts by week of first win, and who comes back after losing a streak."""

from datetime import date, timedelta
from typing import TypedDict

from critical_path.server.days import DAY, Days, dates
from critical_path.server.ops.counting import COMEBACK_DAYS, STREAK_BANDS, WEEKS_FOLLOWED, monday_of
from critical_path.server.ops.roll_up import Totals, daily_figures
from critical_path.server.stores.postgres import Postgres

_WEEK = timedelta(weeks=1)
_WEEKS_SHOWN = 12


class Cohort(TypedDict):
    """`won_in_week` counts those who won in each of the following weeks. It lists only weeks that are over."""

    week: date
    players: int
    won_in_week: list[int]


class LostStreaks(TypedDict):
    """Streaks from this length up to the next band's."""

    shortest: int
    lost: int
    came_back: int


class Cohorts(TypedDict):
    weeks: list[Cohort]
    lost_streaks: list[LostStreaks]


async def cohorts(postgres: Postgres, days: Days) -> Cohorts:
    """Both cover the last 12 weeks. The newest cohort comes first."""
    mondays = [monday_of(days.newest()) - back * _WEEK for back in range(_WEEKS_SHOWN)]
    totals = await daily_figures(postgres, mondays[-1], days.newest())
    last_finished = days.oldest() - DAY
    weeks = [_cohort(totals, monday, last_finished) for monday in mondays]
    # A lost streak counts only when every day on which its player could still come back is over.
    missed_days = dates(mondays[-1], last_finished - COMEBACK_DAYS * DAY)
    return {
        "weeks": [week for week in weeks if week["players"]],
        "lost_streaks": [
            {
                "shortest": band,
                "lost": sum(totals[day, f"lost_{band}"] for day in missed_days),
                "came_back": sum(totals[day, f"came_back_{band}"] for day in missed_days),
            }
            for band in STREAK_BANDS
        ],
    }


def _cohort(totals: Totals, monday: date, last_finished: date) -> Cohort:
    week = dates(monday, monday + _WEEK - DAY)
    finished = [later for later in range(1, WEEKS_FOLLOWED + 1) if week[-1] + later * _WEEK <= last_finished]
    return {
        "week": monday,
        "players": sum(totals[day, "newcomers"] for day in week),
        "won_in_week": [sum(totals[day, f"week_{later}"] for day in week) for later in finished],
    }
