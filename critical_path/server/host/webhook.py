"""Posts the host's events to its webhook, as Standard Webhooks 1.0 specifies. No connection is held meanwhile."""

import asyncio
import base64
import hmac
import logging
import re
from typing import NamedTuple

import aiohttp
import msgspec

from critical_path.server.clock import Clock
from critical_path.server.config.settings import Settings
from critical_path.server.feed import entries as feed
from critical_path.server.feed import webhook_queue
from critical_path.server.host.events import HostEvent, event_of
from critical_path.server.stores.postgres import Postgres

_log = logging.getLogger(__name__)

_AT_ONCE = 16
_ANSWER_WITHIN_S = 15


class _Failure(NamedTuple):
    cause: str
    retry_after_s: int = 0


async def deliver(postgres: Postgres, clock: Clock, settings: Settings) -> None:
    """Sends until nothing is due, or until the receiver has refused a whole batch's worth in a row."""
    await webhook_queue.take_from_feed(postgres, clock)
    timeout = aiohttp.ClientTimeout(total=_ANSWER_WITHIN_S)
    async with aiohttp.ClientSession(timeout=timeout, cookie_jar=aiohttp.DummyCookieJar()) as session:
        in_a_row = 0
        while in_a_row < _AT_ONCE and (tries := await webhook_queue.claim(postgres, clock, _AT_ONCE)):
            events = {entry.position: event_of(entry) for entry in await feed.entries_at(postgres, list(tries))}
            outcomes = await asyncio.gather(*(_post(session, clock, settings, event) for event in events.values()))
            failures = {position: failure for position, failure in zip(events, outcomes, strict=True) if failure}
            waits = {at: webhook_queue.wait_after(tries[at], failure.retry_after_s) for at, failure in failures.items()}
            await webhook_queue.finish(postgres, clock, [at for at in tries if at not in failures], waits)
            in_a_row = in_a_row + len(failures) if len(failures) == len(tries) else 0
            if causes := sorted({failure.cause for failure in failures.values()}):
                _log.warning("The webhook did not take every event", extra={"causes": causes, "to_retry": len(waits)})


async def _post(session: aiohttp.ClientSession, clock: Clock, settings: Settings, event: HostEvent) -> _Failure | None:
    body = msgspec.json.encode(event)
    headers = _signed_headers(settings.webhook_secret, str(event["id"]), int(clock.time()), body)
    try:
        async with session.post(settings.webhook_url, data=body, headers=headers, allow_redirects=False) as response:
            if 200 <= response.status < 300:
                return None
            asked = response.headers.get("retry-after", "")
            return _Failure(str(response.status), int(asked) if re.fullmatch("[0-9]{1,9}", asked) else 0)
    except (aiohttp.ClientError, OSError) as error:
        return _Failure(type(error).__name__)  # Its message may hold the address, and that a secret.


def _signed_headers(secret: str, event_id: str, sent_at: int, body: bytes) -> dict[str, str]:
    key = base64.b64decode(secret.removeprefix("whsec_") + "==")
    signature = hmac.digest(key, f"{event_id}.{sent_at}.".encode() + body, "sha256")
    return {
        "content-type": "application/json",
        "webhook-id": event_id,
        "webhook-timestamp": str(sent_at),
        "webhook-signature": f"v1,{base64.b64encode(signature).decode()}",
    }
