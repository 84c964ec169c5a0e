"""A player's completions, and the Results derived from them."""

from datetime import date
from typing import NamedTuple, Self

from critical_path.protocol.outbound import Comparison, Result
from critical_path.server.core.errors import StoreDownError
from critical_path.server.core.flags import FULL_PRODUCT
from critical_path.server.results import ranking, rules
from critical_path.server.services import Services


class Completion(NamedTuple):
    """A restored day has only its `day` and `size`."""

    day: date
    size: int
    elapsed_ms: int | None
    moves: int | None
    hints: int | None
    reworks: int | None
    stars: int | None
    digest: bytes | None
    ranked: bool


_HISTORY = f"SELECT {', '.join(Completion._fields)} FROM completions WHERE player = $1 ORDER BY day"


class History:
    def __init__(self, services: Services, player: str, completions: list[Completion]) -> None:
        self._services = services
        self.by_day = {completion.day: completion for completion in completions}
        self.full_product = services.flags.is_on(FULL_PRODUCT, player)

    @classmethod
    async def load(cls, services: Services, player: str) -> Self:
        return cls(services, player, list(map(Completion._make, await services.postgres.fetch(_HISTORY, player))))

    def streak(self) -> int:
        return rules.streak(self.by_day, self._services.clock.today())

    def best_streak(self) -> int:
        return rules.best_streak(self.by_day)

    def total_xp(self) -> int | None:
        return sum(rules.xp(each.elapsed_ms)["total"] for each in self.by_day.values()) if self.full_product else None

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
            "xp": rules.xp(done.elapsed_ms) if self.full_product else None,
            "streak": self.streak(),
            "comparison": await self._comparison(done),
        }

    async def _comparison(self, done: Completion) -> Comparison | None:
        if done.elapsed_ms is None:
            return None
        seconds = done.elapsed_ms // 1000
        try:
            players, slower = await ranking.rank(self._services.postgres, done.day, seconds)
        except StoreDownError:
            return None
        earlier = [
            each.elapsed_ms // 1000
            for each in self.by_day.values()
            if each.day < done.day and each.size == done.size and each.elapsed_ms is not None
        ]
        if not done.ranked and players >= rules.RANKED_FROM_PLAYERS:
            players += 1  # A time that is left out of other players' comparisons still has a place in its own.
        return rules.comparison(seconds, players, slower, earlier)
