"""`GET /metrics`: this node's instruments, summed over its processes, and the figures that Postgres holds."""

import asyncio
import os
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import get_args

from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, CollectorRegistry, Metric, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily
from prometheus_client.multiprocess import MultiProcessCollector
from starlette.responses import Response

from critical_path.server.analytics.wins import recent_wins, waiting_wins
from critical_path.server.clock import Clock
from critical_path.server.config.settings import Settings
from critical_path.server.errors import StoreDownError
from critical_path.server.feed.webhook_receiver import State
from critical_path.server.jobs import job_ages
from critical_path.server.ops.alerts import ALERTS, open_incidents
from critical_path.server.ops.webhook import status_of
from critical_path.server.play.boards import fallback_uses
from critical_path.server.stores.postgres import Postgres
from critical_path.server.stores.redis import Redis
from critical_path.server.stores.store_check import StoreCheck
from critical_path.server.telemetry.metrics import Metrics

_POSTGRES_WITHIN_S = 2
_PUSHES = "critical_path_pushes"  # Served from Postgres, where every process adds its own count.
_ADD_PUSHES = """
INSERT INTO push_counts AS kept SELECT * FROM unnest($1::text[], $2::bigint[]) ORDER BY 1
ON CONFLICT (outcome) DO UPDATE SET pushes = kept.pushes + excluded.pushes
"""


@dataclass(frozen=True)
class _Collected:
    families: list[Metric]

    def collect(self) -> Iterable[Metric]:
        return self.families


async def scrape(postgres: Postgres, redis: Redis, clock: Clock, settings: Settings, metrics: Metrics) -> Response:
    """Gives the metrics, in Prometheus's text format."""
    stored, postgres_state, redis_state = await asyncio.gather(
        _stored(postgres, clock, settings), StoreCheck(postgres).state(), StoreCheck(redis).state()
    )
    takes_writes = {"postgres": postgres_state == "up", "redis": redis_state == "up"}
    stores = [
        GaugeMetricFamily("critical_path_postgres_up", "Whether Postgres answered this scrape.", bool(stored)),
        _gauge("takes_writes", "Whether each store takes writes, as /readyz says.", "store", takes_writes),
    ]
    body = generate_latest(_Collected([*_of_this_node(metrics), *stored, *stores]))
    return Response(body, headers={"cache-control": "no-store"}, media_type=CONTENT_TYPE_PLAIN_0_0_4)


async def _stored(postgres: Postgres, clock: Clock, settings: Settings) -> list[Metric]:
    try:
        async with asyncio.timeout(_POSTGRES_WITHIN_S):
            stored = [*await _from_postgres(postgres, clock), await _of_the_jobs(postgres, clock, settings)]
            return stored + (await _of_the_webhook(postgres, clock, settings) if settings.webhook_url else [])
    except (StoreDownError, TimeoutError):
        return []  # Left out, not zero: an outage must not read as good news.


def _of_this_node(metrics: Metrics) -> list[Metric]:
    registry = metrics.registry
    if "PROMETHEUS_MULTIPROC_DIR" in os.environ:
        registry = CollectorRegistry()
        MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return [family for family in registry.collect() if family.name != _PUSHES]


async def _from_postgres(postgres: Postgres, clock: Clock) -> list[Metric]:
    recent, waiting = await recent_wins(postgres, clock), await waiting_wins(postgres, clock)
    overdue = sum(win.overdue for win in waiting)
    raised = {incident["alert"] for incident in await open_incidents(postgres)}
    lag = {"0.5": recent.lag_p50_s, "0.95": recent.lag_p95_s}
    verdict = {"0.95": recent.verdict_p95_ms and recent.verdict_p95_ms / 1000}
    unconfirmed = {"false": len(waiting) - overdue, "true": overdue}
    fallbacks = await fallback_uses(postgres)
    pushes = CounterMetricFamily(_PUSHES, "Reminders handed to push services, by outcome.", labels=["outcome"])
    for outcome, count in ({"sent": 0} | await _push_counts(postgres)).items():
        pushes.add_metric([outcome], count)
    return [
        pushes,
        _gauge("reconciliation_lag_seconds", "From a device's verdict to the completion.", "quantile", lag),
        _gauge("verdict_seconds", "From the last tap to the device's verdict.", "quantile", verdict),
        _gauge("unconfirmed_wins", "Wins that devices granted, with no completion yet.", "overdue", unconfirmed),
        _gauge("alert_open", "Whether each alert has an incident.", "alert", {name: name in raised for name in ALERTS}),
        CounterMetricFamily("critical_path_fallback_uses", "Boards taken from the fallback pool.", fallbacks),
    ]


async def _of_the_jobs(postgres: Postgres, clock: Clock, settings: Settings) -> Metric:
    """A job that ran once and was then switched off has not stalled."""
    is_on = {"webhook": settings.webhook_url, "posthog": settings.posthog_key}
    ages = {name: age for name, age in (await job_ages(postgres, clock)).items() if is_on.get(name, True)}
    return _gauge("job_age_seconds", "The time since each job last finished.", "name", ages)


async def _of_the_webhook(postgres: Postgres, clock: Clock, settings: Settings) -> list[Metric]:
    status = await status_of(postgres, clock, settings)
    events, oldest_s = status["backlog"], status["oldest_s"]
    states = {state: state == status["state"] for state in get_args(State)}
    return [
        _gauge("webhook_state", "1 for the webhook's state. A 410 stops it, and a 429 pauses it.", "state", states),
        GaugeMetricFamily("critical_path_webhook_backlog", "Events that the host's receiver has not taken.", events),
        GaugeMetricFamily("critical_path_webhook_oldest_seconds", "The age of the oldest of them.", oldest_s),
    ]


def _gauge(name: str, meaning: str, label: str, values: Mapping[str, float | None]) -> Metric:
    family = GaugeMetricFamily(f"critical_path_{name}", meaning, labels=[label])
    for key, value in values.items():
        if value is not None:
            family.add_metric([key], value)
    return family


async def share_push_counts(postgres: Postgres, metrics: Metrics, shared: Counter[str]) -> None:
    """Adds this process's new pushes to the game's count, since a `worker` has no `/metrics` of its own."""
    samples = (sample for family in metrics.pushes.collect() for sample in family.samples)
    counted = Counter({each.labels["outcome"]: int(each.value) for each in samples if each.name.endswith("_total")})
    if fresh := counted - shared:
        await postgres.execute(_ADD_PUSHES, list(fresh), list(fresh.values()))
        shared.update(fresh)


async def _push_counts(postgres: Postgres) -> dict[str, int]:
    return {row[0]: row[1] for row in await postgres.fetch("SELECT outcome, pushes FROM push_counts")}
