"""The sockets that are open on this node, and how many of them one client may have."""

import asyncio
from collections.abc import Collection, Coroutine
from contextlib import suppress
from typing import Protocol
from weakref import WeakValueDictionary

from critical_path.protocol.limits import Close, CloseError
from critical_path.server.http.fair_share import Holdings, MemoryShare
from critical_path.server.telemetry.metrics import Metrics

MOST_FOR_PLAYER = 32
_QUEUED_BYTES_EACH, _QUEUED_BYTES_IN_ALL = 1 << 20, 64 << 20


class OpenSocket(Protocol):
    """What this module needs of an actor."""

    token_hash: bytes
    player: str
    address: str

    def owns(self, key: bytes) -> bool: ...

    def close(self, error: CloseError) -> None: ...

    def close_after_pending(self, error: CloseError) -> None: ...


class Connections:
    def __init__(self, limit: int, metrics: Metrics) -> None:
        self.draining = False
        self._limit = limit
        self._gauge = metrics.sockets
        self._sockets: set[OpenSocket] = set()
        self._by_address: Holdings[OpenSocket] = Holdings()
        self._by_player: Holdings[OpenSocket] = Holdings()
        self._before_hello: Holdings[OpenSocket] = Holdings()  # By address.
        # The messages that wait behind slow work, by player or, until `hello` is answered, by address.
        self.queued = MemoryShare(each=_QUEUED_BYTES_EACH, in_all=_QUEUED_BYTES_IN_ALL, end=_close_for_its_queue)
        self._work: set[asyncio.Task[None]] = set()
        self._starting: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def __len__(self) -> int:
        return len(self._sockets)

    def admit(self, socket: OpenSocket) -> None:
        if self.draining:
            raise _restarting()
        if len(self._sockets) >= self._limit:
            self._socket_to_shed(socket).close(_full())
        self._sockets.add(socket)
        self._by_address.hold(socket, socket.address)
        self._before_hello.hold(socket, socket.address)
        self._gauge.set(len(self._sockets))

    def _socket_to_shed(self, newcomer: OpenSocket) -> OpenSocket:
        """A full node takes a socket from whoever holds most, and refuses the newcomer only if that would be no fairer.

        Players come before addresses, so that a school with one socket for each pupil is the last to lose any.
        """
        for held, fair_share in (
            (self._before_hello, 1),
            (self._by_player, 1),
            (self._by_address, self._by_address.totals[newcomer.address] + 1),
        ):
            if held.total and held.totals[holder := held.largest_holder()] > fair_share:
                return held.oldest_of(holder)
        raise _full()

    def leave(self, socket: OpenSocket) -> None:
        self._sockets.discard(socket)
        self._gauge.set(len(self._sockets))
        for held in (self._by_address, self._by_player, self._before_hello):
            held.release(socket)

    def check_room(self, player: str) -> None:
        if self._by_player.totals[player] >= MOST_FOR_PLAYER:
            raise CloseError(Close.TOO_MANY_MESSAGES, "This player has too many sockets open.")

    def identify(self, socket: OpenSocket) -> None:
        """Counts a socket as its player's, once its token has been checked."""
        if socket in self._sockets:
            self._before_hello.release(socket)
            self._by_player.hold(socket, socket.player)

    def close_superseded(self, newest: OpenSocket, key: bytes) -> None:
        """Closes the player's older sockets on this attempt. Those on other nodes find out at their next message."""
        for socket in self._by_player.held_by(newest.player):
            if socket is not newest and socket.owns(key):
                socket.close(CloseError(Close.TAKEN_OVER, "Another tab or device has this game."))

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


def _close_for_its_queue(socket: OpenSocket) -> None:
    socket.close(CloseError(Close.TOO_MANY_MESSAGES, "Too many messages are waiting."))


def _full() -> CloseError:
    return CloseError(Close.TRY_AGAIN, "This server is full.")


def _restarting() -> CloseError:
    return CloseError(Close.RESTARTING, "The server is restarting.")
