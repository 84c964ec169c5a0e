"""Sign-in sessions. Only a token's hash is stored."""

import hashlib
import re
import secrets
from dataclasses import dataclass
from datetime import timedelta

from starlette.requests import HTTPConnection

from critical_path.server.core.errors import RefusalError
from critical_path.server.services import Services

COOKIE = "critical_path_session"
LIFETIME = timedelta(days=365)

_TOKEN = re.compile(r"([0-9a-f]{24})\.[\w-]{43}", re.ASCII)
# The lock orders this with a change of password, which then either ends the new session or prevents it.
_OPEN = """
INSERT INTO sessions (token_hash, player, created_at, expires_at)
SELECT $1, id, $4, $5 FROM players WHERE id = $2 AND password_hash = $3 FOR SHARE
RETURNING true
"""
_FIND = """
SELECT id, name, password_hash IS NOT NULL FROM sessions JOIN players ON id = player
WHERE token_hash = $1 AND expires_at > $2 AND (password_hash IS NULL OR $3)
"""


@dataclass(frozen=True, slots=True)
class Player:
    id: str
    name: str
    local: bool


def new_player_id() -> str:
    return secrets.token_hex(12)


def new_token_tail() -> str:
    """A token is its player's ID, then this."""
    return f".{secrets.token_urlsafe(32)}"


def token_hash(token: str) -> bytes:
    return hashlib.sha256(token.encode()).digest()


def claimed_player(token: str) -> str | None:
    """Whose token this says it is, unchecked. It lets a game in progress be found while Postgres is down."""
    match = _TOKEN.fullmatch(token)
    return match[1] if match else None


async def open_session(services: Services, player: str, password_hash: str) -> str:
    """For a player who has just proved this password."""
    token, now = player + new_token_tail(), services.clock.now()
    if not await services.postgres.fetchval(_OPEN, token_hash(token), player, password_hash, now, now + LIFETIME):
        raise sign_in_needed()
    return token


async def find_player(services: Services, token: str) -> Player | None:
    if claimed_player(token) is None:
        return None
    row = await services.postgres.fetchrow(
        _FIND, token_hash(token), services.clock.now(), services.settings.local_accounts
    )
    return Player(*row) if row else None


def token_of(request: HTTPConnection) -> str:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else request.cookies.get(COOKIE, "")


async def signed_in(services: Services, request: HTTPConnection) -> Player:
    if player := await find_player(services, token_of(request)):
        return player
    raise sign_in_needed()


def sign_in_needed() -> RefusalError:
    return RefusalError(401, "sign_in_needed", "Sign in first.", {"www-authenticate": "Bearer"})
