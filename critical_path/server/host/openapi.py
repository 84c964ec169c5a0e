"""`/openapi.json`, made from the routes themselves and the types that check their requests."""

import inspect
import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Annotated, TypedDict, get_args, get_origin

from starlette.requests import Request
from starlette.routing import BaseRoute

from critical_path.protocol.limits import PROTOCOL
from critical_path.server.accounts.sessions import COOKIE, PLAYER_HEADER, TOKEN_HEADER
from critical_path.server.config.settings import Settings
from critical_path.server.host.json_schema import Schema, Schemas
from critical_path.server.http.api import JsonRoute, api
from critical_path.server.http.fields import DayText

_SCHEMES = {
    "session": {"type": "http", "scheme": "bearer", "description": "The `token` of a sign-in."},
    "sessionHeader": {"type": "apiKey", "in": "header", "name": TOKEN_HEADER},
    "sessionCookie": {"type": "apiKey", "in": "cookie", "name": COOKIE},
    "hostKey": {"type": "http", "scheme": "bearer", "description": "One of CRITICAL_PATH_HOST_KEYS."},
    "opsToken": {"type": "http", "scheme": "bearer", "description": "An operator's token."},
}
_PLAYERS_SCHEMES = ("session", "sessionHeader", "sessionCookie")
_OPEN_TO_ALL = re.compile(
    r"/(healthz|readyz|openapi\.json|api/errors|api/auth/(handoff|register|login|recover|logout))"
)
_NOT_JSON = ("/metrics",)
_PLAYER_SHOWN = {
    "name": PLAYER_HEADER,
    "in": "header",
    "description": "The ID of the player whom the caller expects. Another's session gets 409 `wrong_player`.",
    "schema": {"type": "string"},
}


class Cause(TypedDict):
    code: str
    message: str


class Refusal(TypedDict):
    error: Cause


def routes(settings: Settings, served: Iterable[BaseRoute]) -> list[BaseRoute]:
    async def read(_request: Request) -> dict[str, object]:
        return document()

    own = api({"GET /openapi.json": read})
    described = [route for route in (*served, *own) if isinstance(route, JsonRoute) and route.path not in _NOT_JSON]
    document = cache(lambda: _document(settings, described))
    return own


def _document(settings: Settings, described: list[JsonRoute]) -> dict[str, object]:
    schemas = Schemas()
    paths: dict[str, dict[str, Schema]] = {}
    # Bodies first, since msgspec chooses their names, and an answer's can give way.
    bodies = {route.name: schemas.taken(route.body_type) for route in described if route.body_type}
    for route in described:
        operation = _operation(route, schemas)
        if route.name in bodies:
            operation["requestBody"] = {"required": True, "content": _json(bodies[route.name])}
        paths.setdefault(route.path, {})[route.name.split()[0].lower()] = operation
    return {
        "openapi": "3.1.0",
        "info": {"title": settings.name, "version": str(PROTOCOL)},
        "servers": [{"url": settings.base_path or "/"}],
        "paths": paths,
        "components": {"schemas": schemas.named, "securitySchemes": _SCHEMES},
    }


def _operation(route: JsonRoute, schemas: Schemas) -> Schema:
    schemes = _schemes_of(route.path)
    answer = {"description": "The answer.", "content": _json(schemas.given(_answer_type(route)))}
    refusal = {"description": "A refusal. `code` names the cause.", "content": _json(schemas.given(Refusal))}
    return {
        "operationId": "_".join(re.findall(r"[a-z]+", route.name.lower().replace("/api/", "/"))),
        "security": [{scheme: []} for scheme in schemes],
        "parameters": [*_parameters(route, schemas), *([_PLAYER_SHOWN] if schemes == _PLAYERS_SCHEMES else [])],
        "responses": {"200": answer, "4XX": refusal, "5XX": answer if route.path == "/readyz" else refusal},
    }


def _schemes_of(path: str) -> tuple[str, ...]:
    if path.startswith("/api/host/"):
        return ("hostKey",)
    if path.startswith("/api/ops/"):
        return ("opsToken",)
    return () if _OPEN_TO_ALL.fullmatch(path) else _PLAYERS_SCHEMES


def _parameters(route: JsonRoute, schemas: Schemas) -> Iterator[Schema]:
    for name in route.param_convertors:
        schema = schemas.taken(DayText) if name == "day" else {"type": "string", "minLength": 1}
        yield {"name": name, "in": "path", "required": True, "schema": schema}
    if route.query_type:
        query = schemas.fields(route.query_type)
        for name, schema in query["properties"].items():
            yield {"name": name, "in": "query", "required": name in query["required"], "schema": schema}


def _answer_type(route: JsonRoute) -> object:
    """A handler that builds its own response names the type as `Annotated[Response, Answer]`."""
    kind = inspect.signature(route.handler).return_annotation
    return get_args(kind)[1] if get_origin(kind) is Annotated else kind


def _json(schema: Schema) -> Schema:
    return {"application/json": {"schema": schema}}
