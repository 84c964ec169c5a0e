"""Checks data from outside against a type. msgspec does the checking, and its message names the field."""

from codecs import BOM_UTF8
from datetime import date
from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta

from critical_path.server.clock import DAY_PATTERN, read_day
from critical_path.server.errors import bad_request

_T = TypeVar("_T")

Text = Annotated[str, Meta(pattern=r"^[^\x00]*$")]  # Postgres cannot store a NUL.
DayText = Annotated[str, Meta(pattern=DAY_PATTERN, description="A date such as 2027-05-15.")]


def read_json(body: bytes, kind: type[_T]) -> _T:
    try:
        return msgspec.json.decode(body.removeprefix(BOM_UTF8), type=kind)
    except msgspec.ValidationError as error:
        raise bad_request(str(error)) from None
    except (ValueError, RecursionError) as error:
        raise bad_request(f"The body is not valid JSON. {error}") from None


def read_fields(fields: object, kind: type[_T], *, strict: bool = True) -> _T:
    """For values that are decoded already. Without `strict`, a number may come as text, as it does in a query."""
    try:
        return msgspec.convert(fields, kind, strict=strict)
    except ValueError as error:
        raise bad_request(str(error)) from None


def checked_day(name: str, text: str) -> date:
    if (day := read_day(text)) is None:
        raise bad_request(f"{name} must be a date such as 2027-05-15.")
    return day
