"""Sending what is due. Each push service has a lane of its own, so a slow one holds up no other."""

import asyncio
import logging
from collections import Counter
from collections.abc import Collection

import aiohttp

from critical_path.server.clock import Clock
from critical_path.server.config.settings import Settings
from critical_path.server.languages.wording import Languages
from critical_path.server.reminders import outbox
from critical_path.server.reminders.push_sender import TIMEOUT, Outcome, PushSender, Report
from critical_path.server.reminders.vapid import load_vapid
from critical_path.server.stores.postgres import Postgres
from critical_path.server.telemetry.metrics import Metrics

_log = logging.getLogger(__name__)

LANE_WIDTH = 64  # Pushes on their way to one service at once, and so the most that a crash can lose there.

_LOOK_AGAIN_S = 1


async def send_due(
    postgres: Postgres, clock: Clock, settings: Settings, metrics: Metrics, languages: Languages
) -> None:
    """Returns when nothing is due and nothing is on its way. Any number of processes may run it at once."""
    lanes: dict[str, asyncio.Task[None]] = {}
    try:
        while True:
            more = await outbox.queue_due(postgres, clock, left_to_host="reminders" in settings.host_handles)
            for service in await outbox.waiting_services(postgres, clock):
                if service not in lanes:
                    lanes[service] = asyncio.create_task(
                        _Lane(postgres, clock, metrics, service).run(settings, languages)
                    )
            if not lanes and not more:
                return
            if not more:
                await asyncio.wait(lanes.values(), timeout=_LOOK_AGAIN_S)
            for service in [service for service, lane in lanes.items() if lane.done()]:
                lanes.pop(service).result()
    finally:
        await _cancel(lanes.values())


class _Lane:
    def __init__(self, postgres: Postgres, clock: Clock, metrics: Metrics, service: str) -> None:
        self._postgres = postgres
        self._clock = clock
        self._metrics = metrics
        self._service = service
        self._sending: set[asyncio.Task[Report]] = set()
        self._troubles: Counter[str] = Counter()

    async def run(self, settings: Settings, languages: Languages) -> None:
        vapid = await load_vapid(self._postgres, settings)
        async with aiohttp.ClientSession(timeout=TIMEOUT, cookie_jar=aiohttp.DummyCookieJar()) as http:
            sender = PushSender(self._clock, settings, vapid, http, languages)
            try:
                while await self._start_more(sender) or self._sending:
                    await self._record(await self._collect())
            finally:
                await _cancel(self._sending)
        if self._troubles:
            _log.warning("Some pushes were not taken", extra={"service": self._service, "causes": self._troubles})

    async def _collect(self) -> list[Report]:
        """Waits for half of the pushes, so that Postgres is asked once for many, but never long for a slow few."""
        reports: list[Report] = []
        while len(reports) < len(self._sending):
            done, self._sending = await asyncio.wait(
                self._sending, timeout=_LOOK_AGAIN_S, return_when=asyncio.FIRST_COMPLETED
            )
            if not done:
                break
            reports += [task.result() for task in done]
        return reports

    async def _start_more(self, sender: PushSender) -> bool:
        pushes = await outbox.take(self._postgres, self._clock, self._service, LANE_WIDTH - len(self._sending))
        for push in pushes:
            self._sending.add(asyncio.create_task(sender.send(push)))
            await asyncio.sleep(0)  # Each push is encrypted in a turn of the event loop, with games served between.
        return bool(pushes)

    async def _record(self, reports: Collection[Report]) -> None:
        for report in reports:
            self._metrics.pushes.labels(report.outcome.value).inc()
        self._troubles.update(report.cause for report in reports if report.cause)
        await outbox.put_back(self._postgres, [(each.push, each.retry_at) for each in reports if each.retry_at])
        await outbox.drop_devices(self._postgres, [each.push for each in reports if each.outcome is Outcome.GONE])


async def _cancel(tasks: Collection[asyncio.Task[object]]) -> None:
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)
