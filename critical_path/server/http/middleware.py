"""What every request passes through first: the game's path is taken off, and the request is counted and timed."""

import time

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from critical_path.server.telemetry.metrics import Metrics


def without_base(path: str, base_path: str) -> str:
    """The game's own path for one that a proxy may or may not have stripped."""
    return path.removeprefix(base_path) if path.startswith(f"{base_path}/") else path


class StripBasePath:
    def __init__(self, app: ASGIApp, base_path: str) -> None:
        self._app = app
        self._base_path = base_path

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["path"].startswith(f"{self._base_path}/"):
            scope["path"] = without_base(scope["path"], self._base_path)
            scope["raw_path"] = scope["raw_path"].removeprefix(self._base_path.encode())
        await self._app(scope, receive, send)


class CountRequests:
    def __init__(self, app: ASGIApp, metrics: Metrics) -> None:
        self._app = app
        self._metrics = metrics

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        began = time.perf_counter()
        status = 500  # Unless an answer passes here. That of a crash is sent further out.

        async def send_answer(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            await self._app(scope, receive, send_answer)
        finally:
            route = _route_of(scope)
            self._metrics.http_requests.labels(route, status).inc()
            self._metrics.http_latency.labels(route).observe(time.perf_counter() - began)


def _route_of(scope: Scope) -> str:
    """The route's pattern, never the request's own path, so that no client can add to the labels."""
    route = scope.get("route")
    return f"{scope['method']} {route.path}" if route and scope["method"] in route.methods else "other"
