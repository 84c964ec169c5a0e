"""File locks, which the kernel drops when the last process that holds one ends."""

import fcntl
import os
from pathlib import Path
from typing import Self


class Lock:
    """A child that is given `descriptor` holds the lock too."""

    def __init__(self, path: Path) -> None:
        self.descriptor = os.open(path, os.O_RDWR | os.O_CREAT | os.O_NOFOLLOW, 0o600)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        os.close(self.descriptor)

    def take(self, *, shared: bool = False) -> None:
        fcntl.flock(self.descriptor, fcntl.LOCK_SH if shared else fcntl.LOCK_EX)

    def is_shared(self) -> bool:
        """Whether others hold it in shared mode. It finds out by trying to take it, and keeps what it gets."""
        return not self.try_take() and self.try_take(shared=True)

    def try_take(self, *, shared: bool = False) -> bool:
        try:
            fcntl.flock(self.descriptor, (fcntl.LOCK_SH if shared else fcntl.LOCK_EX) | fcntl.LOCK_NB)
        except BlockingIOError:
            return False
        return True
