"""`/healthz` and `/readyz`, and the watch on the event loop."""

import asyncio
import time
from functools import partial

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute

from critical_path.server.core.errors import StoreDownError
from critical_path.server.core.http import api, json_response
from critical_path.server.core.metrics import Metrics
from critical_path.server.core.outage import StoreBusyError
from critical_path.server.core.postgres import Postgres
from critical_path.server.core.redis import Redis
from critical_path.server.play.connections import Connections

_PROBE_WITHIN_S = 1.5
_LAG_SAMPLE_S = 0.1
_STATUS_BY_STORES_UP = ("down", "degraded", "ok")


def routes(postgres: Postgres, redis: Redis, connections: Connections) -> list[BaseRoute]:
    return api({"GET /healthz": _alive, "GET /readyz": partial(_ready, _Check(postgres), _Check(redis), connections)})


async def sample_loop_lag(metrics: Metrics) -> None:
    began = time.perf_counter()
    await asyncio.sleep(_LAG_SAMPLE_S)
    metrics.loop_lag.observe(max(0, time.perf_counter() - began - _LAG_SAMPLE_S))


async def _alive(_request: Request) -> dict[str, object]:
    return {"status": "ok"}


class _Check:
    """Whether a store takes writes. Requests that come together share one probe, since anyone may send them."""

    def __init__(self, store: Postgres | Redis) -> None:
        self._store = store
        self._probing: asyncio.Task[str] | None = None

    async def state(self) -> str:
        if self._probing is None or self._probing.done():
            self._probing = asyncio.create_task(self._probe())
        return await asyncio.shield(self._probing)

    async def _probe(self) -> str:
        try:
            await self._store.probe(_PROBE_WITHIN_S)
        except StoreBusyError:
            return "down" if self._store.outages.under_way else "up"
        except StoreDownError:
            return "down"
        return "up"


async def _ready(postgres: _Check, redis: _Check, connections: Connections, _request: Request) -> Response:
    probes = await asyncio.gather(postgres.state(), redis.state())
    status = "draining" if connections.draining else _STATUS_BY_STORES_UP[probes.count("up")]
    body = {"status": status, "postgres": probes[0], "redis": probes[1]}
    return json_response(body, 200 if status in ("ok", "degraded") else 503)
