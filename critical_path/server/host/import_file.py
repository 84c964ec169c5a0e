"""Reads the past days in an import's file, and names each row that it cannot use."""

import io
from collections.abc import Callable, Iterable, Iterator
from datetime import date
from typing import NamedTuple

from critical_path.server.config.files import as_text
from critical_path.server.host.import_formats import field_key, rows_of
from critical_path.server.host.import_values import DayOrder, read_day, read_elapsed_ms, read_sub, shown

_FIELDS = {field_key(name): name for name in ("sub", "day", "elapsed_ms")}
_MOST_IGNORED = 10


class PastDay(NamedTuple):
    sub: str
    day: date
    elapsed_ms: int | None
    where: str  # Such as "line 7", or "item 7" in a JSON array.


class ImportFile:
    """Iterate once. `complain` is told of each bad row, and `newest` is the latest day that is not in the future."""

    def __init__(
        self,
        file: io.BufferedReader,
        newest: date,
        complain: Callable[[str, str], None],
        day_order: DayOrder | None = None,
    ) -> None:
        self._text = as_text(file)
        self._newest = newest
        self._complain = complain
        self._day_order = day_order
        self._unit = "line"
        self.bad_lines = 0
        self.lines_above = 0
        self.ignored_fields: set[str] = set()

    def __iter__(self) -> Iterator[PastDay]:
        rows, self._unit, delimiter, self.lines_above = rows_of(self._text, self._skip)
        for number, fields in rows:
            try:
                yield self._read(number, self._known(fields), delimiter)
            except ValueError as error:
                self._skip(number, str(error))

    def complain(self, where: str, cause: str) -> None:
        self.bad_lines += 1
        self._complain(where, cause)

    def _skip(self, number: int, cause: str) -> None:
        self.complain(f"{self._unit} {number}", cause)

    def _known(self, fields: Iterable[tuple[str, object]]) -> dict[str, object]:
        known: dict[str, object] = {}
        for given_name, given in fields:
            if name := _FIELDS.get(field_key(given_name)):
                value = _unwrapped(given)
                if (earlier := known.setdefault(name, value)) is not value and earlier != value:
                    raise ValueError(f"It gives {name} twice, as {shown(earlier)} and {shown(value)}.")
            elif given_name.strip() and len(self.ignored_fields) < _MOST_IGNORED:
                self.ignored_fields.add(given_name)
        return known

    def _read(self, number: int, fields: dict[str, object], delimiter: str | None) -> PastDay:
        if missing := [name for name in ("sub", "day") if name not in fields]:
            raise ValueError(f"It has no {' and no '.join(missing)}.")
        sub = read_sub(fields["sub"], from_csv=delimiter is not None)
        if (day := read_day(fields["day"], self._day_order)) > self._newest:
            raise ValueError(f"{day} is in the future. The newest board is that of {self._newest}.")
        elapsed_ms = read_elapsed_ms(fields.get("elapsed_ms"), comma_separated=delimiter == ",")
        return PastDay(sub, day, elapsed_ms, f"{self._unit} {number}")


def _unwrapped(value: object) -> object:
    """MongoDB writes a value with its type, as in {"$date": "2027-05-15T00:00:00Z"}."""
    match value:
        case (("$date" | "$oid" | "$numberInt" | "$numberLong", inner),):
            return inner
    return value
