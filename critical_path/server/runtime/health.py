"""`/healthz` and `/readyz`, and the watch on the event loop."""

import asyncio
import time
from collections.abc import Awaitable
from functools import partial

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute

from critical_path.server.core.errors import StoreDownError
from critical_path.server.core.http import api, json_response
from critical_path.server.core.metrics import Metrics
from critical_path.server.core.postgres import Postgres
from critical_path.server.core.redis import Redis
from critical_path.server.play.connections import Connections

_PROBE_WITHIN_S = 1.5
_LAG_SAMPLE_S = 0.1
_STATUS_BY_STORES_UP = ("down", "degraded", "ok")


def routes(postgres: Postgres, redis: Redis, connections: Connections) -> list[BaseRoute]:
    return api({"GET /healthz": _alive, "GET /readyz": partial(_ready, postgres, redis, connections)})


async def sample_loop_lag(metrics: Metrics) -> None:
    began = time.perf_counter()
    await asyncio.sleep(_LAG_SAMPLE_S)
    metrics.loop_lag.observe(max(0, time.perf_counter() - began - _LAG_SAMPLE_S))


async def _alive(_request: Request) -> dict[str, object]:
    return {"status": "ok"}


async def _ready(postgres: Postgres, redis: Redis, connections: Connections, _request: Request) -> Response:
    """Each probe is a write that changes nothing, since a store that is read-only or full serves no game."""
    probes = await asyncio.gather(
        _probe(postgres.execute("DELETE FROM migrations WHERE false", timeout=_PROBE_WITHIN_S)),
        _probe(redis.call("SET", "cp1:never-set", "", "XX", timeout=_PROBE_WITHIN_S)),
    )
    status = "draining" if connections.draining else _STATUS_BY_STORES_UP[probes.count("up")]
    body = {"status": status, "postgres": probes[0], "redis": probes[1]}
    return json_response(body, 200 if status in ("ok", "degraded") else 503)


async def _probe(call: Awaitable[object]) -> str:
    try:
        await call
    except StoreDownError:
        return "down"
    return "up"
