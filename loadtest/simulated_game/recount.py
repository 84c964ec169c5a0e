"""Counts each figure of /ops again, in the plainest way, from what the simulation knows to have happened."""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date
from statistics import median

from critical_path.server.app import Services
from critical_path.server.days import DAY
from critical_path.server.ops import MOST_DAYS
from critical_path.server.ops.cohorts import Cohorts, cohorts
from critical_path.server.ops.figures import Figures, figures
from critical_path.server.ops.lift import PeriodReport, holdout_report
from critical_path.server.ops.past_boards import Fared, PastBoards, past_boards
from loadtest.simulated_game.crowd import Game, User

_Rows = Iterator[tuple[str, object, object]]  # A name, what /ops gives, and what was counted here.


async def compare(services: Services, users: Sequence[User]) -> dict[str, tuple[object, object]]:
    postgres, days, today = services.postgres, services.days, services.clock.today()
    wins = [won for user in users if (won := {day for day, game in user.games.items() if game.seconds})]
    (period,) = (await holdout_report(postgres, days))["periods"]
    rows = [
        *_holdout(period, users, today),
        *_play(await figures(postgres, days, MOST_DAYS), users, wins, today),
        *_habits(await cohorts(postgres, days), wins, today),
        *_boards(await past_boards(postgres, days, MOST_DAYS), users),
    ]
    return {name: (shown, counted) for name, shown, counted in rows}


def _holdout(period: PeriodReport, users: Sequence[User], today: date) -> _Rows:
    for nth, returns in period["returns"].items():
        later = (int(nth) - 1) * DAY
        for is_offered, shown in ((True, returns["offered"]), (False, returns["held_out"])):
            arm = [user for user in users if user.is_offered == is_offered and user.first_day + later < today]
            returned = sum(user.first_day + later in user.seen_on for user in arm)
            yield f"day {nth}, offered: {is_offered}", shown, {"users": len(arm), "returned": returned}


def _play(shown: Figures, users: Sequence[User], wins: Sequence[set[date]], today: date) -> _Rows:
    span = [date.fromisoformat(each["day"]) for each in shown["days"]]
    for day, each in zip(span, shown["days"], strict=True):
        won = sum(day in days for days in wins)
        counted = (sum(day in user.games for user in users), won, won, won)
        yield f"play on {day}", (each["players"], each["completions"], each["provisional"], each["confirmed"]), counted
    steps = ([user.tapped_on for user in users], [user.games for user in users], wins)
    yield "funnel", list(shown["funnel"].values()), [sum(d in span for days in step for d in days) for step in steps]
    for rate in shown["returns"]:
        later = (rate["day"] - 1) * DAY
        back = [min(days) + later in days for days in wins if span[0] <= min(days) + later < today]
        yield f"return on day {rate['day']}", (rate["players"], rate["returned"]), (len(back), sum(back))


def _habits(shown: Cohorts, wins: Sequence[set[date]], today: date) -> _Rows:
    for cohort in shown["weeks"]:
        monday = cohort["week"]
        members = [days for days in wins if 0 <= (min(days) - monday).days < 7]
        weeks = range(1, min(9, (today - monday).days // 7))
        active = [sum(any((day - monday).days // 7 == week for day in days) for days in members) for week in weeks]
        yield f"cohort of {monday}", (cohort["players"], cohort["won_in_week"]), (len(members), active)
    lost = [each for days in wins for each in _lost_streaks(days, today)]
    for band, longest in zip(shown["lost_streaks"], (6, 29, 10_000), strict=True):
        back = [came_back for length, came_back in lost if band["shortest"] <= length <= longest]
        yield f"lost streaks from {band['shortest']}", (band["lost"], band["came_back"]), (len(back), sum(back))


def _lost_streaks(won: set[date], today: date) -> Iterator[tuple[int, bool]]:
    """Each one's length, and whether its player came back."""
    earliest = today - (today.weekday() + 77) * DAY
    length = 0
    for day in sorted(won):
        length = length + 1 if day - DAY in won else 1
        if day + DAY not in won and earliest <= day + DAY < today - 7 * DAY:
            yield length, any(day + ahead * DAY in won for ahead in range(2, 9))


def _boards(shown: PastBoards, users: Sequence[User]) -> _Rows:
    by_character: dict[str | None, list[Game]] = {}
    for board in shown["days"]:
        games = [user.games[board["day"]] for user in users if board["day"] in user.games]
        by_character.setdefault(board["character"], []).extend(games)
        yield _fared(f"board of {board['day']}", board, games)
        if heat_map := board["heat_map"]:
            for won, counts in ((True, heat_map["stalls"]), (False, heat_map["give_ups"])):
                tiles = Counter(game.tile for game in games if bool(game.seconds) == won)
                yield f"heat on {board['day']}, won: {won}", +Counter(dict(enumerate(counts))), tiles
    for group in shown["characters"]:
        yield _fared(f"character {group['character']}", group, by_character[group["character"]])


def _fared(name: str, shown: Fared, games: Sequence[Game]) -> tuple[str, object, object]:
    times, hints = [game.seconds for game in games if game.seconds], [game.hints for game in games if game.hints]
    counted = (len(games), len(times), len(hints), sum(hints), int(median(times)) if times else None)
    return name, (shown["players"], shown["completions"], shown["hinted"], shown["hints"], shown["median_s"]), counted
