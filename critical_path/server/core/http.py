"""What every JSON route shares: reading a body, refusing, and the guard in front of them all."""

import asyncio
import inspect
import json
from collections.abc import Awaitable, Callable, Mapping
from http import HTTPStatus
from typing import Generic, TypeVar, get_args

import msgspec
from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route
from starlette.types import ASGIApp, Receive, Scope, Send

from critical_path.protocol.limits import MAX_BODY_BYTES
from critical_path.server.core.errors import RefusalError, StoreDownError, bad_request
from critical_path.server.core.fields import read_fields
from critical_path.server.core.settings import Settings

_CLOSING = {"connection": "close"}  # uvicorn hangs up after a 500, so a client must not send it another request.
_BODY_WITHIN_S = 120

_Fields = TypeVar("_Fields", covariant=True)
Handler = Callable[..., Awaitable[Response | Mapping[str, object]]]


class Body(Generic[_Fields]):
    """A request's JSON. It is read only when the handler asks, so that a stranger is refused before it is sent."""

    def __init__(self, request: Request, kind: type[_Fields]) -> None:
        self._request = request
        self._kind = kind

    async def read(self) -> _Fields:
        return read_fields(await _read_json(self._request), self._kind)


def api(handlers: Mapping[str, Handler]) -> list[BaseRoute]:
    """Routes from `{"GET /path": handler}`. A handler takes the request, and perhaps `body: Body[SomeStruct]`."""
    return [JsonRoute(line, handler) for line, handler in handlers.items()]


class JsonRoute(Route):
    def __init__(self, line: str, handler: Handler) -> None:
        self.handler = handler
        body = inspect.signature(handler).parameters.get("body")
        self.body_type: type | None = get_args(body.annotation)[0] if body else None
        method, path = line.split()
        super().__init__(path, self._answer, methods=[method], name=line)

    async def _answer(self, request: Request) -> Response:
        body: list[Body[object]] = [Body(request, self.body_type)] if self.body_type else []
        answer = await self.handler(request, *body)
        return answer if isinstance(answer, Response) else json_response(answer)


def json_response(body: Mapping[str, object], status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    headers = {"cache-control": "no-store", "x-content-type-options": "nosniff", **(headers or {})}
    return Response(msgspec.json.encode(body), status, headers, "application/json")


async def _read_json(request: Request) -> object:
    body = bytearray()
    try:
        async with asyncio.timeout(_BODY_WITHIN_S):
            async for chunk in request.stream():
                body += chunk
                if len(body) > MAX_BODY_BYTES:
                    raise _too_large()
        return json.loads(body)
    except TimeoutError:
        raise RefusalError(408, "too_slow", f"A body must arrive within {_BODY_WITHIN_S} s.", _CLOSING) from None
    except (ValueError, RecursionError, ClientDisconnect):
        raise bad_request("The body is not valid JSON.") from None


def _too_large() -> RefusalError:
    return RefusalError(413, "too_large", f"A body is at most {MAX_BODY_BYTES // 1024} KiB.")


async def answer_error(_request: object, error: Exception) -> Response:
    """Every failure leaves in the protocol's one shape."""
    if isinstance(error, StoreDownError):
        error = RefusalError(503, "store_down", f"{error}. Try again shortly.", {"retry-after": "2"})
    elif isinstance(error, HTTPException):
        status = HTTPStatus(error.status_code)
        error = RefusalError(status, status.name.lower(), f"{status.description}.", error.headers)
    if not isinstance(error, RefusalError):
        error = RefusalError(500, "server_error", "Something went wrong on the server.", _CLOSING)
    return json_response({"error": {"code": error.code, "message": str(error)}}, error.status, error.headers)


def origin_is_allowed(origin: str | None, host: str | None, settings: Settings) -> bool:
    """A request with no Origin is not a browser's. The scheme is left out, since a proxy may have ended TLS."""
    if origin is None:
        return True
    origin = origin.lower()
    if host and origin in (f"http://{host.lower()}", f"https://{host.lower()}"):
        return True
    return bool(origin) and origin in (settings.public_origin, *settings.allowed_origins)


class Guard:
    """Refuses, before any route reads it, a body past the limit or a change asked for by a stranger's page."""

    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app = app
        self._settings = settings

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_change = scope.get("method", "GET") not in ("GET", "HEAD")
        refusal = self._refusal(Headers(scope=scope)) if is_change else None
        app = await answer_error(scope, refusal) if refusal else self._app
        await app(scope, receive, send)

    def _refusal(self, headers: Headers) -> RefusalError | None:
        if not origin_is_allowed(headers.get("origin"), headers.get("host"), self._settings):
            return RefusalError(403, "bad_origin", "This page's origin is not in CRITICAL_PATH_ALLOWED_ORIGINS.")
        if int(headers.get("content-length", 0)) > MAX_BODY_BYTES:
            return _too_large()
        return None
