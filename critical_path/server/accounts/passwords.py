"""Passwords, hashed away from the event loop, and recovery codes."""

import asyncio
import hashlib
import secrets
import unicodedata
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager

from argon2 import PasswordHasher
from argon2.exceptions import VerifyMismatchError

from critical_path.server.errors import BusyError, bad_request
from critical_path.server.http.fair_share import Gate

_MIN_LENGTH, _MAX_LENGTH = 8, 256
_AT_ONCE, _MOST_WAITING = 2, 500
_MOST_FOR_ACCOUNT, _MOST_FOR_ADDRESS = 10, 200
# One lane, so that a hash takes one core. The library's default takes four.
_ARGON2 = PasswordHasher(time_cost=2, memory_cost=32 * 1024, parallelism=1)

_CODE_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_MISREAD = str.maketrans("OIL", "011")


def read_password(password: str, *, new: bool = False) -> str:
    """Keyboards differ in how they compose accents, so a password is normalised."""
    if not (_MIN_LENGTH if new else 0) <= len(password) <= _MAX_LENGTH:
        raise bad_request(f"A password has {_MIN_LENGTH} to {_MAX_LENGTH} characters.")
    return unicodedata.normalize("NFKC", password)


class Hasher:
    """Has threads of its own, so that many sign-ins at once hold up nothing else."""

    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(_AT_ONCE, "argon2")
        self._slots = asyncio.Semaphore(_AT_ONCE)
        self._waiting = 0
        self._by_account = Gate("sign-ins at once", at_once=1, most=_MOST_FOR_ACCOUNT)
        self._by_address = Gate("sign-ins at once", at_once=_AT_ONCE, most=_MOST_FOR_ADDRESS)

    @asynccontextmanager
    async def slot(self, address: str, account: str) -> AsyncIterator[None]:
        """One account has one place in its address's line, and one address two in the node's, so neither fills it."""
        if self._waiting >= _MOST_WAITING:
            raise BusyError("Too many people are signing in. Try again shortly.")
        self._waiting += 1
        try:
            async with self._by_account.entered((address, account)), self._by_address.entered(address), self._slots:
                yield
        finally:
            self._waiting -= 1

    async def hash(self, password: str, address: str, account: str) -> str:
        async with self.slot(address, account):
            return await asyncio.wrap_future(self._threads.submit(_ARGON2.hash, password))

    async def matches(self, password_hash: str | None, password: str) -> bool:
        """Call it inside a `slot`."""
        return await asyncio.wrap_future(self._threads.submit(_matches, password_hash, password))


def _matches(password_hash: str | None, password: str) -> bool:
    if password_hash is None:
        _ARGON2.hash(password)  # An unknown name takes as long as a known one.
        return False
    try:
        return _ARGON2.verify(password_hash, password)
    except VerifyMismatchError:
        return False


def new_recovery_code() -> str:
    """100 random bits: past guessing, so a plain hash keeps it safe."""
    return "-".join("".join(secrets.choice(_CODE_LETTERS) for _ in range(5)) for _ in range(4))


def recovery_hash(code: str) -> bytes:
    """Forgives case, spacing, dashes, and the letters that look like digits."""
    return hashlib.sha256("".join(filter(str.isalnum, code)).upper().translate(_MISREAD).encode()).digest()
