"""The sockets that are open on this node."""

import asyncio
from collections.abc import Collection, Coroutine
from contextlib import suppress
from typing import Protocol
from weakref import WeakValueDictionary

from critical_path.protocol.limits import Close, CloseError
from critical_path.server.core.metrics import Metrics


class Closable(Protocol):
    token_hash: bytes

    def close(self, error: CloseError) -> None: ...

    def close_when_settled(self, error: CloseError) -> None: ...


class Connections:
    def __init__(self, limit: int, metrics: Metrics) -> None:
        self.draining = False
        self._limit = limit
        self._gauge = metrics.sockets
        self._sockets: set[Closable] = set()
        self._work: set[asyncio.Task[None]] = set()
        self._starting: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def __len__(self) -> int:
        return len(self._sockets)

    def admit(self, socket: Closable) -> None:
        if self.draining:
            raise _restarting()
        if len(self._sockets) >= self._limit:
            raise CloseError(Close.TRY_AGAIN, "This server is full.")
        self._sockets.add(socket)
        self._gauge.set(len(self._sockets))

    def leave(self, socket: Closable) -> None:
        self._sockets.discard(socket)
        self._gauge.set(len(self._sockets))

    def start_lock(self, player: str) -> asyncio.Lock:
        """Keeps a player's starts in the order in which they came, so that the newest is the last to claim."""
        return self._starting.setdefault(player, asyncio.Lock())

    def spawn(self, work: Coroutine[None, None, None]) -> None:
        """Work that outlives its socket, as a win's commit must, and that a drain waits for."""
        task = asyncio.create_task(work)
        self._work.add(task)
        task.add_done_callback(self._work.discard)

    def end_sessions(self, token_hashes: Collection[bytes]) -> None:
        for socket in [socket for socket in self._sockets if socket.token_hash in token_hashes]:
            socket.close(CloseError(Close.SIGN_IN, "This session has ended."))

    async def drain(self, within_s: float) -> None:
        """Answers what each socket has sent, then closes it with 1012."""
        self.draining = True
        for socket in list(self._sockets):
            socket.close_when_settled(_restarting())
        with suppress(TimeoutError):
            async with asyncio.timeout(within_s):
                while self._work:
                    await asyncio.wait(self._work)
        for socket in list(self._sockets):
            socket.close(_restarting())


def _restarting() -> CloseError:
    return CloseError(Close.RESTARTING, "The server is restarting.")
