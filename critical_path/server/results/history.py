"""A player's completions, and the Results derived from them."""

from datetime import date
from typing import NamedTuple

from critical_path.protocol.outbound import Comparison, Result, Xp
from critical_path.server.core.clock import SKEW, Clock
from critical_path.server.core.errors import StoreDownError
from critical_path.server.core.postgres import Postgres
from critical_path.server.results import ranking, rules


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

    def xp(self) -> Xp:
        return rules.xp(self.imported_ms if self.elapsed_ms is None else self.elapsed_ms)


class History:
    def __init__(self, postgres: Postgres, clock: Clock, completions: list[Completion], *, full_product: bool) -> None:
        self._postgres = postgres
        self._clock = clock
        self._completions = completions
        # A day that was won early is open again while it lasts.
        today = clock.today()
        self.by_day = {each.day: each for each in completions if not (each.early and each.day == today)}
        self.full_product = full_product

    def days_so_far(self) -> list[date]:
        """The completed days, less those that a node with a wrong clock has put in the future."""
        now = self._clock.now()
        today, latest = now.date(), (now + SKEW).date()  # Another node may be in tomorrow already.
        return [day for day, each in self.by_day.items() if day <= (today if each.early else latest)]

    def streak(self) -> int:
        return rules.streak(self.days_so_far(), self._clock.today())

    def best_streak(self) -> int:
        return rules.best_streak(self.days_so_far())

    def total_xp(self) -> int | None:
        return sum(each.xp()["total"] for each in self._completions) if self.full_product else None

    def themes(self) -> list[str]:
        return rules.themes(self.best_streak() if self.full_product else 0)

    async def result(self, day: date) -> Result:
        """The Result of a completed day, with a fresh comparison."""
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
        seconds = done.elapsed_ms // 1000
        try:
            percentile = await ranking.percentile(self._postgres, done.day, seconds, ranked=done.ranked)
        except StoreDownError:
            return None
        earlier = [
            each.elapsed_ms // 1000
            for each in self.by_day.values()
            if each.day < done.day and each.size == done.size and each.elapsed_ms is not None
        ]
        return rules.comparison(seconds, percentile, earlier)
