"""Handing one push to its service, and what came of it."""

import logging
import math
from datetime import datetime, timedelta
from enum import StrEnum
from typing import NamedTuple

import aiohttp
import msgspec
from pywebpush import WebPusher
from yarl import URL

from critical_path.server.clock import Clock
from critical_path.server.config.settings import Settings
from critical_path.server.http.retry_after import wait_asked
from critical_path.server.reminders.endpoints import origin_of, service_of
from critical_path.server.reminders.messages import Messages
from critical_path.server.reminders.outbox import Push
from critical_path.server.reminders.schedule import MAX_DELAY
from critical_path.server.reminders.vapid import Vapid

_log = logging.getLogger(__name__)

TIMEOUT = aiohttp.ClientTimeout(total=15, connect=5)

_FIRST_RETRY = timedelta(seconds=30)


class Outcome(StrEnum):
    SENT = "sent"
    GONE = "gone"  # The subscription has ended, so the device is forgotten.
    RETRY = "retry"  # The service has not taken it, but may later.
    REFUSED = "refused"
    UNANSWERED = "unanswered"  # It may have arrived, so it is not sent again.


class Report(NamedTuple):
    push: Push
    outcome: Outcome
    cause: str = ""
    retry_at: datetime | None = None


class PushSender:
    def __init__(
        self, clock: Clock, settings: Settings, vapid: Vapid, http: aiohttp.ClientSession, messages: Messages
    ) -> None:
        self._clock = clock
        self._settings = settings
        self._vapid = vapid
        self._http = http
        self._messages = messages

    async def send(self, push: Push) -> Report:
        try:
            return await self._send(push)
        except Exception:  # One subscription that cannot be used must not stop the others.
            _log.exception("A push could not be made")
            return Report(push, Outcome.REFUSED, "not made")

    async def _send(self, push: Push) -> Report:
        """Uses pywebpush only to encrypt. Its sender follows redirects to any host, and signs a token for each push."""
        origin = origin_of(push.endpoint)
        if not origin or not service_of(push.endpoint, self._settings):
            return Report(push, Outcome.GONE, "no longer in CRITICAL_PATH_PUSH_HOSTS")
        pusher = WebPusher({"endpoint": push.endpoint, "keys": {"p256dh": push.p256dh, "auth": push.auth}})
        body = pusher.encode(msgspec.json.encode(self._messages.for_wishes(push.languages)))["body"]
        headers = self._headers(push, origin)
        try:
            url = URL(push.endpoint, encoded=True)
            async with self._http.post(url, data=body, headers=headers, allow_redirects=False) as response:
                return self._report(push, response.status, response.headers.get("retry-after", ""))
        except (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError, aiohttp.ClientHttpProxyError) as error:
            return self._retry(push, type(error).__name__)
        except (aiohttp.ClientError, OSError, ValueError) as error:
            return Report(push, Outcome.UNANSWERED, type(error).__name__)

    def _headers(self, push: Push, origin: str) -> dict[str, str]:
        now = self._clock.now()
        return {
            "authorization": self._vapid.authorization(origin, now),
            "content-encoding": "aes128gcm",
            "urgency": "high",  # At any lower urgency, a sleeping phone may get it hours late.
            "ttl": str(max(1, math.floor((push.show_by - now).total_seconds()))),
        }

    def _report(self, push: Push, status: int, retry_after: str) -> Report:
        if 200 <= status < 300:
            return Report(push, Outcome.SENT)
        if status in (404, 410):
            return Report(push, Outcome.GONE)
        if status in (406, 429) or status >= 500:  # 406 is how Microsoft's service says to slow down.
            return self._retry(push, f"HTTP {status}", retry_after)
        return Report(push, Outcome.REFUSED, f"HTTP {status}")

    def _retry(self, push: Push, cause: str, retry_after: str = "") -> Report:
        now = self._clock.now()
        wait = max(_FIRST_RETRY * 2 ** (push.tries - 1), wait_asked(retry_after, now, MAX_DELAY))
        return Report(push, Outcome.RETRY, cause, now + min(wait, MAX_DELAY))
