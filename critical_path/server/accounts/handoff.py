"""Signing in with a token from the host app."""

import hashlib
from datetime import timedelta
from typing import Any, NamedTuple

import jwt
from starlette.requests import Request
from starlette.responses import Response

from critical_path.server.accounts import cookies, names, sessions
from critical_path.server.core.errors import RefusalError
from critical_path.server.core.http import read_json, text_field
from critical_path.server.services import Services

_AUDIENCE = "critical-path"
_LONGEST_S, _SKEW_S = 300, 30
_MAX_SUBJECT = 512
_JTI_KEPT = timedelta(days=1)

# One round trip, as everyone comes through here at midnight. Postgres hashes the token, which begins with an ID
# that only it knows. A host opens a session at every visit, so old ones go once the player has 20 newer.
_SIGN_IN = """
WITH unused AS (
    INSERT INTO used_handoffs VALUES ($1, $2) ON CONFLICT DO NOTHING RETURNING true
), known AS (
    INSERT INTO players (id, host_subject, name, created_at) SELECT $3, $4, coalesce($5, 'Player'), $6 FROM unused
    ON CONFLICT (host_subject) DO UPDATE SET name = coalesce($5, players.name)
    RETURNING id, name
), opened AS (
    INSERT INTO sessions SELECT sha256(convert_to(id || $7, 'UTF8')), id, $6, $8 FROM known
), outgrown AS (
    DELETE FROM sessions WHERE token_hash = ANY (ARRAY(
        SELECT token_hash FROM sessions WHERE player = (SELECT id FROM known) ORDER BY created_at DESC OFFSET 19
    )) AND created_at < $6::timestamptz - interval '24 hours'
)
SELECT id, name FROM known
"""


class _Claims(NamedTuple):
    subject: str
    jti_hash: bytes
    name: str | None


async def hand_off(services: Services, request: Request) -> Response:
    claims = await _read_claims(services, request)
    tail, now = sessions.new_token_tail(), services.clock.now()
    row = await services.postgres.fetchrow(
        _SIGN_IN,
        *(claims.jti_hash, now + _JTI_KEPT),
        *(sessions.new_player_id(), claims.subject, claims.name, now),
        *(tail, now + sessions.LIFETIME),
    )
    if row is None:
        raise _refusal("Its jti has been used already.")
    return cookies.signed_in_as(services, request, sessions.Player(row["id"], row["name"], False), row["id"] + tail)


async def _read_claims(services: Services, request: Request) -> _Claims:
    if not services.settings.handoff_secret:
        raise _refusal("CRITICAL_PATH_HANDOFF_SECRET is not set on this server.")
    try:
        claims = _decode(text_field(await read_json(request), "token"), services.settings.handoff_secret)
        _check_times(claims, services.clock.time())
        return _identity(claims)
    except jwt.PyJWTError as error:
        raise _refusal(f"{ascii(str(error)[:100])[1:-1]}.") from None
    except RefusalError as refusal:
        raise _refusal(str(refusal)) if refusal.status == 400 else refusal from None


def _decode(token: str, secret: str) -> dict[str, Any]:
    """The library would check the times by its own clock."""
    options: Any = {"require": ["exp", "sub", "jti"], "verify_exp": False, "verify_nbf": False, "verify_iat": False}
    return jwt.decode(token, secret, ["HS256"], options, audience=_AUDIENCE)


def _check_times(claims: dict[str, Any], now: float) -> None:
    for name, lead_s in (("exp", _LONGEST_S), ("nbf", 0), ("iat", 0)):
        moment = claims.get(name, now)
        if type(moment) not in (int, float):
            raise _refusal(f"{name} must be a number of seconds.")
        if not moment <= now + lead_s + _SKEW_S:
            raise _refusal(f"{name} is more than {lead_s} s ahead.")
    if claims["exp"] < now - _SKEW_S:
        raise _refusal("It has expired.")


def _identity(claims: dict[str, Any]) -> _Claims:
    subject, jti, name = text_field(claims, "sub"), text_field(claims, "jti"), claims.get("name")
    if not 1 <= len(subject) <= _MAX_SUBJECT:
        raise _refusal(f"sub must have 1 to {_MAX_SUBJECT} characters.")
    if not jti:
        raise _refusal("jti is empty.")
    if not isinstance(name, str | None):
        raise _refusal("name must be a string.")
    return _Claims(subject, hashlib.sha256(jti.encode()).digest(), names.host_name(name or ""))


def _refusal(cause: str) -> RefusalError:
    return RefusalError(401, "bad_handoff", f"The hand-off token was refused. {cause}")
