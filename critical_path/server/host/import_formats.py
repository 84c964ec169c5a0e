"""Tells an import's format from its first lines, and splits it into rows without ever holding the whole file."""

import csv
import io
import json
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import chain, islice
from typing import NamedTuple

from critical_path.server.config.files import SAVE_AS_UTF8, is_garbled
from critical_path.server.host.import_values import shown

LONGEST_LINE = 16_384  # In characters. The longest `sub` fits, even with all of it escaped.

Skip = Callable[[int, str], None]
Row = tuple[int, Iterable[tuple[str, object]]]  # Its number, and its fields' names and values.

_HEAD_LINES = 30  # A header or an array may come after a title, but within this many lines.
_NOT_AN_OBJECT = 'It must be one JSON object, such as {"sub": "user-42", "day": "2027-05-15"}.'
_JSON = json.JSONDecoder(object_pairs_hook=tuple)  # A dict would hide a name that comes twice.
_GAP = re.compile(r"[\s,\ufeff]+")
# Some tools wrap the array in an object, under the table's name.
_ARRAY_START = re.compile(r'(\{\s*"(?:[^"\\]|\\.)*"\s*:\s*)?\[(?=\s*[{\]])')
_ARRAY_END = re.compile(r"\](\s*\})?")
_DECORATION = re.compile(r"[-+| ]*|\(\d+ rows?( affected)?\)")  # What a database's console adds to a result.


class Rows(NamedTuple):
    rows: Iterator[Row]
    unit: str = "line"  # What a row's number counts.
    delimiter: str | None = None  # Only a CSV has one.
    lines_above: int = 0  # Those before the header or the array, such as a title.


@lru_cache(maxsize=256)
def field_key(name: str) -> str:
    """`Elapsed ms`, `elapsedMs` and `elapsed_ms` name the same field."""
    return re.sub(r"[\s_\ufeff-]", "", name).lower()


def rows_of(text: io.TextIOWrapper, skip: Skip) -> Rows:
    """A row that cannot be read goes to `skip`, with its number."""
    rest = iter(lambda: text.readline(LONGEST_LINE + 1), "")
    head = list(islice(rest, _HEAD_LINES))
    for above, line in enumerate(head):
        ignored = above if "".join(head[:above]).strip("\ufeff \t\n") else 0
        start = "".join(head[above:]).lstrip("\ufeff \t")
        if re.match(r"\{\s*\n", start) or (_ARRAY_START.match(start) and not _is_one_row(line)):
            return Rows(_json_items(chain(head[above:], rest), skip), "item", None, ignored)
        if start.startswith("{"):
            return Rows(_json_lines(_lines(chain(head, rest), skip), skip))
        if delimiter := _delimiter_of_header(line):
            lines = islice(_lines(chain(head, rest), skip), above, None)
            rows = _csv_rows(lines, above, delimiter, skip, is_spaced=f"{delimiter} " in line)
            return Rows(rows, "line", delimiter, ignored)
    start = "".join(head).lstrip("\ufeff").strip()
    if is_garbled(start):
        skip(1, f"The file is not UTF-8 text. Export it as CSV or JSON, and {SAVE_AS_UTF8}.")
    elif start:
        wanted = "JSON Lines, one JSON array of objects, or CSV whose header has the columns sub and day"
        skip(1, f"The file must be {wanted}. It begins {shown(start.splitlines()[0])}.")
    else:
        skip(1, "The file is empty.")
    return Rows(iter(()))


def _delimiter_of_header(line: str) -> str | None:
    """None unless the line is a CSV's header."""
    for delimiter in ",;\t|":
        with suppress(csv.Error):
            if _is_header(next(csv.reader([line.lstrip("\ufeff")], delimiter=delimiter, skipinitialspace=True), [])):
                return delimiter
    return None


def _is_header(names: Iterable[str]) -> bool:
    return {"sub", "day"} <= set(map(field_key, names))


def _is_one_row(line: str) -> bool:
    fields = _json_object(line.lstrip("\ufeff"))
    return fields is not None and _is_header(name for name, _ in fields)


def _lines(pieces: Iterator[str], skip: Skip) -> Iterator[str]:
    """An overlong line is given as an empty one, and is never held whole."""
    for number, line in enumerate(pieces, 1):
        if len(line.removesuffix("\n")) <= LONGEST_LINE:
            yield line.lstrip("\ufeff")  # Files that were joined each bring their byte order mark.
            continue
        skip(number, f"It is longer than {LONGEST_LINE:,} characters.")
        while not next(pieces, "\n").endswith("\n"):
            pass
        yield "\n"


def _json_object(line: str) -> Sequence[tuple[str, object]] | None:
    try:
        fields = _JSON.decode(line.strip().removesuffix(","))
    except (ValueError, RecursionError):
        return None
    return fields if isinstance(fields, tuple) else None


def _json_lines(lines: Iterable[str], skip: Skip) -> Iterator[Row]:
    for number, line in enumerate(lines, 1):
        if (fields := _json_object(line)) is not None:
            yield number, fields
        elif line.strip():
            skip(number, f"It is not UTF-8 text; {SAVE_AS_UTF8}." if is_garbled(line) else _NOT_AN_OBJECT)


def _json_items(pieces: Iterator[str], skip: Skip) -> Iterator[Row]:
    """The objects of an array, however it is laid out, or objects that each take several lines."""
    text, at, number, is_in_array = "", 0, 1, False
    while True:
        if len(text) - at <= LONGEST_LINE:
            text, at = text[at:], 0
            while len(text) < 4 * LONGEST_LINE and (piece := next(pieces, "")):
                text += piece
        if at == len(text):
            break
        if gap := _GAP.match(text, at):
            at = gap.end()
        elif bracket := (_ARRAY_END if is_in_array else _ARRAY_START).match(text, at):
            at, is_in_array = bracket.end(), not is_in_array
        else:
            try:
                item, at = _JSON.raw_decode(text, at)
            except (ValueError, RecursionError):
                skip(number, f"It is not valid JSON, so the rest of the file was not read: {shown(text[at : at + 80])}")
                return
            if isinstance(item, tuple):
                yield number, item
            else:
                skip(number, _NOT_AN_OBJECT)
            number += 1
    if is_in_array:
        skip(number, "The file ends before its array does, so it has probably been cut short.")


def _csv_rows(lines: Iterable[str], above: int, delimiter: str, skip: Skip, *, is_spaced: bool) -> Iterator[Row]:
    """A space after a delimiter is part of the value, unless the header has one too."""
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=is_spaced, strict=True)
    header: list[str] = []
    while True:
        number = above + reader.line_num + 1
        try:
            values = next(reader)
        except StopIteration:
            return
        except csv.Error:
            last = above + reader.line_num
            skip(
                number, "Its quotes do not match." + (f" Nothing was read up to line {last}." if last > number else "")
            )
            continue
        if _is_header(values):  # Files that were joined each bring their header.
            header = values
        elif "".join(values[len(header) :]).strip():
            skip(number, f"It has {len(values)} values, and the header has {len(header)}.")
        elif not _DECORATION.fullmatch("".join(values).strip()):
            yield number, zip(header, values, strict=False)
