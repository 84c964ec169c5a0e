"""JSON Schemas of the types that routes take and give."""

from collections.abc import Mapping, Sequence
from dataclasses import is_dataclass
from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin, get_type_hints, is_typeddict

import msgspec

Schema = dict[str, Any]

_REFERENCE = "#/components/schemas/{name}"
_SURROGATES = r"\ud800-\udfff"  # Most regex engines cannot name these, as their strings cannot hold one.


class Schemas:
    """`named` gathers the schemas that the others refer to."""

    def __init__(self) -> None:
        self.named: dict[str, Schema] = {}
        self._names: dict[object, str] = {}

    def taken(self, kind: Any) -> Schema:
        """By msgspec, which also checks the request."""
        (schema,), named = msgspec.json.schema_components([kind], ref_template=_REFERENCE)
        for name, each in named.items():
            self._keep(name, _portable(each))
        return schema

    def fields(self, kind: type[msgspec.Struct]) -> Schema:
        """The same for a flat struct, which gets no name."""
        _, named = msgspec.json.schema_components([kind])
        schema: Schema = _portable(named[kind.__name__])
        return schema

    def given(self, kind: Any) -> Schema:
        """msgspec describes only what it could decode, which leaves out a union of objects. So this walks to it."""
        origin, inner = get_origin(kind), get_args(kind)
        if is_typeddict(kind) or is_dataclass(kind):
            return self._object(kind)
        if origin is Annotated:
            return self.given(inner[0])
        if origin in (Union, UnionType):
            return {"anyOf": [self.given(each) for each in inner]}
        if origin is tuple and ... not in inner:
            # `prefixItems` would also say which is where, but schemathesis, for one, can trip on it in an answer.
            items = {"anyOf": [self.given(each) for each in dict.fromkeys(inner)]}
            return {"type": "array", "items": items, "minItems": len(inner)}
        if origin in (dict, Mapping):
            return {"type": "object", "additionalProperties": self.given(inner[1])}
        if origin in (list, tuple, Sequence):
            return {"type": "array", "items": self.given(inner[0])}
        if kind is bytes:
            return {"type": "string", "pattern": "^([0-9a-f]{2})*$"}
        return {} if kind is object else self.taken(kind)

    def _object(self, kind: Any) -> Schema:
        if kind not in self._names:
            # Two features may each have a type of one name.
            name = kind.__name__
            if name in self.named or name in self._names.values():
                name = "".join(kind.__module__.title().split(".")[-2:]) + name
            self._names[kind] = name
            fields = {field: self.given(each) for field, each in get_type_hints(kind).items()}
            required = [field for field in fields if field in getattr(kind, "__required_keys__", fields)]
            self._keep(name, {"title": name, "type": "object", "properties": fields, "required": required})
        return {"$ref": _REFERENCE.format(name=self._names[kind])}

    def _keep(self, name: str, schema: Schema) -> None:
        if self.named.setdefault(name, schema) != schema:
            raise TypeError(f"Two types of the API are named {name}.")


def _portable(schema: Any) -> Any:
    if isinstance(schema, dict):
        return {key: _portable(value) for key, value in schema.items()}
    if isinstance(schema, list):
        return list(map(_portable, schema))
    return schema.replace(_SURROGATES, "") if isinstance(schema, str) else schema
