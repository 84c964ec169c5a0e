"""Reads the plain SQL that pg_dump writes, as a series of entries. Pure."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

_HEADING = re.compile(rb"-- (?:Data for )?Name: (.*?); Type: ([A-Z ]+); Schema: (.*?); Owner: .*")
_COPY = re.compile(rb"COPY .* FROM stdin;\n")
_END_OF_ROWS = b"\\.\n"
_LAST_WORDS = b"-- PostgreSQL database dump complete\n"
# Only the newest releases of psql know these.
_PSQL_GUARDS = (b"\\restrict ", b"\\unrestrict ")


class CutShortError(ValueError):
    """The text ends before the dump does."""


@dataclass
class Entry:
    """One object, or one table's rows. The settings that open a dump are an entry with no kind."""

    name: str = ""
    kind: str = ""
    schema: str = ""
    lines: list[bytes] = field(default_factory=list)  # From its heading on. Rows follow the last, which is a COPY.
    rows: Iterator[bytes] | None = None  # To be read before the next entry, or not at all.

    def text(self) -> Iterator[bytes]:
        yield from self.lines
        if self.rows:
            yield from self.rows
            yield _END_OF_ROWS


def entries(dump: Iterable[bytes]) -> Iterator[Entry]:
    lines, entry, whole = iter(dump), Entry(), False
    for line in lines:
        if heading := _HEADING.match(line):
            yield entry
            name, kind, schema = (part.decode() for part in heading.groups())
            entry = Entry(name, kind, schema)
        if not line.startswith(_PSQL_GUARDS):
            entry.lines.append(line)
        if entry.kind == "TABLE DATA" and _COPY.fullmatch(line):
            entry.rows = _rows(lines)
            yield entry
            for _unread in entry.rows:
                pass
            entry = Entry(entry.name, entry.kind, entry.schema)
        whole = whole or line == _LAST_WORDS
    if not whole:
        raise CutShortError
    yield entry


def _rows(lines: Iterator[bytes]) -> Iterator[bytes]:
    for line in lines:
        if line == _END_OF_ROWS:
            return
        yield line
    raise CutShortError
