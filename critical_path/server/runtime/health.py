"""`/healthz` and `/readyz`, and the watch on the event loop."""

import asyncio
import time
from collections.abc import Awaitable

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute

from critical_path.server.core.errors import StoreDownError
from critical_path.server.core.http import api, json_response
from critical_path.server.services import Services

_PROBE_WITHIN_S = 1.5
_LAG_SAMPLE_S = 0.1


def routes(services: Services) -> list[BaseRoute]:
    return api(services, {"GET /healthz": _alive, "GET /readyz": _ready})


async def sample_loop_lag(services: Services) -> None:
    began = time.perf_counter()
    await asyncio.sleep(_LAG_SAMPLE_S)
    services.metrics.loop_lag.observe(max(0, time.perf_counter() - began - _LAG_SAMPLE_S))


async def _alive(_services: Services, _request: Request) -> dict[str, object]:
    return {"status": "ok"}


async def _ready(services: Services, _request: Request) -> Response:
    """Each probe is a write that changes nothing, since a store that is read-only or full serves no game."""
    postgres, redis = await asyncio.gather(
        _probe(services.postgres.execute("DELETE FROM migrations WHERE false", timeout=_PROBE_WITHIN_S)),
        _probe(services.redis.call("SET", "cp1:never-set", "", "XX", timeout=_PROBE_WITHIN_S)),
    )
    status = "draining" if services.roster.draining else ("down", "degraded", "ok")[(postgres, redis).count("up")]
    return json_response(
        {"status": status, "postgres": postgres, "redis": redis}, 200 if status in ("ok", "degraded") else 503
    )


async def _probe(call: Awaitable[object]) -> str:
    try:
        await call
    except StoreDownError:
        return "down"
    return "up"
