"""Group commit: the new events of all sockets are saved to Redis in one write.

A reply is sent only after the write that holds its event, so a client is never told of a turn that could be lost.
"""

import asyncio
import logging
import math
import time
from datetime import datetime
from typing import Protocol

from critical_path.engine import Attempt
from critical_path.protocol.limits import Close, CloseError
from critical_path.protocol.net import net_message
from critical_path.server.errors import StoreDownError
from critical_path.server.play.attempt_store import AttemptStore, Saved, Write, key_of
from critical_path.server.play.connections import Connections
from critical_path.server.play.tickets import Ticket
from critical_path.server.telemetry.metrics import Metrics

_log = logging.getLogger(__name__)

_UNREACHABLE = 255
_FAILURES = {
    Saved.TAKEN_OVER: (Close.TAKEN_OVER, "Another tab or device has this game."),
    Saved.LOST: (Close.TRY_AGAIN, "The live attempt was lost. Start again, and send the log."),
    _UNREACHABLE: (Close.TRY_AGAIN, "Redis is unreachable."),
}


class Link(Protocol):
    """A client's socket, as the game sees it. Both calls do nothing once it is closed."""

    def send(self, message: bytes) -> None: ...

    def close(self, error: CloseError) -> None: ...


class OwnedAttempt:
    """An attempt, in the memory of the one socket that may write it."""

    __slots__ = (
        "attempt", "clock_ms", "deadline", "key", "link", "needs_net", "owner", "queued", "replies", "saved_bytes",
        "ticket", "waiter",
    )  # fmt: skip

    def __init__(
        self, link: Link, ticket: Ticket, owner: str, attempt: Attempt, clock_ms: int, closes_at: datetime | None
    ) -> None:
        self.link = link
        self.ticket = ticket
        self.key = key_of(ticket)
        self.owner = owner
        self.attempt = attempt
        self.clock_ms = clock_ms
        self.deadline = closes_at.timestamp() if closes_at else math.inf
        self.saved_bytes = len(attempt.log)  # Bytes of the log that are in Redis, or on their way.
        self.queued = False  # Whether it is in the next batch.
        self.replies: list[bytes] | None = None  # These are sent after the next write.
        self.needs_net = False  # Whether a `net` for the newest event follows the replies.
        self.waiter: asyncio.Future[int] | None = None

    def add_reply(self, reply: bytes) -> None:
        """Replies keep their order, so a `net` that is already due goes first."""
        if self.replies is None:
            self.replies = []
        if self.needs_net:
            self.replies.append(net_message(self.attempt))
            self.needs_net = False
        self.replies.append(reply)


class GroupCommit:
    """Keeps one write in flight. Whatever arrives meanwhile makes the next, so batches grow with the load."""

    def __init__(self, store: AttemptStore, connections: Connections, metrics: Metrics) -> None:
        self.turns = 0  # Counted here by the actors, and handed to Prometheus once a batch.
        self._store = store
        self._connections = connections
        self._metrics = metrics
        self._queue: list[OwnedAttempt] = []
        self._queued_at = 0.0
        self._running = False

    def add(self, owned: OwnedAttempt) -> None:
        """Saves the attempt's new events soon, then sends its replies. A failure closes its link."""
        if owned.queued:
            return
        owned.queued = True
        if not self._queue:
            self._queued_at = time.perf_counter()
            if not self._running:
                self._running = True
                self._connections.spawn(self._run())
        self._queue.append(owned)

    async def flush(self, owned: OwnedAttempt) -> None:
        """Returns once Redis holds all of the attempt's events, and has confirmed that this socket still owns it."""
        owned.waiter = waiter = asyncio.get_running_loop().create_future()
        self.add(owned)
        if code := await waiter:
            raise CloseError(*_FAILURES[code])

    async def _run(self) -> None:
        try:
            while self._queue:
                batch, queued_at = self._queue, self._queued_at
                self._queue = []
                await self._commit(batch)
                self._metrics.ack_latency.observe(time.perf_counter() - queued_at)
                self._metrics.turns.inc(self.turns)
                self.turns = 0
        finally:
            self._running = False

    async def _commit(self, batch: list[OwnedAttempt]) -> None:
        writes: list[Write] = []
        to_send, wins = [], []
        for owned in batch:  # No await may come in this loop, or a reply could describe an event that is not written.
            attempt, replies, waiter = owned.attempt, owned.replies, owned.waiter
            records = attempt.log[owned.saved_bytes :]
            writes.append((owned.owner, owned.saved_bytes, records, owned.clock_ms if replies or waiter else 0))
            to_send.append((owned.link, replies, net_message(attempt) if owned.needs_net else None, waiter))
            if attempt.solved and records:
                wins.append((owned.ticket, owned.owner))
            owned.saved_bytes += len(records)
            owned.queued = owned.needs_net = False
            owned.replies = None
            owned.waiter = None
        codes = await self._write([owned.key for owned in batch], writes, wins)
        for code, (link, replies, net, waiter) in zip(codes, to_send, strict=True):
            if code:
                link.close(CloseError(*_FAILURES[code]))
            else:
                for reply in replies or ():
                    link.send(reply)
                if net:
                    link.send(net)
            if waiter and not waiter.done():
                waiter.set_result(code)

    async def _write(self, keys: list[bytes], writes: list[Write], wins: list[tuple[Ticket, str]]) -> bytes:
        try:
            if wins:
                await self._store.add_pending_wins(wins)
            return await self._store.save(keys, writes)
        except Exception as error:
            if not isinstance(error, StoreDownError):
                _log.exception("A group commit failed")
            return bytes([_UNREACHABLE]) * len(keys)
