"""`POST /api/errors`: a browser's error, relayed to Sentry so that the page talks to no third party."""

import asyncio
import re
from typing import Annotated

import sentry_sdk
from msgspec import Meta, Struct
from starlette.requests import Request

from critical_path.server.clock import Clock
from critical_path.server.config.settings import Settings
from critical_path.server.http.api import Done
from critical_path.server.http.fields import Text
from critical_path.server.rate_limit import RateLimit
from critical_path.server.web import stacks
from critical_path.server.web.bundle import Bundle

_REPORTS_PER_ADDRESS, _REPORTS_PER_NODE = 10, 60  # In a minute.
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
        self._by_address = RateLimit(clock, _REPORTS_PER_ADDRESS, 60)
        self._by_node = RateLimit(clock, _REPORTS_PER_NODE, 60)

    async def relay(self, request: Request, body: ErrorReport) -> Done:
        """Relays a browser's error to Sentry, if Sentry is set up."""
        if self._is_on:
            self._by_address.spend("error reports", request.client and request.client.host)
            self._by_node.spend("error reports")
            # The first use of a source map decodes it, which would hold up every turn on this loop.
            frames = await asyncio.to_thread(stacks.frames, body.stack, self._bundle)
            path = re.split(r"[?#]", body.page)[0].removeprefix(self._base)
            error = {"type": "ClientError", "value": body.message, "stacktrace": {"frames": frames}}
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
