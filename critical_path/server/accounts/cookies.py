"""The two cookies: the session, and the marks by which an account knows a browser that it has signed in on."""

import hmac
import secrets
from typing import NotRequired, TypedDict

from starlette.requests import Request
from starlette.responses import Response

from critical_path.server.accounts import sessions
from critical_path.server.config.settings import Settings
from critical_path.server.http.api import json_response

_DEVICE = "critical_path_device"
_PATHS = {sessions.COOKIE: "/", _DEVICE: "/api/auth"}
_MOST_MARKS = 8  # For a shared computer.
_NONCE_LENGTH = 16


class SignedIn(TypedDict):
    token: str
    player: sessions.Player
    recovery_code: NotRequired[str]


def signed_in_as(settings: Settings, request: Request, answer: SignedIn) -> Response:
    response = json_response(answer)
    _set(settings, request, response, sessions.COOKIE, answer["token"])
    return response


def signed_out(settings: Settings, request: Request, *, forget_device: bool = False) -> Response:
    response = json_response({})
    for name in _PATHS if forget_device else [sessions.COOKIE]:
        _set(settings, request, response, name, "")
    return response


def device_mark(request: Request, password_hash: str) -> str | None:
    """This browser's mark for the account, if it has one."""
    for mark in _marks(request):
        if hmac.compare_digest(mark, _mark(mark[:_NONCE_LENGTH], password_hash)):
            return mark
    return None


def mark_device(settings: Settings, request: Request, response: Response, password_hash: str) -> None:
    mark = device_mark(request, password_hash) or _mark(secrets.token_hex(_NONCE_LENGTH // 2), password_hash)
    marks = [mark, *(other for other in _marks(request) if other != mark)]
    _set(settings, request, response, _DEVICE, ".".join(marks[:_MOST_MARKS]))


def _marks(request: Request) -> list[str]:
    marks = request.cookies.get(_DEVICE, "").split(".")[:_MOST_MARKS]
    return [mark for mark in marks if mark.isascii() and mark.isalnum()]


def _mark(nonce: str, password_hash: str) -> str:
    """Signed with the salted hash, so that a new password voids every earlier mark."""
    return nonce + hmac.digest(password_hash.encode(), nonce.encode(), "sha256")[:16].hex()


def _set(settings: Settings, request: Request, response: Response, name: str, value: str) -> None:
    life_s = int(sessions.LIFETIME.total_seconds()) if value else 0
    secure = _is_https(settings, request)
    path = settings.base_path + _PATHS[name]
    response.set_cookie(name, value, life_s, path=path, secure=secure, httponly=True, samesite="lax")


def _is_https(settings: Settings, request: Request) -> bool:
    """Any proxy is believed on this, trusted or not: a lie would only cost the liar their own cookie."""
    claims = (request.scope["scheme"], request.headers.get("x-forwarded-proto", ""), settings.public_url)
    return any(claim.startswith("https") for claim in claims)
