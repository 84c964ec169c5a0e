"""A player's XP, streak and themes, and the Results of their latest days. One query reads it all."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from asyncpg import Record

from critical_path.protocol.outbound import Comparison, Result, Xp
from critical_path.server.days import DAY, Calendar, dates
from critical_path.server.errors import StoreDownError
from critical_path.server.results import rules
from critical_path.server.stores.postgres import Connection, Postgres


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

    def xp(self) -> Xp:
        if self.route == "erased":
            return {"base": 0, "bonus": 0, "total": 0}
        return rules.xp(self.imported_ms if self.elapsed_ms is None else self.elapsed_ms)


# Postgres would plan this afresh at each call if it could see the day, so the day is in a subquery.
_HISTORY = """
SELECT day, size, elapsed_ms, moves, hints, reworks, stars, digest, ranked, imported_ms, route, crowd, slower,
       totals.xp, totals.days, tree, best_ms,
       (SELECT theme FROM chosen_themes WHERE player = $1) AS theme,
       (SELECT true FROM completions WHERE player = $1 AND elapsed_ms IS NOT NULL ORDER BY day DESC LIMIT 1) AS solved
FROM totals LEFT JOIN (
    SELECT * FROM completions, rank_among(day, elapsed_ms / 1000) WHERE player = $1 AND day >= (SELECT $2::date)
) AS latest ON true
WHERE totals.player = $1
"""
_EARLIER = """
SELECT elapsed_ms / 1000 FROM completions WHERE player = $1 AND day < $2 AND size = $3 AND elapsed_ms IS NOT NULL
ORDER BY day DESC LIMIT $4
"""


class History:
    """As it stands on the player's today. Without `full_product`, which is the flag, XP and themes are hidden."""

    def __init__(
        self,
        store: Postgres | Connection,
        player: str,
        calendar: Calendar,
        rows: Sequence[Record],
        *,
        full_product: bool,
    ) -> None:
        self._store = store
        self._player = player
        self.calendar = calendar
        self.full_product = full_product
        # A player who has completed nothing has no row.
        self._xp: int = rows[0]["xp"] if rows else 0
        self._theme: str = (rows[0]["theme"] if rows else None) or "default"
        self.tree: str = rows[0]["tree"] if rows else ""
        self.best_ms: list[int | None] = rows[0]["best_ms"] if rows else [None] * 7  # By weekday, from Monday.
        spans = rows[0]["days"] if rows else []
        self.has_solved_any = bool(rows and rows[0]["solved"])  # A restored or imported day does not count.
        # A player who has moved west may have solved a day that is up to two dates after their today.
        latest = calendar.today + 2 * DAY
        self.runs: list[rules.Run] = [(span.lower, span.upper - DAY) for span in spans if span.lower <= latest]
        self.by_day = {row["day"]: Completion._make(row[: len(Completion._fields)]) for row in rows if row["day"]}

    def has_completed(self, day: date) -> bool:
        return any(first <= day <= last for first, last in self.runs)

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

    def total_xp(self) -> int | None:
        return self._xp if self.full_product else None

    def level(self) -> int | None:
        return rules.level(self._xp) if self.full_product else None

    def themes(self) -> list[str]:
        return rules.themes(self.best_streak() if self.full_product else 0)

    def theme(self) -> str:
        """A choice that the flag hides comes back with the flag."""
        return self._theme if self._theme in self.themes() else "default"

    async def result(self, day: date) -> Result:
        """The Result of a day in `by_day`."""
        done = self.by_day[day]
        return {
            "day": day.isoformat(),
            "puzzle": None,
            "size": done.size,
            "elapsed_ms": done.elapsed_ms,
            "moves": done.moves,
            "hints": done.hints,
            "reworks": done.reworks,
            "stars": done.stars,
            "xp": done.xp() if self.full_product else None,
            "streak": self.streak(),
            "comparison": await self._comparison(done),
        }

    async def _comparison(self, done: Completion) -> Comparison | None:
        if done.elapsed_ms is None:
            return None
        percentile, earlier = rules.percentile(done.crowd, done.slower, ranked=done.ranked), []
        if percentile is None:
            try:
                rows = await self._store.fetch(_EARLIER, self._player, done.day, done.size, rules.PACE_WINDOW)
            except StoreDownError:
                return None
            earlier = [row[0] for row in reversed(rows)]
        return rules.comparison(done.elapsed_ms // 1000, percentile, earlier)


async def read_history(
    store: Postgres | Connection, player: str, calendar: Calendar, *, since: date = date.max, full_product: bool = True
) -> History:
    """Its `by_day` has the completions from today on, or from `since` if that is earlier."""
    rows = await store.fetch(_HISTORY, player, min(since, calendar.today))
    return History(store, player, calendar, rows, full_product=full_product)
