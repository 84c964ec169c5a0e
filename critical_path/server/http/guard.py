"""What stands in front of every HTTP route: the check of the origin, and the bounds on requests and their bodies."""

import asyncio
from contextlib import AsyncExitStack, suppress

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from critical_path.protocol.limits import MAX_BODY_BYTES
from critical_path.server.clock import SteadyClock
from critical_path.server.config.settings import Settings
from critical_path.server.errors import BusyError, RefusalError
from critical_path.server.http.api import CLOSING, HELD, answer_error
from critical_path.server.http.fair_share import Backlog, address_of
from critical_path.server.rate_limit import RateLimit

_MOST_IN_FLIGHT = 4_000
_BODY_WITHIN_S = 120
_MOST_UNFINISHED_BYTES = 4 << 20
_SLOW_AFTER_S, _MOST_SLOW_BODIES = 2, 100
_PROMPT_REFUSALS, _PROMPT_REFUSALS_S = 100, 10
_REFUSAL_DELAY_S = 1


def origin_is_allowed(origin: str | None, host: str | None, settings: Settings) -> bool:
    """A request with no Origin is not a browser's. The scheme is left out, since a proxy may have ended TLS."""
    if origin is None:
        return True
    origin = origin.lower()
    if host and origin in (f"http://{host.lower()}", f"https://{host.lower()}"):
        return True
    return bool(origin) and origin in (settings.public_origin, *settings.allowed_origins)


class Guard:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app = app
        self._settings = settings
        self._in_flight = 0
        self._unfinished = Backlog(most=_MOST_IN_FLIGHT, most_bytes=_MOST_UNFINISHED_BYTES)
        self._slow = Backlog(most=_MOST_SLOW_BODIES)
        self._prompt_refusals = RateLimit(SteadyClock(), _PROMPT_REFUSALS, _PROMPT_REFUSALS_S)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
        elif refusal := self._refusal(scope):
            response = await answer_error(scope, refusal)
            await response(scope, receive, send)
        else:
            await self._serve(scope, receive, send)

    async def _serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        address = address_of(scope)
        body = _ArrivingBody(receive, address, self._unfinished, self._slow)
        held_back: list[Message] = []

        async def send_answer(message: Message) -> None:
            # A client that asks again the moment it is refused would keep the node busy with refusals alone.
            if held_back or (message.get("status") == 429 and not self._prompt_refusals.allows(address)):
                held_back.append(message)
            else:
                await send(message)

        self._in_flight += 1
        try:
            async with AsyncExitStack() as scope[HELD]:
                await self._app(scope, body.receive, send_answer)
        finally:
            self._in_flight -= 1
        if held_back:
            await body.discard_for(_REFUSAL_DELAY_S)
        for message in held_back:
            await send(message)

    def _refusal(self, scope: Scope) -> RefusalError | None:
        if self._in_flight >= _MOST_IN_FLIGHT and "/api/" in scope["path"]:
            return BusyError()
        if scope["method"] in ("GET", "HEAD"):
            return None
        headers = Headers(scope=scope)
        if not origin_is_allowed(headers.get("origin"), headers.get("host"), self._settings):
            return RefusalError(403, "bad_origin", "This page's origin is not in CRITICAL_PATH_ALLOWED_ORIGINS.")
        if int(headers.get("content-length", 0)) > MAX_BODY_BYTES:
            return _too_large()
        return None


class _ArrivingBody:
    """A request's `receive`, which gives the body in one piece or raises a RefusalError."""

    def __init__(self, receive: Receive, address: str, unfinished: Backlog, slow: Backlog) -> None:
        self._receive = receive
        self._address = address
        self._unfinished = unfinished
        self._slow = slow
        self._is_read = False
        self._is_evicted = False

    async def receive(self) -> Message:
        if self._is_read:
            return await self._receive()
        self._is_read = True
        slow = asyncio.get_running_loop().call_later(_SLOW_AFTER_S, self._slow.hold, self._address, self._evict)
        try:
            async with asyncio.timeout(_BODY_WITHIN_S) as self._deadline:
                return await self._read_whole()
        except TimeoutError:
            if self._is_evicted:
                raise RefusalError(429, "too_many_requests", "Too many unfinished requests.", CLOSING) from None
            raise RefusalError(408, "too_slow", f"A body must arrive within {_BODY_WITHIN_S} s.", CLOSING) from None
        finally:
            slow.cancel()
            self._slow.release(self._address, self._evict)
            self._unfinished.release(self._address, self._evict)

    async def discard_for(self, seconds: float) -> None:
        """Waits, and meanwhile throws away whatever arrives."""
        with suppress(TimeoutError):
            async with asyncio.timeout(0 if self._is_evicted else seconds):
                while (await self._receive())["type"] == "http.request":
                    pass

    async def _read_whole(self) -> Message:
        body = bytearray()
        while (message := await self._receive())["type"] == "http.request":
            body += message["body"]
            if len(body) > MAX_BODY_BYTES:
                raise _too_large()
            if not message["more_body"]:
                return {"type": "http.request", "body": bytes(body), "more_body": False}
            self._unfinished.hold(self._address, self._evict, len(message.pop("body")))
        return message

    def _evict(self) -> None:
        self._is_evicted = True
        if not self._deadline.expired():
            self._deadline.reschedule(0)


def _too_large() -> RefusalError:
    return RefusalError(413, "too_large", f"A body is at most {MAX_BODY_BYTES // 1024} KiB.")
