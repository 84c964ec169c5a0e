"""Reads the JSON Lines of an import, a line at a time."""

import io
import json
from collections.abc import Callable, Iterator
from datetime import date
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from critical_path.engine.events import MAX_MS
from critical_path.server.config.files import SAVE_AS_UTF8, as_text, is_garbled
from critical_path.server.errors import RefusalError, bad_request
from critical_path.server.http.fields import DayText, Text, checked_day, read_fields

LONGEST_LINE = 16_384  # In characters. The longest `sub` fits, even with all of it escaped.
_MOST_IGNORED = 10


class _Line(Struct):
    sub: Annotated[Text, Meta(min_length=1, max_length=512)]
    day: DayText
    # Tools write a column that has gaps as 61000.0.
    elapsed_ms: Annotated[float, Meta(ge=0, le=MAX_MS)] | None = None


class PastDay(NamedTuple):
    sub: str
    day: date
    elapsed_ms: int | None
    where: str  # Its place in the file, such as "line 7".


class ImportFile:
    """Iterate once. A bad line goes to `complain`, with its number."""

    def __init__(self, file: io.BufferedReader, today: date, complain: Callable[[str, str], None]) -> None:
        self._text = as_text(file)
        self._today = today
        self._complain = complain
        self.bad_lines = 0
        self.ignored_fields: set[str] = set()

    def __iter__(self) -> Iterator[PastDay]:
        for number, line in enumerate(self._lines(), 1):
            try:
                if len(line) > LONGEST_LINE:
                    raise bad_request(f"It is longer than {LONGEST_LINE:,} characters.")
                if line := line.lstrip("\ufeff").strip():  # Files that were joined each bring their mark.
                    yield self._read(line, number)
            except RefusalError as refusal:
                self.complain(f"line {number}", str(refusal))

    def complain(self, where: str, cause: str) -> None:
        self.bad_lines += 1
        self._complain(where, cause)

    def _lines(self) -> Iterator[str]:
        """An overlong line is cut just past the limit, and the rest of it is never held."""
        while line := self._text.readline(LONGEST_LINE + 1):
            rest = line
            while rest and not rest.endswith("\n"):
                rest = self._text.readline(LONGEST_LINE)
            yield line.removesuffix("\n")

    def _read(self, line: str, number: int) -> PastDay:
        if is_garbled(line):
            raise bad_request(f"It is not UTF-8 text; {SAVE_AS_UTF8}.")
        try:
            fields = json.loads(line)
        except (ValueError, RecursionError):
            fields = None
        if not isinstance(fields, dict):
            raise bad_request('It must be one JSON object, such as {"sub": "user-42", "day": "2027-05-15"}.')
        given = read_fields(fields, _Line)
        if (day := checked_day("day", given.day)) > self._today:
            raise bad_request(f"{day} is in the future. Today is {self._today}, in UTC.")
        if len(self.ignored_fields) < _MOST_IGNORED:
            self.ignored_fields |= fields.keys() - _Line.__struct_fields__
        return PastDay(given.sub, day, None if given.elapsed_ms is None else int(given.elapsed_ms), f"line {number}")
