"""Tells a store's outage from a busy node, and logs an outage once when it begins and once when it ends."""

import asyncio
import logging
import math
import time
from collections.abc import Awaitable, Callable

from critical_path.server.errors import BusyError, StoreDownError

_log = logging.getLogger(__name__)

_PROBE_EVERY_S = 0.5


class StoreBusyError(BusyError, StoreDownError):
    """The call did not get its turn. The client is told `busy`, and code that can do without the store goes on."""

    def __init__(self, store: str) -> None:
        Exception.__init__(self, *BusyError().args)
        vars(self).update(vars(BusyError()), store=store)


def cause_of(error: BaseException) -> str:
    """In the store's own words. The `repr` of redis-py's errors leaves them out."""
    return str(error) or ("no answer in time" if isinstance(error, TimeoutError) else type(error).__name__)


class Outages:
    """An outage begins with a failed call. It ends when `probe`, a write, succeeds and calls have stopped failing.

    One good answer is not enough, since a store that is full or has lost a shard still gives many.
    """

    def __init__(self, store: str, timeout: float, probe: Callable[[], Awaitable[None]]) -> None:
        self.answered_at = 0.0  # By `time.monotonic`, as are all times here.
        self._store = store
        self._late_s = timeout / 10
        self._probe = probe
        self._quiet_at = 0.0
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
        """Records a call that the store did not serve, and gives the error to raise."""
        now = time.monotonic()
        if now > deadline + self._late_s:  # A process that is late for its own timer may have left the answer unread.
            return self.busy(began)
        if asyncio.current_task() is not self._watching:
            # Another call may have only just begun, and take as long to fail. The outage lasts at least until then.
            self._quiet_at = max(self._quiet_at, now + (now - began) + _PROBE_EVERY_S)
        if not self._watching and not self._closed:
            _log.warning("A store is unreachable", extra={"store": self._store, "cause": cause_of(cause)})
            self._watching = asyncio.create_task(self._watch())
        return StoreDownError(self._store)

    def busy(self, began: float) -> StoreDownError:
        """The error for a call that never reached the store. It begins no outage, but may be part of one."""
        if self.under_way and self.answered_at < began:
            return StoreDownError(self._store)
        return StoreBusyError(self._store)

    async def _watch(self) -> None:
        try:
            over = False
            while not over:
                await asyncio.sleep(_PROBE_EVERY_S)
                over = await self._is_over()
        finally:
            self._watching = None
        _log.info("A store is back", extra={"store": self._store})

    async def _is_over(self) -> bool:
        try:
            await self._probe()
        except StoreDownError:
            return False
        return time.monotonic() > self._quiet_at
