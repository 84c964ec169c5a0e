"""What stands in front of every HTTP route: the check of the origin, and the bounds on requests and their bodies."""

import asyncio
from collections import Counter
from contextlib import AsyncExitStack, suppress

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from critical_path.protocol.limits import MAX_BODY_BYTES
from critical_path.server.config.settings import Settings
from critical_path.server.errors import BusyError, RefusalError
from critical_path.server.http.addresses import address_of
from critical_path.server.http.api import HELD, answer_error
from critical_path.server.http.fair_share import Limits

_MOST_IN_FLIGHT = 4_000
_ALWAYS_SERVED = 4  # A busy node still takes this many requests at once from each address.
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
    def __init__(self, app: ASGIApp, settings: Settings, limits: Limits) -> None:
        self._app = app
        self._settings = settings
        self._refusals = limits.refusals
        self._in_flight = 0
        self._in_flight_from: Counter[str] = Counter()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if refusal := self._refusal(scope):
            response = await answer_error(scope, refusal)
            return await response(scope, receive, send)
        address = address_of(scope)
        body_bytes = 0
        held_back: list[Message] = []

        async def receive_body() -> Message:
            nonlocal body_bytes
            message = await receive()
            body_bytes += len(message.get("body", b""))
            if body_bytes > MAX_BODY_BYTES:
                raise _too_large()
            return message

        async def send_answer(message: Message) -> None:
            # A client that asks again the moment it is refused would keep the node busy with refusals alone.
            if held_back or (message.get("status") in (401, 429) and not self._refusals.allows(address)):
                held_back.append(message)
            else:
                await send(message)

        self._count(address, 1)
        try:
            async with AsyncExitStack() as scope[HELD]:
                await self._app(scope, receive_body, send_answer)
        finally:
            self._count(address, -1)
        if held_back:
            await _discard_body_for(receive, _REFUSAL_DELAY_S)
        for message in held_back:
            await send(message)
        return None

    def _count(self, address: str, change: int) -> None:
        self._in_flight += change
        self._in_flight_from[address] += change
        if not self._in_flight_from[address]:
            del self._in_flight_from[address]

    def _refusal(self, scope: Scope) -> RefusalError | None:
        is_busy = self._in_flight >= _MOST_IN_FLIGHT and "/api/" in scope["path"]
        if is_busy and self._in_flight_from[address_of(scope)] >= _ALWAYS_SERVED:
            return BusyError()
        if scope["method"] in ("GET", "HEAD"):
            return None
        headers = Headers(scope=scope)
        if not origin_is_allowed(headers.get("origin"), headers.get("host"), self._settings):
            return RefusalError(403, "bad_origin", "This page's origin is not in CRITICAL_PATH_ALLOWED_ORIGINS.")
        if int(headers.get("content-length", 0)) > MAX_BODY_BYTES:
            return _too_large()
        return None


async def _discard_body_for(receive: Receive, seconds: float) -> None:
    """Waits, unless the client hangs up. Whatever it sends meanwhile is thrown away, so that it takes no memory."""
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            while (await receive())["type"] == "http.request":
                pass


def _too_large() -> RefusalError:
    return RefusalError(413, "too_large", f"A body is at most {MAX_BODY_BYTES // 1024} KiB.")
