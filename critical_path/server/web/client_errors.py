"""`POST /api/errors`: a browser's error, relayed to Sentry so that the page talks to no third party."""

import asyncio
import re
from typing import Annotated

import sentry_sdk
from msgspec import Meta, Struct
from starlette.requests import Request

from critical_path.server.clock import Clock
from critical_path.server.config.settings import Settings
from critical_path.server.http.addresses import address_of
from critical_path.server.http.api import Done
from critical_path.server.http.fields import Text
from critical_path.server.rate_limit import RateLimit
from critical_path.server.web import stacks
from critical_path.server.web.bundle import Bundle

# Sentry drops everything past its quota, alerts included, and its smallest is 5,000 events a month.
_DAY_S = 24 * 3600
_REPORTS_PER_ADDRESS, _REPORTS_PER_MESSAGE, _REPORTS_IN_ALL = 5, 3, 50  # In a day.
# A browser's message may quote an address or a value. These match an address's parameters, the long parts of a
# hand-off or session token, and a recovery code.
_SECRET_LIKE = re.compile(r"[?#&][\w-]{1,32}=[^\s'\"]+|[\w-]{32,}|(?:[0-9A-Z]{5}-){3}[0-9A-Z]{5}", re.ASCII)
_PAGES = ("/", "/play", "/sw.js")


class ErrorReport(Struct):
    message: Annotated[Text, Meta(max_length=2000)]
    stack: Annotated[Text, Meta(max_length=8000)] = ""
    page: Annotated[Text, Meta(max_length=2000)] = ""


class ClientErrors:
    """Needs no sign-in and no store, since the error may be in signing in, or come in an outage."""

    def __init__(self, clock: Clock, settings: Settings, bundle: Bundle) -> None:
        self._bundle = bundle
        self._base = settings.base_path
        self._is_on = bool(settings.sentry_dsn)
        self._by_address = RateLimit(clock, _REPORTS_PER_ADDRESS, _DAY_S)
        self._by_message = RateLimit(clock, _REPORTS_PER_MESSAGE, _DAY_S)
        self._in_all = RateLimit(clock, _REPORTS_IN_ALL, _DAY_S)

    async def relay(self, request: Request, body: ErrorReport) -> Done:
        """Relays a browser's error to Sentry, if Sentry is set up."""
        if not self._is_on:
            return {}
        self._by_address.spend("error reports", address_of(request.scope))
        message = _SECRET_LIKE.sub("[hidden]", body.message)
        if self._by_message.allows(hash(message)):  # One error that everybody meets must not crowd out the others.
            self._in_all.spend("error reports")
            # The first use of a source map decodes it, which would hold up every turn on this loop.
            frames = await asyncio.to_thread(stacks.frames, body.stack, self._bundle)
            path = re.split(r"[?#]", body.page)[0].removeprefix(self._base)
            error = {"type": "ClientError", "value": message, "stacktrace": {"frames": frames}}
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
