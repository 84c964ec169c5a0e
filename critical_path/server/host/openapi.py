"""`/openapi.json`, made from the routes themselves: their access, their handlers' docstrings and their types."""

import inspect
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import is_dataclass
from functools import cache
from types import UnionType
from typing import Annotated, Any, TypedDict, Union, get_args, get_origin, get_type_hints, is_typeddict

import msgspec
from starlette.responses import Response
from starlette.routing import BaseRoute

from critical_path import __version__
from critical_path.server.config.settings import Settings
from critical_path.server.http.access import ANYONE
from critical_path.server.http.api import JsonRoute, api
from critical_path.server.http.fields import SURROGATES

Schema = dict[str, Any]

_REFERENCE = "#/components/schemas/{name}"
_NOT_JSON = ("/metrics",)


class Cause(TypedDict):
    code: str
    message: str


class Refusal(TypedDict):
    error: Cause


def routes(settings: Settings, served: Iterable[BaseRoute]) -> list[BaseRoute]:
    async def read() -> Annotated[Response, dict[str, object]]:
        """This document."""
        return Response(encoded(), headers={"cache-control": "no-store"}, media_type="application/json")

    @cache
    def encoded() -> bytes:
        # Most regex engines reject a pattern that names surrogates, since their strings cannot hold one.
        text = msgspec.json.encode(_document(settings, described))
        return text.replace(msgspec.json.encode(SURROGATES).strip(b'"'), b"")

    own = api(ANYONE, {"GET /openapi.json": read})
    described = [route for route in (*served, *own) if isinstance(route, JsonRoute) and route.path not in _NOT_JSON]
    return own


def _document(settings: Settings, described: list[JsonRoute]) -> dict[str, object]:
    with_body = [route for route in described if route.body_type]
    bodies, schemas = msgspec.json.schema_components([each.body_type for each in with_body], ref_template=_REFERENCE)
    for schema in schemas.values():
        _put_defaults_in_words(schema)
    responses = _ResponseSchemas(schemas)
    paths: dict[str, dict[str, Schema]] = {}
    for route in described:
        paths.setdefault(route.path, {})[route.method.lower()] = _operation(route, responses)
    for route, body in zip(with_body, bodies, strict=True):
        paths[route.path][route.method.lower()]["requestBody"] = {"required": True, "content": _json(body)}
    schemes = {name: scheme for route in described for name, scheme in route.access.security_schemes.items()}
    return {
        "openapi": "3.1.0",
        "info": {"title": settings.name, "version": __version__},
        "servers": [{"url": settings.base_path or "/"}],
        "paths": paths,
        "components": {"schemas": schemas, "securitySchemes": schemes},
    }


def _put_defaults_in_words(body: Schema) -> None:
    """openapi-typescript makes a field that has a `default` a required one, so a caller could not leave it out."""
    for field in body.get("properties", {}).values():
        if "default" in field:
            default = msgspec.json.encode(field.pop("default")).decode()
            field["description"] = f"{field.get('description', '')} If it is left out: `{default}`.".lstrip()


def _operation(route: JsonRoute, responses: "_ResponseSchemas") -> Schema:
    docstring = inspect.getdoc(getattr(route.handler, "func", route.handler))  # A `partial` hides its function's.
    returned = inspect.signature(route.handler).return_annotation
    answer_type = get_args(returned)[1] if get_origin(returned) is Annotated else returned
    answer = {"description": "The answer.", "content": _json(responses.of(answer_type))}
    refusal = {"description": "A refusal. `code` names the cause.", "content": _json(responses.of(Refusal))}
    return {
        "operationId": "_".join(re.findall(r"[a-z]+", route.name.lower().replace("/api/", "/"))),
        "description": f"{docstring or ''}\n\nWho may call it: {route.access.who}.",
        "security": [{scheme: []} for scheme in route.access.security_schemes],
        "parameters": [
            *_parameters(route.path_type, "path"),
            *(_parameters(route.query_type, "query") if route.query_type else ()),
            *route.access.headers,
        ],
        "responses": {"200": answer, "4XX": refusal, "5XX": answer if route.path == "/readyz" else refusal},
    }


def _parameters(struct: type, place: str) -> Iterator[Schema]:
    fields = msgspec.json.schema(struct)["$defs"][struct.__name__]
    for name, schema in fields["properties"].items():
        yield {"name": name, "in": place, "required": name in fields["required"], "schema": schema}


def _json(schema: Schema) -> Schema:
    return {"application/json": {"schema": schema}}


class _ResponseSchemas:
    """Describes answers, and adds each named type to `schemas`.

    msgspec describes only the types that it could decode. That leaves out a union of TypedDicts or of tuples, such as
    a comparison or an event, and anything that holds one. So this follows the containers, and msgspec does the rest.
    """

    def __init__(self, schemas: dict[str, Schema]) -> None:
        self._schemas = schemas
        self._names: dict[type, str] = {}

    def of(self, kind: Any) -> Schema:
        origin, inner = get_origin(kind), get_args(kind)
        if is_typeddict(kind) or is_dataclass(kind):
            return {"$ref": _REFERENCE.format(name=self._names.get(kind) or self._add(kind))}
        if origin in (Union, UnionType):
            return {"anyOf": [self.of(each) for each in inner]}
        if origin is tuple and ... not in inner:
            # `prefixItems` would also say which item is where, but schemathesis fails on it in an answer.
            items = {"anyOf": [self.of(each) for each in dict.fromkeys(inner)]}
            return {"type": "array", "items": items, "minItems": len(inner)}
        if origin in (dict, Mapping):
            return {"type": "object", "additionalProperties": self.of(inner[1])}
        if origin in (list, tuple, Sequence):
            return {"type": "array", "items": self.of(inner[0])}
        if kind is bytes:
            return {"type": "string", "pattern": "^([0-9a-f]{2})*$"}
        return {} if kind is object else msgspec.json.schema(kind)

    def _add(self, kind: Any) -> str:
        name: str = kind.__name__
        if name in self._schemas:  # Two features may each have a type of this name.
            name = "".join(kind.__module__.title().split(".")[-2:]) + name
        self._names[kind] = name
        schema = self._schemas[name] = {"title": name, "type": "object"}
        fields = {field: self.of(each) for field, each in get_type_hints(kind).items()}
        required = [field for field in fields if field in getattr(kind, "__required_keys__", fields)]
        self._schemas[name] = {**schema, "properties": fields, "required": required}
        return name
