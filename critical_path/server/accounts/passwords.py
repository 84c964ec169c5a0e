"""Passwords, hashed away from the event loop, and recovery codes."""

import asyncio
import hashlib
import secrets
import unicodedata
from concurrent.futures import ThreadPoolExecutor

from argon2 import PasswordHasher
from argon2.exceptions import VerifyMismatchError

from critical_path.server.errors import bad_request

_MIN_LENGTH, _MAX_LENGTH = 8, 256
_THREADS = ThreadPoolExecutor(2, "argon2")  # Its own, so that many sign-ins at once hold up nothing else.
# One lane, so that a hash takes one core. The library's default takes four.
_ARGON2 = PasswordHasher(time_cost=2, memory_cost=32 * 1024, parallelism=1)

_CODE_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_MISREAD = str.maketrans("OIL", "011")


def read_password(password: str, *, new: bool = False) -> str:
    """Keyboards differ in how they compose accents, so a password is normalised."""
    if not (_MIN_LENGTH if new else 0) <= len(password) <= _MAX_LENGTH:
        raise bad_request(f"A password has {_MIN_LENGTH} to {_MAX_LENGTH} characters.")
    return unicodedata.normalize("NFKC", password)


async def hash_password(password: str) -> str:
    return await asyncio.wrap_future(_THREADS.submit(_ARGON2.hash, password))


async def password_matches(password_hash: str | None, password: str) -> bool:
    return await asyncio.wrap_future(_THREADS.submit(_matches, password_hash, password))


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
