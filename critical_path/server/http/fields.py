"""Checks data from outside against a msgspec type, and says in a sentence which field is wrong."""

import json
import re
from datetime import date
from typing import Annotated, TypeVar, cast

import msgspec
from msgspec import Meta, inspect

from critical_path.server.clock import DAY_PATTERN, read_day
from critical_path.server.errors import bad_request

_T = TypeVar("_T")

_ONLY_TEXT = r"^[^\u0000\ud800-\udfff]*$"
Text = Annotated[str, Meta(pattern=_ONLY_TEXT)]  # Safe to encode, hash and store.
DayText = Annotated[str, Meta(pattern=DAY_PATTERN, description="a date such as 2027-05-15")]


def read_fields(fields: object, kind: type[_T], *, strict: bool = True) -> _T:
    """Raises a 400 that names the field, and never repeats what was sent. Unless `strict`, text can be a number."""
    try:
        return msgspec.convert(fields, kind, strict=strict)
    except msgspec.ValidationError as error:
        raise bad_request(_explain(error, kind)) from None
    except UnicodeEncodeError:
        # msgspec trips on a lone surrogate before it names the field. A NUL is no text either, and gets a name.
        text = re.sub(r"[\ud800-\udfff]", r"\\u0000", json.dumps(fields, ensure_ascii=False))
        return read_fields(json.loads(text), kind, strict=strict)


def read_text(name: str, value: str | None) -> str:
    """The same check for one parameter of a path or a query."""
    if value is None or not re.fullmatch(_ONLY_TEXT, value):
        raise bad_request(f"{name} must be text.")
    return value


def checked_day(name: str, text: str) -> date:
    if (day := read_day(text)) is None:
        raise bad_request(f"{name} must be a date such as 2027-05-15.")
    return day


def _explain(error: msgspec.ValidationError, kind: type) -> str:
    if error.__cause__:  # The type's own `__post_init__` has worded it.
        return str(error.__cause__)
    problem, _, path = str(error).partition(" - at `$")
    names = re.findall(r"\.(\w+)", path) + re.findall(r"^Object missing required field `(\w+)`", problem)
    if not names:
        return "The body must be a JSON object."
    if problem.endswith(repr(_ONLY_TEXT)):
        return f"{names[-1]} holds a character that is not text."
    expected = inspect.type_info(kind)
    for name in names:
        expected = next(field.type for field in _struct_in(expected).fields if field.encode_name == name)
    return f"{names[-1]} must be {_in_words(expected)}."


def _struct_in(expected: inspect.Type) -> inspect.StructType:
    match expected:
        case inspect.Metadata(type=inner) | inspect.UnionType(types=(inner, _)):
            return _struct_in(inner)
    return cast(inspect.StructType, expected)


def _in_words(expected: inspect.Type) -> str:
    match expected:
        case inspect.Metadata(extra_json_schema={"description": str(description)}):
            return description
        case inspect.UnionType(types=options):
            return ", or ".join(map(_in_words, options))
        case inspect.IntType(ge=low, le=high):
            return f"a whole number from {low} to {high}"
        case inspect.LiteralType(values=choices):
            return f"one of {', '.join(map(str, choices))}"
        case inspect.ListType(max_length=most):
            return f"an array of at most {most}"
        case inspect.StrType(max_length=int(most)):
            return f"a string of at most {most:,} characters"
    words = {inspect.StrType: "a string", inspect.BoolType: "true or false", inspect.NoneType: "null"}
    return words.get(type(expected), "an object")
