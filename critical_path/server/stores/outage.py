"""Tells a store's outage from a busy node, and logs an outage once when it begins and once when it ends."""

import asyncio
import logging
import math
import time
from collections.abc import Awaitable, Callable

from critical_path.server.errors import BusyError, StoreDownError

_log = logging.getLogger(__name__)

_LOOK_EVERY_S = 0.5


class StoreBusyError(BusyError, StoreDownError):
    """The call did not get its turn. The client is told `busy`, and code that can do without the store goes on."""

    def __init__(self, store: str) -> None:
        Exception.__init__(self, *BusyError().args)
        vars(self).update(vars(BusyError()), store=store)


def cause_of(error: BaseException) -> str:
    """In the store's own words. The `repr` of redis-py's errors leaves them out."""
    return str(error) or ("no answer in time" if isinstance(error, TimeoutError) else type(error).__name__)


class Outages:
    """One good answer ends no outage, since a store that is full or has lost a shard gives many.

    It ends when `probe`, a write, succeeds and calls have stopped failing.
    """

    def __init__(self, store: str, timeout: float, probe: Callable[[], Awaitable[None]]) -> None:
        self.answered_at = 0.0  # By `time.monotonic`, as are all times here.
        self._store = store
        self._late_s = timeout / 10
        self._probe = probe
        self._settled_at = 0.0
        self._watching: asyncio.Task[None] | None = None
        self._closed = False

    @property
    def under_way(self) -> bool:
        return self._watching is not None

    def close(self) -> None:
        self._closed = True
        if self._watching:
            self._watching.cancel()

    def failed(self, cause: BaseException, began: float, deadline: float = math.inf) -> StoreDownError:
        now = time.monotonic()
        if now > deadline + self._late_s:  # A process that is late for its own timer may have left the answer unread.
            return self.crowded_out(began)
        if asyncio.current_task() is not self._watching:
            # A call that is just as doomed may have only now begun.
            self._settled_at = max(self._settled_at, now + (now - began) + _LOOK_EVERY_S)
        if not self._watching and not self._closed:
            _log.warning("A store is unreachable", extra={"store": self._store, "cause": cause_of(cause)})
            self._watching = asyncio.create_task(self._watch())
        return StoreDownError(self._store)

    def crowded_out(self, began: float) -> StoreDownError:
        if self.under_way and self.answered_at < began:
            return StoreDownError(self._store)
        return StoreBusyError(self._store)

    async def _watch(self) -> None:
        try:
            over = False
            while not over:
                await asyncio.sleep(_LOOK_EVERY_S)
                over = await self._is_over()
        finally:
            self._watching = None
        _log.info("A store is back", extra={"store": self._store})

    async def _is_over(self) -> bool:
        try:
            await self._probe()
        except StoreDownError:
            return False
        return time.monotonic() > self._settled_at
