"""Group commit: every socket's new events go to Redis together, and each answer waits behind its write."""

import asyncio
import logging
import math
import time
from typing import Protocol

from critical_path.engine import Attempt
from critical_path.protocol.limits import Close, CloseError
from critical_path.protocol.net import net_message
from critical_path.server.errors import StoreDownError
from critical_path.server.play import days
from critical_path.server.play.attempt_store import AttemptStore, Saved, Write, key_of
from critical_path.server.play.connections import Connections
from critical_path.server.play.tickets import DailyTicket, Ticket
from critical_path.server.telemetry.metrics import Metrics

_log = logging.getLogger(__name__)

# A write costs as much CPU as many turns, whatever it holds, and no player waits for `net`. So turns are gathered,
_GATHER_S = 0.017
# unless the batch is this big already, or half of the players are in it and few more can come,
_ENOUGH = 64
# or there are too few players for one to turn while another waits.
_FEWEST_PLAYERS = 50

_UNREACHABLE = 255
_FAILURES = {
    Saved.TAKEN_OVER: (Close.TAKEN_OVER, "Another tab or device has this game."),
    Saved.LOST: (Close.TRY_AGAIN, "The live attempt was lost. Start again, and send the log."),
    _UNREACHABLE: (Close.TRY_AGAIN, "Redis is unreachable."),
}


class Link(Protocol):
    """The way to one client. Both calls do nothing once it is closed."""

    def send(self, message: bytes) -> None: ...

    def close(self, error: CloseError) -> None: ...


class OwnedAttempt:
    """An attempt, in the memory of the one socket that may write it."""

    __slots__ = (
        "attempt", "clock_ms", "deadline", "key", "link", "owed", "owes_net", "owner", "queued", "saved", "ticket",
        "waiter",
    )  # fmt: skip

    def __init__(self, link: Link, ticket: Ticket, owner: str, attempt: Attempt, clock_ms: int) -> None:
        self.link = link
        self.ticket = ticket
        self.key = key_of(ticket)
        self.owner = owner
        self.attempt = attempt
        self.clock_ms = clock_ms
        self.deadline = days.playable_until(ticket.day).timestamp() if isinstance(ticket, DailyTicket) else math.inf
        self.saved = len(attempt.log)  # Bytes of the log that are in Redis, or on their way.
        self.queued = False
        self.owed: list[bytes] | None = None  # Answers that go out after the next write,
        self.owes_net = False  # and whether a `net` for the newest event follows them.
        self.waiter: asyncio.Future[int] | None = None

    def owe(self, answer: bytes) -> None:
        if self.owed is None:
            self.owed = []
        if self.owes_net:
            self.owed.append(net_message(self.attempt))
            self.owes_net = False
        self.owed.append(answer)


class GroupCommit:
    """Keeps one write in flight. Whatever arrives meanwhile makes the next, so batches grow with the load."""

    def __init__(self, store: AttemptStore, connections: Connections, metrics: Metrics) -> None:
        self.turns = 0  # Counted here by the actors, and handed to Prometheus once a batch.
        self._store = store
        self._connections = connections
        self._metrics = metrics
        self._queue: list[OwnedAttempt] = []
        self._queued_at = 0.0
        self._enough = 0
        self._running = False
        self._gathered: asyncio.Future[None] | None = None

    def add(self, owned: OwnedAttempt) -> None:
        """Saves the attempt's new events soon, then sends the answers that it owes. A failure closes its link."""
        if owned.queued:
            return
        owned.queued = True
        if not self._queue:
            self._queued_at = time.perf_counter()
            players = self._connections.players
            self._enough = min(_ENOUGH, players // 2) if players >= _FEWEST_PLAYERS else 0
            if not self._running:
                self._running = True
                self._connections.spawn(self._run())
        self._queue.append(owned)
        if len(self._queue) == self._enough:
            self.hurry()

    def hurry(self) -> None:
        """Ends the gathering of the next batch."""
        self._enough = 0
        if self._gathered is not None and not self._gathered.done():
            self._gathered.set_result(None)

    async def settle(self, owned: OwnedAttempt) -> None:
        """Returns once Redis holds all of the attempt's events, and has confirmed that it still owns them."""
        owned.waiter = waiter = asyncio.get_running_loop().create_future()
        self.add(owned)
        self.hurry()
        if code := await waiter:
            raise CloseError(*_FAILURES[code])

    async def _run(self) -> None:
        try:
            while self._queue:
                if self._enough:
                    await self._gather()
                batch, queued_at = self._queue, self._queued_at
                self._queue = []
                await self._commit(batch)
                self._metrics.ack_latency.observe(time.perf_counter() - queued_at)
                self._metrics.turns.inc(self.turns)
                self.turns = 0
        finally:
            self._running = False

    async def _gather(self) -> None:
        loop = asyncio.get_running_loop()
        self._gathered = loop.create_future()
        timer = loop.call_later(self._queued_at + _GATHER_S - time.perf_counter(), self.hurry)
        await self._gathered
        timer.cancel()

    async def _commit(self, batch: list[OwnedAttempt]) -> None:
        writes: list[Write] = []
        answers, wins = [], []
        for owned in batch:  # What is written and what will be answered are read together, with no await between.
            attempt, owed, waiter = owned.attempt, owned.owed, owned.waiter
            records = attempt.log[owned.saved :]
            writes.append((owned.owner, owned.saved, records, owned.clock_ms if owed or waiter else 0))
            answers.append((owned.link, owed, net_message(attempt) if owned.owes_net else None, waiter))
            if attempt.solved and records:
                wins.append((owned.ticket, owned.owner))
            owned.saved += len(records)
            owned.queued = owned.owes_net = False
            owned.owed = None
            owned.waiter = None
        codes = await self._write([owned.key for owned in batch], writes, wins)
        for code, (link, owed, net, waiter) in zip(codes, answers, strict=True):
            if code:
                link.close(CloseError(*_FAILURES[code]))
            else:
                for answer in owed or ():
                    link.send(answer)
                if net:
                    link.send(net)
            if waiter and not waiter.done():
                waiter.set_result(code)

    async def _write(self, keys: list[bytes], writes: list[Write], wins: list[tuple[Ticket, str]]) -> bytes:
        try:
            if wins:
                await self._store.note_wins(wins)
            return await self._store.save(keys, writes)
        except Exception as error:
            if not isinstance(error, StoreDownError):
                _log.exception("A group commit failed")
            return bytes([_UNREACHABLE]) * len(keys)
