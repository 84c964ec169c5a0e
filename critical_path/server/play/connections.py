"""The sockets that are open on this node, and how many of them one client may have."""

import asyncio
from collections import Counter
from collections.abc import Collection, Coroutine
from contextlib import suppress
from typing import Protocol
from weakref import WeakValueDictionary

from critical_path.protocol.limits import Close, CloseError
from critical_path.server.http.fair_share import Backlog
from critical_path.server.telemetry.metrics import Metrics

MOST_FOR_PLAYER = 32
_MOST_UNGREETED = 1_000
_MOST_QUEUED_BYTES = 1 << 20


class OpenSocket(Protocol):
    """What this module needs of an actor."""

    token_hash: bytes
    player: str

    def owns(self, key: bytes) -> bool: ...

    def close(self, error: CloseError) -> None: ...

    def close_after_pending(self, error: CloseError) -> None: ...


class Connections:
    def __init__(self, limit: int, metrics: Metrics) -> None:
        self.draining = False
        self._limit = limit
        self._gauge = metrics.sockets
        self._sockets: set[OpenSocket] = set()
        self._of_player: dict[str, list[OpenSocket]] = {}
        self._queued_bytes: Counter[str] = Counter()
        self.ungreeted = Backlog(most=_MOST_UNGREETED)
        self._work: set[asyncio.Task[None]] = set()
        self._starting: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def __len__(self) -> int:
        return len(self._sockets)

    @property
    def players(self) -> int:
        return len(self._of_player)

    def admit(self, socket: OpenSocket) -> None:
        if self.draining:
            raise _restarting()
        if len(self._sockets) >= self._limit:
            raise CloseError(Close.TRY_AGAIN, "This server is full.")
        self._sockets.add(socket)
        self._gauge.set(len(self._sockets))

    def leave(self, socket: OpenSocket) -> None:
        self._sockets.discard(socket)
        self._gauge.set(len(self._sockets))
        if socket in (own := self._of_player.get(socket.player, [])):
            own.remove(socket)
            if not own:
                del self._of_player[socket.player]

    def check_room(self, player: str) -> None:
        if len(self._of_player.get(player, [])) >= MOST_FOR_PLAYER:
            raise CloseError(Close.TOO_MANY_MESSAGES, "This player has too many sockets open.")

    def identify(self, socket: OpenSocket) -> None:
        """Counts a socket as its player's, once its token has been checked."""
        if socket in self._sockets:
            self._of_player.setdefault(socket.player, []).append(socket)

    def close_superseded(self, newest: OpenSocket, key: bytes) -> None:
        """Closes the player's older sockets on this attempt. Those on other nodes find out at their next message."""
        for socket in list(self._of_player.get(newest.player, [])):
            if socket is not newest and socket.owns(key):
                socket.close(CloseError(Close.TAKEN_OVER, "Another tab or device has this game."))

    def count_queued(self, client: str, more_bytes: int) -> bool:
        """Counts the bytes that wait behind slow work on a client's sockets. Returns False past the limit."""
        self._queued_bytes[client] += more_bytes
        if not self._queued_bytes[client]:
            del self._queued_bytes[client]
        return self._queued_bytes[client] <= _MOST_QUEUED_BYTES

    def start_lock(self, player: str) -> asyncio.Lock:
        """Keeps a player's starts in the order in which they came, so that the newest is the last to claim."""
        return self._starting.setdefault(player, asyncio.Lock())

    def spawn(self, work: Coroutine[None, None, None]) -> None:
        """Runs a task that may outlive its socket, as saving a win must. A drain waits for it."""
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
            socket.close_after_pending(_restarting())
        with suppress(TimeoutError):
            async with asyncio.timeout(within_s):
                while self._work:
                    await asyncio.wait(self._work)
        for socket in list(self._sockets):
            socket.close(_restarting())


def _restarting() -> CloseError:
    return CloseError(Close.RESTARTING, "The server is restarting.")
