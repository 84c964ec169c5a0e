"""`POST /api/errors`: a browser's error, relayed to Sentry so that the page talks to no third party."""

import re
from collections.abc import Mapping

import sentry_sdk
from starlette.requests import Request

from critical_path.server.core.clock import Clock
from critical_path.server.core.http import bad_request, read_json, text_field
from critical_path.server.core.rate_limit import RateLimit
from critical_path.server.services import Services

_AN_ADDRESS_A_MINUTE, _IN_ALL_A_MINUTE = 10, 60
_LONGEST = {"message": 2000, "stack": 8000, "page": 2000}
_MOST_FRAMES = 50
_PAGES = ("/", "/play")
# Chromium writes `at name (address:line:column)`; Firefox and Safari write `name@address:line:column`.
_FUNCTION = re.compile(r"\s*(?:at (?:async |new )?)?([\w$.#]{1,40})(?: \(|@)")
_PLACE = re.compile(r"(/static/[a-z/-]{1,60}\.js|/sw\.js):(\d{1,6}):(\d{1,6})\)?$")


class ClientErrors:
    """Needs no sign-in and no store, since the error may be in signing in, or come in an outage."""

    def __init__(self, clock: Clock) -> None:
        self._by_address = RateLimit(clock, _AN_ADDRESS_A_MINUTE, 60)
        self._in_all = RateLimit(clock, _IN_ALL_A_MINUTE, 60)

    async def relay(self, services: Services, request: Request) -> dict[str, object]:
        fields = {"stack": "", "page": ""} | await read_json(request)
        message, stack, page = (_bounded(fields, name) for name in _LONGEST)
        if services.settings.sentry_dsn:
            self._by_address.spend("error reports", request.client and request.client.host)
            self._in_all.spend("error reports")
            path = re.split(r"[?#]", page)[0]
            error = {"type": "ClientError", "value": message, "stacktrace": {"frames": _frames(stack)}}
            sentry_sdk.capture_event(
                {
                    "platform": "javascript",  # type: ignore[typeddict-item]
                    "level": "error",
                    "logger": "client",
                    "exception": {"values": [error]},
                    "tags": {"page": path if path in _PAGES else "other"},
                    "extra": {"user_agent": request.headers.get("user-agent", "")[:300]},
                }
            )
        return {}


def _bounded(fields: Mapping[str, object], name: str) -> str:
    if len(text := text_field(fields, name)) > _LONGEST[name]:
        raise bad_request(f"{name} is at most {_LONGEST[name]:,} characters.")
    return text


def _frames(stack: str) -> list[dict[str, object]]:
    """Places in the game's own scripts, innermost last. Nothing else in a stack is passed on."""
    frames: list[dict[str, object]] = []
    for line in stack.splitlines()[:_MOST_FRAMES]:
        if place := _PLACE.search(line):
            function = _FUNCTION.match(line)
            where = {"filename": place[1], "lineno": int(place[2]), "colno": int(place[3])}
            frames.insert(0, where | {"function": function[1] if function else "?", "in_app": True})
    return frames
