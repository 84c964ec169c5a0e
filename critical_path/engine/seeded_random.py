"""Seeded random numbers that are the same on every platform and every version of Python."""

import hashlib
import struct
from collections.abc import Iterator
from itertools import count

_BLOCK = struct.Struct("<256I")


class SeededRandom:
    """SHAKE-256 in counter mode, so the boards that players have seen say nothing about the next one."""

    __slots__ = ("_words",)

    def __init__(self, seed: bytes, purpose: str) -> None:
        self._words = _words(hashlib.sha256(seed).digest() + purpose.encode())

    def below(self, limit: int) -> int:
        """A number from 0 to `limit - 1`. The bias, under `limit` in 2**32, is too small to matter."""
        return next(self._words) % limit


def _words(key: bytes) -> Iterator[int]:
    for block in count():
        yield from _BLOCK.unpack(hashlib.shake_256(key + block.to_bytes(8)).digest(_BLOCK.size))
