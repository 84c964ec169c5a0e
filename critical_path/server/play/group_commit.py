"""Group commit: every socket's new events go to Redis together, and each answer waits behind its write."""

import asyncio
import logging
import math
import time
from typing import Protocol

from critical_path.engine import Attempt
from critical_path.protocol import outbound
from critical_path.protocol.limits import Close, CloseError
from critical_path.server.core.errors import StoreDownError
from critical_path.server.play import days
from critical_path.server.play.attempt_store import Saved, Write, key_of
from critical_path.server.play.tickets import DailyTicket, Ticket
from critical_path.server.services import Services

_log = logging.getLogger(__name__)

# A write costs as much CPU as six turns, whatever it holds. So a batch may grow for up to this long.
_GATHER_S = 0.003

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
    """One socket's hold on an attempt."""

    __slots__ = (
        "attempt", "clock_ms", "deadline", "key", "link", "owes_net", "owner", "queued", "saved", "ticket", "waiter",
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
        self.owes_net = False
        self.waiter: asyncio.Future[int] | None = None


class GroupCommit:
    """Keeps one write in flight. Whatever arrives meanwhile makes the next, so batches grow with the load."""

    def __init__(self, services: Services) -> None:
        self.turns = 0  # Counted here by the actors, and handed to Prometheus once a batch.
        self._services = services
        self._queue: list[OwnedAttempt] = []
        self._queued_at = 0.0
        self._running = False

    def add(self, seat: OwnedAttempt) -> None:
        """Saves the seat's new events soon, then sends the `net` that it owes. A failure closes its link."""
        if seat.queued:
            return
        seat.queued = True
        if not self._queue:
            self._queued_at = time.perf_counter()
            if not self._running:
                self._running = True
                self._services.roster.spawn(self._run())
        self._queue.append(seat)

    async def settle(self, seat: OwnedAttempt) -> None:
        """Returns once Redis holds all of the seat's events, and has confirmed that it still owns them."""
        seat.waiter = waiter = asyncio.get_running_loop().create_future()
        self.add(seat)
        if code := await waiter:
            raise CloseError(*_FAILURES[code])

    async def _run(self) -> None:
        try:
            while seats := self._queue:
                self._queue, queued_at = [], self._queued_at
                await self._commit(seats)
                self._services.metrics.ack_latency.observe(time.perf_counter() - queued_at)
                self._services.metrics.turns.inc(self.turns)
                self.turns = 0
                await self._gather()
        finally:
            self._running = False

    async def _gather(self) -> None:
        """Lets the next batch grow for as long as each turn of the loop adds to it. It never waits for a timer."""
        queued, until = -1, time.perf_counter() + _GATHER_S
        while queued < len(self._queue) and time.perf_counter() < until:
            queued = len(self._queue)
            await asyncio.sleep(0)

    async def _commit(self, seats: list[OwnedAttempt]) -> None:
        writes: list[Write] = []
        answers, wins = [], []
        for seat in seats:  # What is written and what will be answered are read together, with no await between.
            attempt, waiter = seat.attempt, seat.waiter
            records = attempt.log[seat.saved :]
            writes.append((seat.owner, seat.saved, records, seat.clock_ms if waiter else 0))
            answers.append((seat.link, outbound.net(attempt) if seat.owes_net else None, waiter))
            if attempt.solved and records:
                wins.append((seat.ticket, seat.owner))
            seat.saved += len(records)
            seat.queued = seat.owes_net = False
            seat.waiter = None
        codes = await self._write([seat.key for seat in seats], writes, wins)
        for code, (link, net, waiter) in zip(codes, answers, strict=True):
            if code:
                link.close(CloseError(*_FAILURES[code]))
            elif net:
                link.send(net)
            if waiter and not waiter.done():
                waiter.set_result(code)

    async def _write(self, keys: list[bytes], writes: list[Write], wins: list[tuple[Ticket, str]]) -> bytes:
        try:
            if wins:
                await self._services.live.note_wins(wins)
            return await self._services.live.save(keys, writes)
        except Exception as error:
            if not isinstance(error, StoreDownError):
                _log.exception("A group commit failed")
            return bytes([_UNREACHABLE]) * len(keys)
