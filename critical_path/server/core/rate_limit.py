"""A cheap limit on how often something may happen in one process. Limits that nodes share are in Postgres."""

from collections import Counter
from collections.abc import Hashable

from critical_path.server.core.clock import Clock
from critical_path.server.core.errors import RefusalError

_MOST_KEYS = 100_000


class RateLimit:
    """`most` for each key in each period. All counts start afresh together, which keeps memory bounded."""

    def __init__(self, clock: Clock, most: int, period_s: int) -> None:
        self._clock = clock
        self._most = most
        self._period_s = period_s
        self._period = 0.0
        self._used: Counter[Hashable] = Counter()

    def allows(self, key: Hashable = None, amount: int = 1) -> bool:
        period = self._clock.time() // self._period_s
        if period != self._period or len(self._used) >= _MOST_KEYS:
            self._period, self._used = period, Counter()
        if self._used[key] + amount > self._most:
            return False
        self._used[key] += amount
        return True

    def spend(self, what: str, key: Hashable = None, amount: int = 1) -> None:
        if not self.allows(key, amount):
            wait_s = self._period_s - int(self._clock.time()) % self._period_s
            message = f"Too many {what}. Try again in {wait_s} s."
            raise RefusalError(429, "too_many_requests", message, {"retry-after": str(wait_s)})
