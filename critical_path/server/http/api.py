"""The route layer: a JSON route checks its caller, reads its input, runs its handler and answers."""

import inspect
import json
from collections.abc import Awaitable, Callable, Mapping
from contextlib import AbstractAsyncContextManager
from http import HTTPStatus
from typing import Any, TypedDict

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from critical_path.server.errors import BusyError, RefusalError, StoreDownError, bad_request
from critical_path.server.http.access import Access
from critical_path.server.http.fields import read_fields

CLOSING = {"connection": "close"}  # uvicorn hangs up after a 500, so a client must not send it another request.
HELD = "critical_path.held"  # In a request's scope: an exit stack that the guard closes after the answer.

Handler = Callable[..., Awaitable[Response | Mapping[str, object]]]


class Done(TypedDict):
    """An answer with nothing to add."""


def api(access: Access, handlers: Mapping[str, Handler]) -> list[BaseRoute]:
    """Makes routes from `{"GET /path/{name}": handler}`, for the callers whom `access` lets in.

    A handler asks for what it needs by the names of its parameters:

    - `request`;
    - the caller, such as `player`, under the name that `access` gives;
    - `body` and `query`, each annotated with a msgspec Struct;
    - any parameter of the path, annotated with its type.

    Its docstring and its return annotation describe it in `/openapi.json`. A handler that builds its own response is
    annotated `Annotated[Response, TheAnswer]`.
    """
    return [JsonRoute(access, line, handler) for line, handler in handlers.items()]


class JsonRoute(Route):
    def __init__(self, access: Access, line: str, handler: Handler) -> None:
        self.method, path = line.split()
        super().__init__(path, self._answer, methods=[self.method], name=line)
        self.access = access
        self.handler = handler
        wanted = {name: each.annotation for name, each in inspect.signature(handler).parameters.items()}
        if unknown := wanted.keys() - {"request", "body", "query", access.parameter, *self.param_convertors}:
            raise TypeError(f"{line} has nothing to give its handler as {', '.join(sorted(unknown))}.")
        self._wanted = tuple(wanted)
        self.body_type: Any = wanted.get("body")
        self.query_type: Any = wanted.get("query")
        self.path_type = msgspec.defstruct("Path", [(name, wanted.get(name, str)) for name in self.param_convertors])

    async def _answer(self, request: Request) -> Response:
        # The caller is checked first, so that a stranger is refused before any of their body is read.
        given: dict[str | None, object] = {"request": request, self.access.parameter: await self.access.check(request)}
        if self.param_convertors:
            given.update(msgspec.structs.asdict(read_fields(request.path_params, self.path_type, strict=False)).items())
        if self.query_type:
            given["query"] = read_fields(dict(request.query_params), self.query_type, strict=False)
        if self.body_type:
            given["body"] = read_fields(await json_body(request), self.body_type)
        answer = await self.handler(**{name: given[name] for name in self._wanted})
        return answer if isinstance(answer, Response) else json_response(answer)


def json_response(body: Mapping[str, object], status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    headers = {"cache-control": "no-store", "x-content-type-options": "nosniff", **(headers or {})}
    return Response(msgspec.json.encode(body), status, headers, "application/json")


async def json_body(request: Request) -> object:
    """The guard limits the body's size, and how long it may take to arrive."""
    try:
        # `request.body()` would keep the bytes for as long as the route waits for its turn.
        return json.loads(b"".join([chunk async for chunk in request.stream()]))
    except (ValueError, RecursionError, ClientDisconnect):
        raise bad_request("The body is not valid JSON.") from None


async def hold_until_answered(request: HTTPConnection, held: AbstractAsyncContextManager[object]) -> None:
    await request.scope[HELD].enter_async_context(held)


async def answer_error(_request: object, error: Exception) -> Response:
    """Answers any failure as `{"error": {"code", "message"}}`."""
    if isinstance(error, StoreDownError) and not isinstance(error, BusyError):
        error = RefusalError(503, "store_down", f"{error}. Try again shortly.", {"retry-after": "2"})
    elif isinstance(error, HTTPException):
        status = HTTPStatus(error.status_code)
        error = RefusalError(status, status.name.lower(), f"{status.description}.", error.headers)
    if not isinstance(error, RefusalError):
        error = RefusalError(500, "server_error", "Something went wrong on the server.", CLOSING)
    return json_response({"error": {"code": error.code, "message": str(error)}}, error.status, error.headers)
