"""What a player's completions add up to, and the Results of the latest. It is one query, however many there are."""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import NamedTuple

from asyncpg import Record

from critical_path.protocol.outbound import Comparison, Result, Xp
from critical_path.server.clock import Clock
from critical_path.server.errors import StoreDownError
from critical_path.server.results import rules
from critical_path.server.stores.postgres import Postgres

_DAY = timedelta(days=1)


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
    early: bool
    crowd: int
    slower: int

    def xp(self) -> Xp:
        return rules.xp(self.imported_ms if self.elapsed_ms is None else self.elapsed_ms)


# Postgres would plan this afresh at each call if it could see the day, so the day is in a subquery.
_HISTORY = f"""
SELECT {", ".join(Completion._fields)}, xp, days {{also}}
FROM totals_of($1) AS totals LEFT JOIN (
    SELECT * FROM completions, rank_among(day, elapsed_ms / 1000) WHERE player = $1 AND day >= (SELECT $2::date)
) AS latest ON true
"""
_EARLIER = """
SELECT elapsed_ms / 1000 FROM completions WHERE player = $1 AND day < $2 AND size = $3 AND elapsed_ms IS NOT NULL
AND NOT (early AND day = $4) ORDER BY day DESC LIMIT $5
"""


class History:
    """`by_day` has the completions from the first day that was asked for. `also` has the caller's own columns."""

    def __init__(
        self, postgres: Postgres, clock: Clock, player: str, rows: Sequence[Record], *, full_product: bool
    ) -> None:
        self._postgres = postgres
        self._player = player
        self._now = clock.now()
        self._today = self._now.date()
        self.also = rows[0]
        self.full_product = full_product
        latest = [Completion._make(row[: len(Completion._fields)]) for row in rows if row["day"]]
        # A day that was won early is open again while it lasts.
        self.by_day = {each.day: each for each in latest if not (each.early and each.day == self._today)}
        self.runs = self._runs()

    def streak(self) -> int:
        return rules.streak_of(self.runs, self._today)

    def best_streak(self) -> int:
        return rules.longest(self.runs)

    def total_xp(self) -> int | None:
        return self.also["xp"] if self.full_product else None

    def themes(self) -> list[str]:
        return rules.themes(self.best_streak() if self.full_product else 0)

    async def result(self, day: date) -> Result:
        """The Result of one of `by_day`."""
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

    def _runs(self) -> list[rules.Run]:
        """Of the completed days, less those that a node with a wrong clock has put in the future."""
        today = self._today
        past = [(span.lower, min(span.upper, today) - _DAY) for span in self.also["days"] if span.lower < today]
        return rules.runs((day for day, each in self.by_day.items() if day == today and not each.early), past)

    async def _comparison(self, done: Completion) -> Comparison | None:
        if done.elapsed_ms is None:
            return None
        percentile, earlier = rules.percentile(done.crowd, done.slower, ranked=done.ranked), []
        if percentile is None:
            try:
                asked = (self._player, done.day, done.size, self._today, rules.PACE_WINDOW)
                earlier = [row[0] for row in reversed(await self._postgres.fetch(_EARLIER, *asked))]
            except StoreDownError:
                return None
        return rules.comparison(done.elapsed_ms // 1000, percentile, earlier)


async def read_history(
    postgres: Postgres, clock: Clock, player: str, *, full_product: bool, since: date = date.max, also: str = ""
) -> History:
    """`also` is more columns, to spare a round trip. They may use the player `$1`, the first day `$2`, and `days`."""
    rows = await postgres.fetch(_HISTORY.format(also=also and f", {also}"), player, min(since, clock.today()))
    return History(postgres, clock, player, rows, full_product=full_product)
