"""What each daily figure counts. This is the only place that says so.

A figure is a number of players. Each function here reads a few players' rows, and names the figures to which each
player adds one, and on which day. `roll_up.py` keeps the sums. To add a figure, give its name here. To count it for
days that have passed, have a migration put those days in `changed_days`.
"""

from collections.abc import Collection
from datetime import date, timedelta

from critical_path.server.analytics.visits import visits_on
from critical_path.server.changed_days import PlayerDay
from critical_path.server.play.starts import start_times
from critical_path.server.results.figures import first_wins, outcomes_on
from critical_path.server.stores.postgres import Connection

RETURN_DAYS = (2, 7, 30)  # The day of a player's first win is their day 1.

Counts = dict[PlayerDay, list[str]]


async def count_play(connection: Connection, player_days: Collection[PlayerDay]) -> Counts:
    """A restored day is not a completion, and an imported day counts in nothing, because neither was played here."""
    counts: Counts = {player_day: ["players"] for player_day in await start_times(connection, player_days)}
    for player_day, outcome in (await outcomes_on(connection, player_days)).items():
        figures = _those_true(completions=outcome.won, restored=outcome.restored, excluded=outcome.excluded)
        counts.setdefault(player_day, []).extend(figures)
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


async def count_cohorts(connection: Connection, players: Collection[str]) -> Counts:
    """A player and their returns all count on the day of their first win."""
    first_days = await first_wins(connection, players)
    return_days = {(player, _nth_day(first, nth)) for player, first in first_days.items() for nth in RETURN_DAYS}
    won = {player_day for player_day, outcome in (await outcomes_on(connection, return_days)).items() if outcome.won}
    return {
        (player, first): ["newcomers", *(f"returned_{n}" for n in RETURN_DAYS if (player, _nth_day(first, n)) in won)]
        for player, first in first_days.items()
    }


def _nth_day(first: date, nth: int) -> date:
    return first + timedelta(days=nth - 1)


def _those_true(**figures: bool) -> list[str]:
    return [name for name, counts in figures.items() if counts]
