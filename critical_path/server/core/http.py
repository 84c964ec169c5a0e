"""What every JSON route shares: reading a body, refusing, and the guard in front of them all."""

import asyncio
import json
from collections.abc import Awaitable, Callable, Mapping
from http import HTTPStatus
from typing import Any, TypeVar

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import BaseRoute, Route
from starlette.types import ASGIApp, Receive, Scope, Send

from critical_path.protocol.limits import MAX_BODY_BYTES
from critical_path.server.core import origins
from critical_path.server.core.errors import RefusalError, StoreDownError
from critical_path.server.core.settings import Settings

_CLOSING = {"connection": "close"}  # uvicorn hangs up after a 500, so a client must not send it another request.
_BODY_WITHIN_S = 120

_Context = TypeVar("_Context")
Handler = Callable[[_Context, Request], Awaitable[Response | Mapping[str, object]]]


def api(context: _Context, handlers: Mapping[str, Handler[_Context]]) -> list[BaseRoute]:
    """Routes from `{"GET /path": handler}`. A handler takes the context and the request, and may give a mapping."""

    def route(line: str, handler: Handler[_Context]) -> Route:
        async def endpoint(request: Request) -> Response:
            answer = await handler(context, request)
            return answer if isinstance(answer, Response) else json_response(answer)

        method, path = line.split()
        return Route(path, endpoint, methods=[method], name=line)

    return [route(line, handler) for line, handler in handlers.items()]


def json_response(body: Mapping[str, object], status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    return JSONResponse(
        body, status, {"cache-control": "no-store", "x-content-type-options": "nosniff", **(headers or {})}
    )


async def read_json(request: Request) -> dict[str, Any]:
    body = bytearray()
    try:
        async with asyncio.timeout(_BODY_WITHIN_S):
            async for chunk in request.stream():
                body += chunk
                if len(body) > MAX_BODY_BYTES:
                    raise _too_large()
        fields = json.loads(body)
    except TimeoutError:
        raise RefusalError(408, "too_slow", f"A body must arrive within {_BODY_WITHIN_S} s.", _CLOSING) from None
    except (ValueError, RecursionError, ClientDisconnect):
        raise bad_request("The body is not valid JSON.") from None
    if not isinstance(fields, dict):
        raise bad_request("The body must be a JSON object.")
    return fields


def text_field(fields: Mapping[str, object], name: str) -> str:
    """A string that is safe to encode, hash and store."""
    value = fields.get(name)
    if not isinstance(value, str):
        raise bad_request(f"{name} must be a string.")
    if "\0" in value or value.encode(errors="replace").decode() != value:
        raise bad_request(f"{name} holds a character that is not text.")
    return value


def int_field(fields: Mapping[str, object], name: str, low: int, high: int) -> int:
    value = fields.get(name)
    if type(value) is not int or not low <= value <= high:
        raise bad_request(f"{name} must be a whole number from {low} to {high}.")
    return value


def bad_request(message: str) -> RefusalError:
    return RefusalError(400, "bad_request", message)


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


class Guard:
    """Refuses, before any route reads it, a body past the limit or a change asked for by a stranger's page."""

    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app = app
        self._settings = settings

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        refusal = self._refusal(Headers(scope=scope)) if scope.get("method", "GET") not in ("GET", "HEAD") else None
        app = await answer_error(scope, refusal) if refusal else self._app
        await app(scope, receive, send)

    def _refusal(self, headers: Headers) -> RefusalError | None:
        if not origins.is_allowed(headers.get("origin"), headers.get("host"), self._settings):
            return RefusalError(403, "bad_origin", "This page's origin is not in CRITICAL_PATH_ALLOWED_ORIGINS.")
        if int(headers.get("content-length", 0)) > MAX_BODY_BYTES:
            return _too_large()
        return None
