"""The line in which calls wait for one of a store's connections."""

import asyncio
import time
from contextlib import suppress

from critical_path.server.stores.outage import Outages

# With less of its time left, a call would only be cut off halfway, and cost a connection.
_LEAST_SHARE = 1 / 3


class Line:
    def __init__(self, places: int, outages: Outages) -> None:
        self._free = asyncio.Semaphore(places)
        self._outages = outages
        self._deadlines: list[float] = []  # Of the calls that have a place.

    async def enter(self, began: float, deadline: float) -> None:
        """Takes a place, or raises StoreDownError. Times are `time.monotonic`'s."""
        if not self._free.locked():
            await self._free.acquire()
        elif not await self._wait(deadline, (deadline - began) * _LEAST_SHARE):
            all_overdue = all(theirs <= deadline for theirs in self._deadlines)
            if all_overdue and self._outages.answered_at < began:
                raise self._outages.failed(TimeoutError(), began, deadline)
            raise self._outages.crowded_out(began)
        self._deadlines.append(deadline)

    def leave(self, deadline: float) -> None:
        self._deadlines.remove(deadline)
        self._free.release()

    async def _wait(self, deadline: float, needed_s: float) -> bool:
        with suppress(TimeoutError):
            async with asyncio.timeout(deadline - time.monotonic()):
                await self._free.acquire()
            if deadline - time.monotonic() >= needed_s:
                return True
            self._free.release()
        return False
