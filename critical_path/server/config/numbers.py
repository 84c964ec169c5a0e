"""Reads a number in a range from text: a flag, a setting or a part of an address."""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

_Number = TypeVar("_Number", int, float)
_MOST_QUOTED = 40


def read_whole_number(text: str, low: int, high: int) -> int:
    """Raises ValueError, with a message that is meant to follow the name of the flag, setting or field."""
    return _read(text, int, "a whole number", low, high)


def read_number(text: str, low: float, high: float) -> float:
    """The same for a number that may have a fraction."""
    return _read(text, float, "a number", low, high)


def _read(text: str, parse: Callable[[str], _Number], wanted: str, low: _Number, high: _Number) -> _Number:
    with suppress(ValueError):
        number = parse(text)
        if low <= number <= high:
            return number
    raise ValueError(f"must be {wanted} from {low} to {high}, not {text[:_MOST_QUOTED]!r}")
