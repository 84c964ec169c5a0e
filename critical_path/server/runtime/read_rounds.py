"""Reads a busy node's game sockets in rounds, so that many turns share one wake-up and one write to Redis.

Waking for a turn costs more CPU than the turn does, and so does a write, however few turns it holds. No player waits
for the answer, since the device paints each turn by itself. So the turns wait in the kernel until the next round.
"""

import asyncio
import math
import selectors
import time
from collections.abc import Callable

_TURNS_A_ROUND = 22
_LONGEST_WAIT_S = 0.06
_SHORTEST_WAIT_S = 0.001  # The event loop's timers can do no less.
_AVERAGED_OVER_S = 0.3
_MIN_SOCKETS_TO_WAIT = 50  # With fewer, a second turn seldom comes in time.


class ReadRounds:
    """The event loop watches this one selector in place of the sockets, and looks away between rounds."""

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._selector = selectors.DefaultSelector()
        self._reads_a_second = 0.0  # A moving average.
        self._last_round_at = 0.0
        self._timer: asyncio.TimerHandle | None = None
        self._watch()

    def add(self, descriptor: int, read: Callable[[], None]) -> None:
        """Calls `read` in each round in which the socket has something to read. Remove the socket before it closes."""
        self._selector.register(descriptor, selectors.EVENT_READ, read)

    def remove(self, descriptor: int) -> None:
        self._selector.unregister(descriptor)

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._loop.remove_reader(self._selector.fileno())
        self._selector.close()

    def _watch(self) -> None:
        self._timer = None
        self._loop.add_reader(self._selector.fileno(), self._round)

    def _round(self) -> None:
        ready = self._selector.select(0)
        # The next round is planned first, so that a bug in one socket's turn cannot stop the others for good.
        if wait_s := self._wait_after(len(ready), time.monotonic()):
            if not self._timer:
                self._loop.remove_reader(self._selector.fileno())
            self._timer = self._loop.call_later(wait_s, self._round)
        elif self._timer:
            self._watch()
        for key, _ in ready:
            key.data()

    def _wait_after(self, reads: int, now: float) -> float:
        """The seconds until the next round. At 0, it begins as soon as any socket is ready."""
        self._reads_a_second *= math.exp((self._last_round_at - now) / _AVERAGED_OVER_S)
        self._reads_a_second += reads / _AVERAGED_OVER_S
        self._last_round_at = now
        if not reads or len(self._selector.get_map()) < _MIN_SOCKETS_TO_WAIT:
            return 0
        wait_s = min(_TURNS_A_ROUND / self._reads_a_second, _LONGEST_WAIT_S)
        return wait_s if wait_s >= _SHORTEST_WAIT_S else 0
