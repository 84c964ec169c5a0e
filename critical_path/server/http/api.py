"""What every JSON route shares: reading a body, answering and refusing."""

import inspect
import json
from collections.abc import Awaitable, Callable, Mapping
from contextlib import AbstractAsyncContextManager
from http import HTTPStatus
from typing import Generic, TypedDict, TypeVar, get_args

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from critical_path.server.errors import BusyError, RefusalError, StoreDownError, bad_request
from critical_path.server.http.fields import read_fields

CLOSING = {"connection": "close"}  # uvicorn hangs up after a 500, so a client must not send it another request.
HELD = "critical_path.held"  # In a request's scope: an exit stack that the guard closes after the answer.

_Fields = TypeVar("_Fields", covariant=True)
Handler = Callable[..., Awaitable[Response | Mapping[str, object]]]


class Done(TypedDict):
    """An answer with nothing to add."""


class Body(Generic[_Fields]):
    """A request's JSON. It is read only when the handler asks, so that a stranger is refused before it is sent."""

    def __init__(self, request: Request, kind: type[_Fields]) -> None:
        self._request = request
        self._kind = kind

    async def read(self) -> _Fields:
        return read_fields(await _read_json(self._request), self._kind)


class Query(Generic[_Fields]):
    """The parameters in a request's address, checked as a body is."""

    def __init__(self, request: Request, kind: type[_Fields]) -> None:
        self._request = request
        self._kind = kind

    def read(self) -> _Fields:
        return read_fields(dict(self._request.query_params), self._kind, strict=False)


def api(handlers: Mapping[str, Handler]) -> list[BaseRoute]:
    """Routes from `{"GET /path": handler}`. A handler takes the request, and perhaps a `body: Body[SomeStruct]`
    or a `query: Query[SomeStruct]`.
    """
    return [JsonRoute(line, handler) for line, handler in handlers.items()]


class JsonRoute(Route):
    def __init__(self, line: str, handler: Handler) -> None:
        self.handler = handler
        body = inspect.signature(handler).parameters.get("body")
        self.body_type: type | None = get_args(body.annotation)[0] if body else None
        query = inspect.signature(handler).parameters.get("query")
        self.query_type: type | None = get_args(query.annotation)[0] if query else None
        method, path = line.split()
        super().__init__(path, self._answer, methods=[method], name=line)

    async def _answer(self, request: Request) -> Response:
        body: list[Body[object]] = [Body(request, self.body_type)] if self.body_type else []
        query: list[Query[object]] = [Query(request, self.query_type)] if self.query_type else []
        answer = await self.handler(request, *body, *query)
        return answer if isinstance(answer, Response) else json_response(answer)


def json_response(body: Mapping[str, object], status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    headers = {"cache-control": "no-store", "x-content-type-options": "nosniff", **(headers or {})}
    return Response(msgspec.json.encode(body), status, headers, "application/json")


async def _read_json(request: Request) -> object:
    """The guard bounds the body's size and time."""
    try:
        return json.loads(await request.body())
    except (ValueError, RecursionError, ClientDisconnect):
        raise bad_request("The body is not valid JSON.") from None


async def hold_until_answered(request: HTTPConnection, held: AbstractAsyncContextManager[object]) -> None:
    await request.scope[HELD].enter_async_context(held)


async def answer_error(_request: object, error: Exception) -> Response:
    """Every failure leaves in the protocol's one shape."""
    if isinstance(error, StoreDownError) and not isinstance(error, BusyError):
        error = RefusalError(503, "store_down", f"{error}. Try again shortly.", {"retry-after": "2"})
    elif isinstance(error, HTTPException):
        status = HTTPStatus(error.status_code)
        error = RefusalError(status, status.name.lower(), f"{status.description}.", error.headers)
    if not isinstance(error, RefusalError):
        error = RefusalError(500, "server_error", "Something went wrong on the server.", CLOSING)
    return json_response({"error": {"code": error.code, "message": str(error)}}, error.status, error.headers)
