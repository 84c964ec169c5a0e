"""Reads a file of Net IDs, however it was saved, and reports each bad line by its number."""

import codecs
import io
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

from critical_path.engine import Board, BudgetError, NetIdError, parse_net_id
from critical_path.server.errors import StartupError

_LINE_LIMIT = 8_192  # Past the longest text that the engine reads, so a line cut here is still refused.
_BOMS = (  # UTF-32 first, because its mark begins with UTF-16's.
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
)


def each_board(name: str, handle: Callable[[Board], None]) -> int:
    """Calls `handle` for every board in the file, and returns the exit status: 1 if any line was refused."""
    status = 0
    for number, line in enumerate(_lines(name), 1):
        try:
            if line.strip().strip("\ufeff\x1a"):
                handle(parse_net_id(line))
        except (NetIdError, BudgetError) as error:
            print(f"line {number}: {error}", file=sys.stderr)
            status = 1
    return status


def _lines(name: str) -> Iterator[str]:
    try:
        with open(0, "rb", closefd=False) if name == "-" else Path(name).open("rb") as file:
            text = io.TextIOWrapper(file, _encoding(file.peek(4)), errors="replace")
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
