"""Reads the files that users hand us: boards, imports, and the files that settings name."""

import io
from pathlib import Path

import webencodings

SAVE_AS_UTF8 = "save the file as UTF-8"
_MAX_BYTES = 1 << 20


def read_small_file(path: Path) -> bytes:
    """Raises ValueError, with a reason that can follow the file's name in a message."""
    try:
        with path.open("rb") as file:
            data = file.read(_MAX_BYTES + 1)
    except OSError as error:
        raise ValueError(f"it cannot be read ({error.strerror})") from None
    if len(data) > _MAX_BYTES:
        raise ValueError("it is over 1 MiB")
    return data


def as_text(file: io.BufferedReader) -> io.TextIOWrapper:
    """Reads UTF-8, or UTF-16 if a byte order mark says so. The mark itself stays in the text, as U+FEFF.

    Other encodings are not guessed at. Their ASCII reads as it is, and `is_garbled` finds the rest.
    """
    _, encoding = webencodings.decode(file.peek(3)[:3], webencodings.UTF8)
    return io.TextIOWrapper(file, encoding.codec_info.name, errors="replace")


def read_small_text(path: Path) -> str:
    """A small file as `as_text` reads it, without its byte order mark. Raises ValueError."""
    return as_text(io.BufferedReader(io.BytesIO(read_small_file(path)))).read().removeprefix("\ufeff")


def is_garbled(text: str) -> bool:
    """Bytes that are not UTF-8 become U+FFFD. UTF-32, and UTF-16 with no byte order mark, leave NULs."""
    return "\ufffd" in text or "\0" in text
