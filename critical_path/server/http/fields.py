"""Checks data from outside against a type. msgspec does the checking, and its message names the field."""

import json
import re
from datetime import date
from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta

from critical_path.server.clock import DAY_PATTERN, read_day
from critical_path.server.errors import bad_request

_T = TypeVar("_T")

SURROGATES = r"\ud800-\udfff"  # JSON can carry half of a surrogate pair, which UTF-8 cannot hold.
Text = Annotated[str, Meta(pattern=rf"^[^\x00{SURROGATES}]*$")]  # Safe to hash, and to store in Postgres.
DayText = Annotated[str, Meta(pattern=DAY_PATTERN, description="A date such as 2027-05-15.")]


def read_fields(fields: object, kind: type[_T], *, strict: bool = True) -> _T:
    """Raises a 400. Without `strict`, a number may come as text, as it does in a query."""
    try:
        return msgspec.convert(fields, kind, strict=strict)
    except msgspec.ValidationError as error:
        raise bad_request(str(error)) from None
    except UnicodeEncodeError:
        # msgspec can fail on half of a surrogate pair before it has named the field. It does name one that has a NUL.
        text = re.sub(f"[{SURROGATES}]", r"\\u0000", json.dumps(fields, ensure_ascii=False))
        return read_fields(json.loads(text), kind, strict=strict)


def checked_day(name: str, text: str) -> date:
    if (day := read_day(text)) is None:
        raise bad_request(f"{name} must be a date such as 2027-05-15.")
    return day
