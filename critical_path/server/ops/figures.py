"""How the game is doing: the figures of `/ops` and of `critical-path ops figures`."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from itertools import accumulate

from asyncpg import Record

from critical_path.server.analytics.figures import funnel, wins_by_day
from critical_path.server.analytics.wins import recent_wins, waiting_wins
from critical_path.server.core.clock import Clock
from critical_path.server.core.jobs import job_ages
from critical_path.server.core.postgres import Postgres
from critical_path.server.ops.alerts import open_incidents
from critical_path.server.ops.players import named
from critical_path.server.play.starts import players_by_day
from critical_path.server.results.figures import RETURN_DAYS, cohorts, completions_by_day, ranked_times

_READ_WITHIN_S = 300
_WAITING_SHOWN = 20
_NOTHING = dict.fromkeys(("players", "completions", "restored", "excluded", "provisional", "confirmed"), 0)
_BIN_WIDTHS_S = (5, 10, 15, 20, 30, 60, 120)
_MOST_BINS = 30


async def figures(postgres: Postgres, clock: Clock, days: int) -> dict[str, object]:
    """Over the last `days` days, today among them."""
    today = clock.today()
    since = today - timedelta(days=days - 1)
    async with postgres.connection(_READ_WITHIN_S) as connection:
        counted = [await read(connection, since) for read in (players_by_day, completions_by_day, wins_by_day)]
        steps = await funnel(connection, since)
        firsts = await cohorts(connection, since - timedelta(days=max(RETURN_DAYS)))
        times = await ranked_times(connection, today)
    return {
        "today": today.isoformat(),
        "days": _by_day([since + timedelta(days=ahead) for ahead in range(days)], counted),
        "times": spread(times),
        "funnel": steps,
        "returns": [_return_rate(firsts, nth, since, today) for nth in RETURN_DAYS],
        "wins": await _wins(postgres, clock),
        "incidents": await open_incidents(postgres),
        "job_ages_s": await job_ages(postgres, clock),
    }


def spread(times: Mapping[int, int]) -> dict[str, object]:
    """Percentiles and a histogram of whole seconds, given quickest first. The last bin holds all that is slower."""
    players = sum(times.values())

    def percentile(share: int) -> int | None:
        reached = zip(times, accumulate(times.values()), strict=True)
        return next((seconds for seconds, count in reached if 100 * count >= share * players), None)

    reach = percentile(98) or 0
    width = next((width for width in _BIN_WIDTHS_S if reach < width * (_MOST_BINS - 1)), _BIN_WIDTHS_S[-1])
    last = min(max(reach // width + 1, 12), _MOST_BINS - 1)
    bins: Counter[int] = Counter()
    for seconds, count in times.items():
        bins[min(seconds // width, last)] += count
    percentiles = {f"p{share}_s": percentile(share) for share in (10, 50, 90)}
    return {"players": players, **percentiles, "bin_s": width, "bins": [bins[place] for place in range(last + 1)]}


def _by_day(days: Sequence[date], counted: Sequence[Sequence[Record]]) -> list[dict[str, object]]:
    table: dict[date, dict[str, object]] = {day: {"day": None, **_NOTHING} for day in days}
    for row in (row for rows in counted for row in rows if row["day"] in table):
        table[row["day"]].update(row.items())
    return [counts | {"day": day.isoformat()} for day, counts in table.items()]


def _return_rate(firsts: Sequence[Record], nth: int, since: date, today: date) -> dict[str, object]:
    """Over the cohorts whose nth day is in the span and has ended. One that is still open would read too low."""
    due = [cohort for cohort in firsts if since <= cohort["day"] + timedelta(days=nth - 1) < today]
    return {
        "day": nth,
        "players": sum(cohort["players"] for cohort in due),
        "returned": sum(cohort[f"day_{nth}"] for cohort in due),
    }


async def _wins(postgres: Postgres, clock: Clock) -> dict[str, object]:
    waiting = await waiting_wins(postgres, clock)
    oldest = [
        win._asdict() | {"day": win.day.isoformat(), "granted_at": win.granted_at.isoformat()}
        for win in waiting[:_WAITING_SHOWN]
    ]
    return (await recent_wins(postgres, clock))._asdict() | {
        "waiting": len(waiting),
        "overdue": sum(win.overdue for win in waiting),
        "oldest_waiting": await named(postgres, oldest),
    }
