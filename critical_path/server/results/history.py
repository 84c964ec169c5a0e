"""A player's XP, streak and themes, and the Results of their latest days. One query reads it all."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from asyncpg import Range, Record

from critical_path.protocol.outbound import Comparison, Result, Xp
from critical_path.server.days import DAY, Calendar, dates
from critical_path.server.results import rules
from critical_path.server.stores.postgres import Postgres


class Completion(NamedTuple):
    """A restored day has only its `day` and `size`. An imported one may have `imported_ms` too."""

    day: date
    size: int
    elapsed_ms: int | None
    moves: int | None
    hints: int | None
    reworks: int | None
    stars: int | None
    digest: bytes | None
    ranked: bool
    imported_ms: int | None
    route: str
    crowd: int  # How many of the day's times are ranked.
    slower: int  # How many of those are slower than this one.
    earlier: list[int] | None  # The player's earlier seconds at this size, newest first. Only while the crowd is small.

    def xp(self) -> Xp:
        if self.route == "erased":
            return {"base": 0, "bonus": 0, "total": 0}
        return rules.xp(self.imported_ms if self.elapsed_ms is None else self.elapsed_ms)

    def result(self, streak: int) -> Result:
        return {
            "day": self.day.isoformat(),
            "puzzle": None,
            "size": self.size,
            "elapsed_ms": self.elapsed_ms,
            "moves": self.moves,
            "hints": self.hints,
            "reworks": self.reworks,
            "stars": self.stars,
            "xp": self.xp(),
            "streak": streak,
            "comparison": self._comparison(),
        }

    def _comparison(self) -> Comparison | None:
        if self.elapsed_ms is None:
            return None
        percentile = rules.percentile(self.crowd, self.slower, ranked=self.ranked)
        return rules.comparison(self.elapsed_ms // 1000, percentile, (self.earlier or [])[::-1])


def comparison_sql(win: str) -> str:
    """Selects `crowd`, `slower` and `earlier`. `win` names a row that has `player`, `day`, `size` and `elapsed_ms`."""
    return f"""
    SELECT crowd, slower, CASE WHEN crowd < {rules.RANKED_FROM_PLAYERS} THEN ARRAY(
        SELECT elapsed_ms / 1000 FROM completions
        WHERE player = {win}.player AND day < {win}.day AND size = {win}.size AND elapsed_ms IS NOT NULL
        ORDER BY day DESC LIMIT {rules.PACE_WINDOW}
    ) END AS earlier
    FROM rank_among({win}.day, {win}.elapsed_ms / 1000)
    """


def history_sql(player: str, since: str) -> str:
    """Selects the rows of a History: one for each completion since that day, and at least one if there ever was any."""
    # Postgres would plan this afresh at each call if it could see the day, so the day is in a subquery.
    return f"""
    SELECT {", ".join(Completion._fields)}, totals.xp, totals.days, tree, best_ms,
           (SELECT theme FROM chosen_themes WHERE player = {player}) AS theme,
           (SELECT true FROM completions WHERE player = {player} AND elapsed_ms IS NOT NULL
            ORDER BY day DESC LIMIT 1) AS solved
    FROM totals LEFT JOIN (
        SELECT * FROM completions AS done, LATERAL ({comparison_sql("done")}) AS compared
        WHERE player = {player} AND day >= (SELECT {since})
    ) AS latest ON true
    WHERE totals.player = {player}
    """


_HISTORY = history_sql("$1", "$2::date")


class CompletedDays:
    """The days that a player has completed, as they stand on the player's today."""

    def __init__(self, calendar: Calendar, spans: "Sequence[Range[date]]") -> None:
        self.calendar = calendar
        # A player who has moved west may have solved a day that is up to two dates after their today.
        latest = calendar.today + 2 * DAY
        self.runs: list[rules.Run] = [
            (span.lower, span.upper - DAY) for span in spans if span.lower and span.upper and span.lower <= latest
        ]

    def has_completed(self, day: date) -> bool:
        return any(first <= day <= last for first, last in reversed(self.runs))

    def also_open(self) -> date | None:
        """A day that a change of zone skipped, if it would continue the streak and has not ended in the old zone."""
        skipped = dates(self.calendar.first_open_day, self.calendar.today - DAY)
        return next((day for day in skipped if self.has_completed(day - DAY) and not self.has_completed(day)), None)

    def open_day(self) -> date:
        """The earliest day that the player can still begin."""
        return self.also_open() or self.calendar.today

    def streak(self) -> int:
        return rules.streak_of(self.runs, self.open_day())

    def best_streak(self) -> int:
        """An unbroken run. Themes are never lost, so they cannot come from a streak that has an open day in it."""
        return rules.longest(self.runs)


class History(CompletedDays):
    """Without `full_product`, which is the flag, XP and themes are hidden."""

    def __init__(self, calendar: Calendar, rows: Sequence[Record], *, full_product: bool) -> None:
        totals = rows[0] if rows and rows[0]["days"] is not None else None  # A player with no completion has none.
        super().__init__(calendar, totals["days"] if totals else [])
        self.full_product = full_product
        self._xp: int = totals["xp"] if totals else 0
        self._theme: str = (totals["theme"] if totals else None) or "default"
        self.tree: str = totals["tree"] if totals else ""
        self.best_ms: list[int | None] = totals["best_ms"] if totals else [None] * 7  # By weekday, from Monday.
        self.has_solved_any = bool(totals and totals["solved"])  # A restored or imported day does not count.
        self.by_day = {
            row["day"]: Completion(*(row[name] for name in Completion._fields)) for row in rows if row["day"]
        }

    def total_xp(self) -> int | None:
        return self._xp if self.full_product else None

    def level(self) -> int | None:
        return rules.level(self._xp) if self.full_product else None

    def themes(self) -> list[str]:
        return rules.themes(self.best_streak() if self.full_product else 0)

    def theme(self) -> str:
        """A choice that the flag hides comes back with the flag."""
        return self._theme if self._theme in self.themes() else "default"

    def result(self, day: date) -> Result:
        """The Result of a day in `by_day`."""
        result = self.by_day[day].result(self.streak())
        return result if self.full_product else {**result, "xp": None}


async def read_history(
    postgres: Postgres, player: str, calendar: Calendar, *, since: date = date.max, full_product: bool = True
) -> History:
    """Its `by_day` has the completions from today on, or from `since` if that is earlier."""
    rows = await postgres.fetch(_HISTORY, player, min(since, calendar.today))
    return History(calendar, rows, full_product=full_product)
