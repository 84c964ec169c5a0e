"""Sends the reminders that are due. Each push service has its own worker, so a slow one delays no other."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Collection

import aiohttp

from critical_path.server.config.settings import Settings
from critical_path.server.days import Days
from critical_path.server.reminders import outbox
from critical_path.server.reminders.due import hand_over_due
from critical_path.server.reminders.messages import Messages
from critical_path.server.reminders.push_sender import TIMEOUT, Outcome, PushSender, Report
from critical_path.server.reminders.vapid import load_vapid
from critical_path.server.stores.postgres import Postgres
from critical_path.server.telemetry.metrics import Metrics

_log = logging.getLogger(__name__)

MAX_IN_FLIGHT = 64  # Pushes on their way to one service at once. A crash can lose at most these.

_POLL_EVERY_S = 1
_BATCH_EVERY_S = 0.085  # A crowd is spread out, so that games are not slowed. At this pace 100,000 take 43 s.


async def send_due(postgres: Postgres, days: Days, settings: Settings, metrics: Metrics, messages: Messages) -> None:
    """Returns when nothing is due and nothing is on its way. Any number of processes may run it at once."""
    workers: dict[str, asyncio.Task[None]] = {}
    try:
        while True:
            next_batch_at = time.monotonic() + _BATCH_EVERY_S
            more = await hand_over_due(postgres, days, settings, messages)
            for service in await outbox.waiting_services(postgres, days.clock):
                if service not in workers:
                    workers[service] = asyncio.create_task(
                        _Worker(postgres, days, metrics, service).run(settings, messages)
                    )
            if not workers and not more:
                return
            if more:
                await asyncio.sleep(next_batch_at - time.monotonic())
            else:
                await asyncio.wait(workers.values(), timeout=_POLL_EVERY_S)
            for service in [service for service, worker in workers.items() if worker.done()]:
                workers.pop(service).result()
    finally:
        await _cancel(workers.values())


class _Worker:
    """Sends the pushes that wait for one push service, until none is left."""

    def __init__(self, postgres: Postgres, days: Days, metrics: Metrics, service: str) -> None:
        self._postgres = postgres
        self._days = days
        self._metrics = metrics
        self._service = service
        self._sending: set[asyncio.Task[Report]] = set()
        self._failures: Counter[str] = Counter()

    async def run(self, settings: Settings, messages: Messages) -> None:
        vapid = await load_vapid(self._postgres, settings)
        async with aiohttp.ClientSession(timeout=TIMEOUT, cookie_jar=aiohttp.DummyCookieJar(), trust_env=True) as http:
            sender = PushSender(self._days.clock, settings, vapid, http, messages)
            try:
                while await self._start_more(sender) or self._sending:
                    await self._record(await self._collect())
            finally:
                await _cancel(self._sending)
        if self._failures:
            _log.warning("Some pushes were not taken", extra={"service": self._service, "causes": self._failures})

    async def _collect(self) -> list[Report]:
        """Waits until half of the pushes are answered, so that one query records many. It gives up on slow ones."""
        reports: list[Report] = []
        while len(reports) < len(self._sending):
            done, self._sending = await asyncio.wait(
                self._sending, timeout=_POLL_EVERY_S, return_when=asyncio.FIRST_COMPLETED
            )
            if not done:
                break
            reports += [task.result() for task in done]
        return reports

    async def _start_more(self, sender: PushSender) -> bool:
        pushes = await outbox.take(self._postgres, self._days, self._service, MAX_IN_FLIGHT - len(self._sending))
        for push in pushes:
            self._sending.add(asyncio.create_task(sender.send(push)))
            await asyncio.sleep(0)  # Encrypting takes time, so games are served between one push and the next.
        return bool(pushes)

    async def _record(self, reports: Collection[Report]) -> None:
        for report in reports:
            self._metrics.pushes.labels(report.outcome.value).inc()
        self._failures.update(report.cause for report in reports if report.cause)
        await outbox.retry_later(self._postgres, [(each.push, each.retry_at) for each in reports if each.retry_at])
        await outbox.drop_devices(self._postgres, [each.push for each in reports if each.outcome is Outcome.GONE])


async def _cancel(tasks: Collection[asyncio.Task[object]]) -> None:
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)
