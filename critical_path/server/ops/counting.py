"""What each daily figure counts. This is the only place that says so.

A figure is a number of players, or of hints. Each function here reads a few players' rows, and names the figures to
which each player adds one, and on which day. `roll_up.py` keeps the sums. To add a figure, give its name here. To count
it for days that have passed, have a migration put those days in `changed_days`.
"""

from collections.abc import Collection, Iterator, Sequence
from datetime import date, timedelta
from itertools import zip_longest

from critical_path.server.analytics.visits import visits_on
from critical_path.server.changed_days import PlayerDay
from critical_path.server.days import DAY
from critical_path.server.holdout import RETURN_DAYS
from critical_path.server.holdout.arms import members_among
from critical_path.server.play.starts import start_times
from critical_path.server.results.figures import early_wins, outcomes_on, runs_of
from critical_path.server.results.rules import Run
from critical_path.server.stores.postgres import Connection

WEEKS_FOLLOWED = 8
STREAK_BANDS = (2, 7, 30)  # The shortest streak of each band.
COMEBACK_DAYS = 7

Counts = dict[PlayerDay, list[str]]


async def count_play(connection: Connection, player_days: Collection[PlayerDay]) -> Counts:
    """A restored day is not a completion, and an imported day counts in nothing, because neither was played here."""
    counts: Counts = {player_day: ["players"] for player_day in await start_times(connection, player_days)}
    for player_day, outcome in (await outcomes_on(connection, player_days)).items():
        figures = _those_true(completions=outcome.won, restored=outcome.restored, excluded=outcome.excluded)
        hints = ["hinted", *["hints"] * outcome.hints] if outcome.hints else []
        counts.setdefault(player_day, []).extend(figures + hints)
    return counts


async def count_events(connection: Connection, player_days: Collection[PlayerDay]) -> Counts:
    """Each step of the funnel counts only those who took the steps before it."""
    return {
        player_day: _those_true(
            tapped=visit.tapped,
            started=visit.tapped and visit.started,
            completed=visit.tapped and visit.started and visit.completed,
            provisional=visit.granted,
            confirmed=visit.granted and visit.completed,
        )
        for player_day, visit in (await visits_on(connection, player_days)).items()
    }


async def count_habits(connection: Connection, players: Collection[str], since: date) -> Counts:
    """A player and their returns count on the day of their first win. A lost streak counts on the day that was missed.

    A streak that still stands is counted as lost on its next day. Only finished days are read, so that is never seen.
    Nothing is counted on a day before `since`.
    """
    wins = await early_wins(connection, players, within_days=7 * (WEEKS_FOLLOWED + 1))
    counts: Counts = {(player, won[0]): list(_cohort_figures(won)) for player, won in wins.items() if won[0] >= since}
    for player, runs in (await runs_of(connection, list(wins))).items():
        for missed, figures in _lost_streaks([run for run in runs if run[1] + DAY >= since]):
            if missed > wins[player][0]:  # An earlier streak was imported, and was not lost in this game.
                counts[player, missed] = figures
    return counts


async def count_arms(connection: Connection, players: Collection[str]) -> Counts:
    """A user of the hold-out and their returns all count on the day on which they were first seen."""
    return {
        (player, member.first_day): [
            arm_figure(member.period, nth, offered=member.in_offered_arm) for nth in (1, *member.returned_on)
        ]
        for player, member in (await members_among(connection, players)).items()
    }


def arm_figure(period: int, nth: int, *, offered: bool) -> str:
    """The name under which an arm's users who were seen on their nth day are counted."""
    return f"period_{period}_{'offered' if offered else 'held_out'}_day_{nth}"


def monday_of(day: date) -> date:
    return day - day.weekday() * DAY


def _cohort_figures(won: Sequence[date]) -> Iterator[str]:
    first = won[0]
    yield "newcomers"
    yield from (f"returned_{nth}" for nth in RETURN_DAYS if _nth_day(first, nth) in won)
    weeks_later = {(day - monday_of(first)).days // 7 for day in won}
    yield from (f"week_{later}" for later in range(1, WEEKS_FOLLOWED + 1) if later in weeks_later)


def _lost_streaks(runs: Sequence[Run]) -> Iterator[tuple[date, list[str]]]:
    for (first, last), next_run in zip_longest(runs, runs[1:]):
        missed = last + DAY
        if band := max((shortest for shortest in STREAK_BANDS if shortest <= (missed - first).days), default=0):
            came_back = next_run is not None and (next_run[0] - missed).days <= COMEBACK_DAYS
            yield missed, [f"lost_{band}", f"came_back_{band}"] if came_back else [f"lost_{band}"]


def _nth_day(first: date, nth: int) -> date:
    return first + timedelta(days=nth - 1)


def _those_true(**figures: bool) -> list[str]:
    return [name for name, counts in figures.items() if counts]
