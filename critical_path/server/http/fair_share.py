"""Keeps one client from taking what others need: its rate of work, its turns, and what it holds.

docs/reference/limits.md lists the limits.
"""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Callable, Hashable
from contextlib import asynccontextmanager
from typing import Generic, TypeVar

from critical_path.server.clock import Clock
from critical_path.server.errors import TooManyError
from critical_path.server.rate_limit import RateLimit

_T = TypeVar("_T")

# A player has one allowance of work, in points. Each price is roughly in step with what the work costs the server.
POINTS, _POINTS_A_SECOND = 1500, 20
REQUEST, START, HINT, PASSWORD = 1, 5, 10, 50
REPLAYED_EVENT, FAST_MESSAGE = 0.04, 0.1

REQUESTS_AT_ONCE, MOST_REQUESTS = 3, 40
_MOST_WAITING_AT_ADDRESS = 2000
_REFUSALS, _REFUSALS_A_SECOND = 100, 10


class Limits:
    """The limits that all of a process's routes and sockets share.

    Many players may be behind one address, so a limit by address makes its clients wait, and does not refuse them.
    """

    def __init__(self, clock: Clock) -> None:
        self.work = RateLimit(clock, POINTS, POINTS / _POINTS_A_SECOND)  # By player.
        self.requests = Gate(at_once=REQUESTS_AT_ONCE, most=MOST_REQUESTS)  # By player.
        self.refusals = RateLimit(clock, _REFUSALS, _REFUSALS / _REFUSALS_A_SECOND)  # By address.
        self.checks = Gate(at_once=2, most=_MOST_WAITING_AT_ADDRESS)  # Of tokens and passwords, by address.

    def spend(self, player: str, points: float) -> None:
        self.work.spend("requests", player, points)

    def is_often_refused(self, address: str) -> bool:
        return self.refusals.wait_s(address, _REFUSALS / 2) > 0


class Gate:
    """For each key, `at_once` may be inside while the others wait their turn. Past `most` in all, it answers 429."""

    def __init__(self, *, at_once: int, most: int) -> None:
        self._at_once = at_once
        self._most = most
        self._turns: dict[Hashable, asyncio.Semaphore] = {}
        self._counts: Counter[Hashable] = Counter()

    def is_empty(self, key: Hashable) -> bool:
        return key not in self._counts

    def check(self, key: Hashable) -> None:
        if self._counts[key] >= self._most:
            raise TooManyError("requests at once")

    @asynccontextmanager
    async def entered(self, key: Hashable) -> AsyncIterator[None]:
        self.check(key)
        self._counts[key] += 1
        try:
            async with self._turns.setdefault(key, asyncio.Semaphore(self._at_once)):
                yield
        finally:
            self._counts[key] -= 1
            if not self._counts[key]:
                del self._counts[key], self._turns[key]


class Holdings(Generic[_T]):
    """Who holds which things, such as sockets, and how much they add up to."""

    def __init__(self) -> None:
        self.total = 0
        self.totals: Counter[str] = Counter()
        self._holders: dict[_T, str] = {}
        self._sizes: dict[str, dict[_T, int]] = {}

    def hold(self, item: _T, holder: str, size: int = 1) -> None:
        """Adds the item, or gives it a new holder or size. It keeps its age unless the holder changes."""
        if self._holders.get(item, holder) != holder:
            self.release(item)
        self._holders[item] = holder
        sizes = self._sizes.setdefault(holder, {})
        growth = size - sizes.get(item, 0)
        sizes[item] = size
        self.totals[holder] += growth
        self.total += growth

    def release(self, item: _T) -> None:
        if (holder := self._holders.pop(item, None)) is not None:
            size = self._sizes[holder].pop(item)
            self.totals[holder] -= size
            self.total -= size
            if not self._sizes[holder]:
                del self._sizes[holder], self.totals[holder]

    def held_by(self, holder: str) -> list[_T]:
        return list(self._sizes.get(holder, ()))

    def oldest_of(self, holder: str) -> _T:
        """Items under half of the holder's average size are passed over, since ending them would free little."""
        sizes = self._sizes[holder]
        least = self.totals[holder] / len(sizes) / 2
        return next(item for item, size in sizes.items() if size >= least)

    def largest_holder(self) -> str:
        return self.totals.most_common(1)[0][0]


class MemoryShare(Holdings[_T]):
    """Bounds the bytes that clients make the process keep.

    A holder who passes `each` loses their oldest item. When the total passes `in_all`, the largest holder does. Ending
    the oldest leaves a prompt client untouched, even at an address that it shares with a greedy one.
    """

    def __init__(self, *, each: int, in_all: int, end: Callable[[_T], None]) -> None:
        super().__init__()
        self._each = each
        self._in_all = in_all
        self._end = end

    def hold(self, item: _T, holder: str, size: int = 1) -> None:
        super().hold(item, holder, size)
        while (is_over := self.totals[holder] > self._each) or self.total > self._in_all:
            oldest = self.oldest_of(holder if is_over else self.largest_holder())
            self.release(oldest)
            self._end(oldest)
