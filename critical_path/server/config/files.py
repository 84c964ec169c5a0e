"""Reads the small files that settings name."""

from pathlib import Path

_MAX_BYTES = 1 << 20


def read_small_file(path: Path) -> bytes:
    """Raises ValueError with the reason, to follow the file's name."""
    try:
        with path.open("rb") as file:
            data = file.read(_MAX_BYTES + 1)
    except OSError as error:
        raise ValueError(f"it cannot be opened ({error.strerror})") from None
    if len(data) > _MAX_BYTES:
        raise ValueError("it is over 1 MiB")
    return data
