"""The `webhook` job: decides which events to post now, and records the answers. No post holds a database connection."""

import asyncio
import logging
import time
from collections import Counter
from typing import NamedTuple

import aiohttp

from critical_path.server.clock import Clock
from critical_path.server.config.settings import Settings
from critical_path.server.feed import webhook_queue
from critical_path.server.feed.webhook_receiver import FULL_SPEED, Receiver
from critical_path.server.host.events import event_of
from critical_path.server.host.webhook_post import Failure, open_session, post
from critical_path.server.jobs import note_finished
from critical_path.server.stores.postgres import Postgres

_log = logging.getLogger(__name__)

_ROUND_S = 2
# A post that has had no answer for this long stops counting against the limit, so that it holds up no other event.
# It is still awaited. The timeout bounds how many of those there can be.
_PATIENCE_S = 1


class _Post(NamedTuple):
    claimed: webhook_queue.Claimed
    counts_until: float


async def deliver(postgres: Postgres, clock: Clock, settings: Settings) -> None:
    """Returns when no post is on its way and none can be started. Any number of processes may run it at once."""
    async with open_session() as session:
        await _Sender(postgres, clock, settings, session).run()


class _Sender:
    def __init__(self, postgres: Postgres, clock: Clock, settings: Settings, session: aiohttp.ClientSession) -> None:
        self._postgres = postgres
        self._clock = clock
        self._settings = settings
        self._session = session
        self._receiver = Receiver(postgres, clock, settings.webhook_url)
        self._posts: dict[asyncio.Task[Failure | None], _Post] = {}
        self._failures_in_a_row = 0
        self._causes: Counter[str] = Counter()

    async def run(self) -> None:
        await self._receiver.note_address()
        try:
            while await self._round():
                # A busy receiver can keep one run going for hours, which must not look like a stalled job.
                await note_finished(self._postgres, self._clock, "webhook")
        finally:
            for task in self._posts:
                task.cancel()
            await asyncio.gather(*self._posts, return_exceptions=True)

    async def _round(self) -> bool:
        """Queues the new events, and sends for a short while. Says whether there is more to do."""
        await webhook_queue.take_from_feed(self._postgres, self._clock)
        self._failures_in_a_row = 0
        ends_at = time.monotonic() + _ROUND_S
        while (is_busy := await self._start_more()) and time.monotonic() < ends_at:
            wake_at = min([ends_at, *(each.counts_until for each in self._counted())])
            await asyncio.wait(self._posts, timeout=wake_at - time.monotonic(), return_when=asyncio.FIRST_COMPLETED)
            await self._record_answers()
        if self._causes:
            _log.warning("The webhook did not take every event", extra={"causes": dict(self._causes)})
            self._causes.clear()
        return is_busy

    def _counted(self) -> list[_Post]:
        now = time.monotonic()
        return [each for each in self._posts.values() if each.counts_until > now]

    async def _start_more(self) -> bool:
        """Says whether any post is on its way. A receiver that refuses everything gets only a few in each round."""
        most = (await self._receiver.status()).most_at_once
        # A receiver that has asked us to slow down is waited for, however long it takes to answer.
        is_slowed = most < FULL_SPEED
        while (room := most - self._failures_in_a_row - len(self._posts if is_slowed else self._counted())) > 0:
            busy_subs = {each.claimed.entry.sub for each in self._counted()}
            if not (batch := await webhook_queue.claim(self._postgres, self._clock, room, busy_subs)):
                break
            for claimed in batch:
                task = asyncio.create_task(post(self._session, self._clock, self._settings, event_of(claimed.entry)))
                self._posts[task] = _Post(claimed, time.monotonic() + _PATIENCE_S)
        return bool(self._posts)

    async def _record_answers(self) -> None:
        taken, waits, failures = [], {}, []
        for task in [task for task in self._posts if task.done()]:
            (entry, earlier_failures), counts_until = self._posts.pop(task)
            if failure := task.result():
                self._failures_in_a_row += counts_until > time.monotonic()  # Posts that hung must not stop the others.
                failures.append(failure)
                waits[entry.position] = max(webhook_queue.wait_after(earlier_failures), failure.wait_asked)
            else:
                taken.append(entry.position)
        self._causes.update(failure.cause for failure in failures)
        for failure in dict.fromkeys(failures):
            await self._obey(failure)
        if taken:
            self._failures_in_a_row = 0
            await self._receiver.note_taken(len(taken))
        await webhook_queue.finish(self._postgres, self._clock, taken, waits)

    async def _obey(self, failure: Failure) -> None:
        """Three answers are about the receiver as a whole. Any other is about its one event."""
        if failure.status == 410:
            if await self._receiver.stop(failure.cause):
                _log.error("The webhook answered 410, so sending has stopped. Its events are kept. Resume it on /ops")
        elif failure.status == 429 or (failure.status == 503 and failure.wait_asked):
            await self._receiver.pause(failure.cause, failure.wait_asked or webhook_queue.FIRST_WAIT)
        else:
            await self._receiver.note_failure(failure.cause)
