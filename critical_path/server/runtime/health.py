"""`/healthz` and `/readyz`, and the watch on the event loop."""

import asyncio
import time
from functools import partial
from typing import Annotated, Literal, TypedDict

from starlette.responses import Response
from starlette.routing import BaseRoute

from critical_path.server.clock import Clock
from critical_path.server.http.access import ANYONE
from critical_path.server.http.api import api, json_response
from critical_path.server.play.connections import Connections
from critical_path.server.stores.postgres import Postgres
from critical_path.server.stores.redis import Redis
from critical_path.server.stores.store_check import StoreCheck, StoreState
from critical_path.server.telemetry.metrics import Metrics

_LAG_SAMPLE_S = 0.1
_STATUS_BY_STORES_UP = ("down", "degraded", "ok")


class Liveness(TypedDict):
    status: Literal["ok"]


class Readiness(TypedDict):
    status: Literal["ok", "degraded", "down", "draining"]
    postgres: StoreState
    redis: StoreState


def routes(postgres: Postgres, redis: Redis, clock: Clock, connections: Connections) -> list[BaseRoute]:
    ready = partial(_ready, StoreCheck(postgres), StoreCheck(redis), clock, connections)
    return api(ANYONE, {"GET /healthz": _alive, "GET /readyz": ready})


async def sample_loop_lag(metrics: Metrics) -> None:
    began = time.perf_counter()
    await asyncio.sleep(_LAG_SAMPLE_S)
    metrics.loop_lag.observe(max(0, time.perf_counter() - began - _LAG_SAMPLE_S))


async def _alive() -> Liveness:
    """Says that the process is running. It touches no store."""
    return {"status": "ok"}


async def _ready(
    postgres: StoreCheck, redis: StoreCheck, clock: Clock, connections: Connections
) -> Annotated[Response, Readiness]:
    """Says whether this node should get traffic: 200 while either store is up, and 503 when neither is or it drains."""
    probes = await asyncio.gather(postgres.state(), redis.state())
    if probes[0] == "up" and not clock.is_set:  # The node started during an outage, and cannot serve without the time.
        await clock.sync()
    status = "draining" if connections.draining else _STATUS_BY_STORES_UP[probes.count("up")]
    body = {"status": status, "postgres": probes[0], "redis": probes[1]}
    return json_response(body, 200 if status in ("ok", "degraded") else 503)
