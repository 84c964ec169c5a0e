"""Reads a file of Net IDs, however it was saved, a line at a time."""

import codecs
import io
import json
import re
from collections.abc import Iterator
from pathlib import Path

from critical_path.lab.net_save import with_saves_read
from critical_path.server.errors import StartupError

_LINE_LIMIT = 8_192  # Past the longest text that the engine reads, so a line cut here is still refused.
_BLANK = re.compile(r'[\s,;"\ufeff\u200b\x1a]{0,4096}')  # A spreadsheet's empty row and DOS's end mark count too.
_AS_WINDOWS_1252 = "critical-path-windows-1252"


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    """Bytes that are not Unicode most likely come from an old Windows editor: a × or a no-break space."""
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error(_AS_WINDOWS_1252, _as_windows_1252)


def numbered_lines(name: str) -> Iterator[tuple[int, str]]:
    """The lines that are not blank, as they arrive. The name `-` is standard input."""
    numbered = enumerate(_lines(name), 1)
    return with_saves_read((number, line) for number, line in numbered if not _BLANK.fullmatch(line))


def _lines(name: str) -> Iterator[str]:
    try:
        with open(0, "rb", closefd=False) if name == "-" else Path(name).open("rb") as file:
            # A Net ID begins in ASCII, as JSON does, so json's rule tells UTF-8, -16 and -32, with a BOM or without.
            text = io.TextIOWrapper(file, json.detect_encoding(file.peek(4)), errors=_AS_WINDOWS_1252)
            while line := text.readline(_LINE_LIMIT):
                yield line
                while line and not line.endswith("\n"):  # The rest of an overlong line.
                    line = text.readline(_LINE_LIMIT)
    except OSError as error:
        raise StartupError(f"Cannot read {'standard input' if name == '-' else name}: {error.strerror}.") from None
