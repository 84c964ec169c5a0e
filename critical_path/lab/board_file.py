"""Reads a file of Net IDs a line at a time, as editors and spreadsheets save it."""

import re
from collections.abc import Iterator
from pathlib import Path

from critical_path.lab.net_save import with_saves_read
from critical_path.server.config.files import as_text
from critical_path.server.errors import StartupError

_LINE_LIMIT = 8_192  # Longer than any text that the engine accepts, so a line that is cut here is still refused.
_BLANK = re.compile(r'[\s,;"\ufeff\u200b\x1a]{0,4096}')  # A spreadsheet's empty row and DOS's end mark count too.
# A Net ID is ASCII, so Windows text reads as it is, but for the × that an editor may put in its size, and the no-break
# spaces around it. Those come out as U+FFFD, and their place in the line says what they were.
_WINDOWS_SIZE = re.compile(r"(\d ?)\ufffd( ?\d+ ?:)")


def numbered_lines(name: str) -> Iterator[tuple[int, str]]:
    """The lines that are not blank, as they arrive. The name `-` is standard input. Raises StartupError."""
    numbered = enumerate(map(_without_windows_marks, _lines(name)), 1)
    is_empty = True
    for number, line in with_saves_read(each for each in numbered if not _BLANK.fullmatch(each[1])):
        is_empty = False
        yield number, line
    if is_empty:
        raise StartupError(f"There is no board in {_in_words(name)}.")


def _lines(name: str) -> Iterator[str]:
    try:
        with open(0, "rb", closefd=False) if name == "-" else Path(name).open("rb") as file:
            text = as_text(file)
            while line := text.readline(_LINE_LIMIT):
                yield line
                while line and not line.endswith("\n"):  # The rest of an overlong line.
                    line = text.readline(_LINE_LIMIT)
    except OSError as error:
        raise StartupError(f"Cannot read {_in_words(name)}: {error.strerror}.") from None


def _without_windows_marks(line: str) -> str:
    return _WINDOWS_SIZE.sub(r"\1x\2", line).strip("\ufffd \n") if len(line) < _LINE_LIMIT else line


def _in_words(name: str) -> str:
    return "standard input" if name == "-" else name
