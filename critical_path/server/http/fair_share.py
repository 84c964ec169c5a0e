"""Bounds on what one client can make a process hold. docs/limits.md lists them all."""

import asyncio
import ipaddress
from collections.abc import AsyncIterator, Callable, Hashable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from functools import lru_cache

from starlette.types import Scope

from critical_path.server.errors import TooManyError


def address_of(scope: Scope) -> str:
    """The client's address, as far as trusted proxies tell it."""
    return address_key(scope["client"][0] if scope.get("client") else "")


@lru_cache(maxsize=1024)
def address_key(host: str) -> str:
    """An IPv6 subscriber has a whole /64, so that counts as one address."""
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return "unknown"
    if isinstance(address, ipaddress.IPv4Address):
        return str(address)
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))


@dataclass(slots=True)
class _Line:
    turns: asyncio.Semaphore
    length: int = 0


class Gate:
    """For each key, `at_once` may be inside, and `most` inside or waiting. The next is refused with 429."""

    def __init__(self, what: str, *, at_once: int, most: int) -> None:
        self._what = what
        self._at_once = at_once
        self._most = most
        self._lines: dict[Hashable, _Line] = {}

    def check(self, key: Hashable) -> None:
        if key in self._lines and self._lines[key].length >= self._most:
            raise TooManyError(self._what)

    @asynccontextmanager
    async def entered(self, key: Hashable) -> AsyncIterator[None]:
        self.check(key)
        if key not in self._lines:
            self._lines[key] = _Line(asyncio.Semaphore(self._at_once))
        line = self._lines[key]
        line.length += 1
        try:
            async with line.turns:
                yield
        finally:
            line.length -= 1
            if not line.length:
                del self._lines[key]


_Evict = Callable[[], object]


@dataclass(slots=True)
class _Holdings:
    sizes: dict[_Evict, int] = field(default_factory=dict)  # Oldest first.
    total: int = 0


class Backlog:
    """What clients have begun and not finished, by address. Past either bound, that address's oldest are evicted.

    Evicting the oldest leaves a prompt client untouched, even on an address that it shares with a slow one.
    """

    def __init__(self, *, most: int, most_bytes: int = 0) -> None:
        self._most = most
        self._most_bytes = most_bytes
        self._held: dict[str, _Holdings] = {}

    def hold(self, address: str, evict: _Evict, more_bytes: int = 0) -> None:
        """`evict` names the thing that is held, and ends it."""
        if address not in self._held:
            self._held[address] = _Holdings()
        held = self._held[address]
        held.sizes[evict] = held.sizes.get(evict, 0) + more_bytes
        held.total += more_bytes
        if len(held.sizes) > self._most:
            self._evict(address, next(iter(held.sizes)))
        while held.total > self._most_bytes:
            self._evict(address, next(each for each, size in held.sizes.items() if size))

    def release(self, address: str, evict: _Evict) -> None:
        if held := self._held.get(address):
            held.total -= held.sizes.pop(evict, 0)
            if not held.sizes:
                del self._held[address]

    def _evict(self, address: str, evict: _Evict) -> None:
        self.release(address, evict)
        evict()
