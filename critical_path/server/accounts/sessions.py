"""Sign-in sessions. Only a token's hash is stored."""

import hashlib
import re
import secrets
from dataclasses import dataclass
from datetime import timedelta

from starlette.requests import HTTPConnection

from critical_path.server.errors import RefusalError
from critical_path.server.services import Services

COOKIE = "critical_path_session"
LIFETIME = timedelta(days=365)

_TOKEN = re.compile(r"([0-9a-f]{24})\.[\w-]{43}", re.ASCII)


@dataclass(frozen=True, slots=True)
class Player:
    id: str
    name: str
    local: bool


def new_player_id() -> str:
    return secrets.token_hex(12)


def token_hash(token: str) -> bytes:
    return hashlib.sha256(token.encode()).digest()


def claimed_player(token: str) -> str | None:
    """Whose token this says it is, unchecked. It lets a game in progress be found while Postgres is down."""
    match = _TOKEN.fullmatch(token)
    return match[1] if match else None


async def open_session(services: Services, player: str) -> str:
    token, now = f"{player}.{secrets.token_urlsafe(32)}", services.clock.now()
    await services.postgres.execute(
        "INSERT INTO sessions (token_hash, player, created_at, expires_at) VALUES ($1, $2, $3, $4)",
        token_hash(token),
        player,
        now,
        now + LIFETIME,
    )
    return token


async def find_player(services: Services, token: str) -> Player | None:
    if claimed_player(token) is None:
        return None
    row = await services.postgres.fetchrow(
        """SELECT id, name, password_hash IS NOT NULL FROM sessions JOIN players ON id = player
           WHERE token_hash = $1 AND expires_at > $2""",
        token_hash(token),
        services.clock.now(),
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
