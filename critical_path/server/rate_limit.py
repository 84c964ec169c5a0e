"""A cheap limit on how often something may happen in one process. Limits that nodes share are in Postgres."""

import math
from collections import OrderedDict
from collections.abc import Hashable

from critical_path.server.clock import Clock
from critical_path.server.errors import TooManyError

_MOST_KEYS = 50_000
_ROUNDING_S = 0.001


class RateLimit:
    """A token bucket for each key, which holds `most` and fills from empty in `period_s`."""

    def __init__(self, clock: Clock, most: int, period_s: float) -> None:
        self._clock = clock
        self._period_s = period_s
        self._each_s = period_s / most
        # When each was last used and how long from full it was then, oldest first.
        self._buckets: OrderedDict[Hashable, tuple[float, float]] = OrderedDict()

    def allows(self, key: Hashable = None, amount: float = 1) -> bool:
        """Takes `amount`, or takes nothing and gives False."""
        if self.wait_s(key, amount):
            return False
        self.charge(key, amount)
        return True

    def spend(self, what: str, key: Hashable = None, amount: float = 1) -> None:
        """As `allows`, but it refuses with 429."""
        self.check(what, key, amount)
        self.charge(key, amount)

    def check(self, what: str, key: Hashable = None, amount: float = 1) -> None:
        if wait_s := self.wait_s(key, amount):
            raise TooManyError(what, wait_s)

    def charge(self, key: Hashable = None, amount: float = 1) -> None:
        """For work whose size is known only afterwards. The bucket may be overdrawn."""
        until_full_s = self._until_full_s(key) + amount * self._each_s
        self._buckets[key] = (self._clock.time(), until_full_s)
        self._buckets.move_to_end(key)
        oldest = next(iter(self._buckets))
        if len(self._buckets) > _MOST_KEYS or not self._until_full_s(oldest):
            del self._buckets[oldest]

    def wait_s(self, key: Hashable = None, amount: float = 1) -> int:
        short_s = self._until_full_s(key) + amount * self._each_s - self._period_s
        return max(0, math.ceil(short_s - _ROUNDING_S))

    def _until_full_s(self, key: Hashable) -> float:
        used_at, until_full_s = self._buckets.get(key, (0, 0))
        return max(0, until_full_s - abs(self._clock.time() - used_at))  # A clock that is put back fills it too.
