"""Reads a file of Net IDs, however it was saved, a line at a time."""

import codecs
import io
import re
from collections.abc import Iterator
from pathlib import Path

from critical_path.server.core.errors import StartupError

_LINE_LIMIT = 8_192  # Past the longest text that the engine reads, so a line cut here is still refused.
_BLANK = re.compile(r'[\s,;"\ufeff\u200b\x1a]{0,4096}')  # A spreadsheet's empty row and DOS's end mark count too.
_BOMS = (  # UTF-32 first, because its mark begins with UTF-16's.
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
)
_AS_WINDOWS_1252 = "critical-path-windows-1252"


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    """Bytes that are not Unicode most likely come from an old Windows editor: a × or a no-break space."""
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error(_AS_WINDOWS_1252, _as_windows_1252)


def numbered_lines(name: str) -> Iterator[tuple[int, str]]:
    """The lines that are not blank, as they arrive. The name `-` is standard input."""
    return ((number, line) for number, line in enumerate(_lines(name), 1) if not _BLANK.fullmatch(line))


def _lines(name: str) -> Iterator[str]:
    try:
        with open(0, "rb", closefd=False) if name == "-" else Path(name).open("rb") as file:
            text = io.TextIOWrapper(file, _encoding(file.peek(4)), errors=_AS_WINDOWS_1252)
            while line := text.readline(_LINE_LIMIT):
                yield line
                while line and not line.endswith("\n"):  # The rest of an overlong line.
                    line = text.readline(_LINE_LIMIT)
    except OSError as error:
        raise StartupError(f"Cannot read {'standard input' if name == '-' else name}: {error.strerror}.") from None


def _encoding(start: bytes) -> str:
    for marks, encoding in _BOMS:
        if start.startswith(marks):
            return encoding
    # With no mark, UTF-16 shows as a zero byte beside every ASCII one.
    zeros = [byte == 0 for byte in start[:4]]
    if zeros == [False, True, False, True]:
        return "utf-16-le"
    return "utf-16-be" if zeros == [True, False, True, False] else "utf-8-sig"
