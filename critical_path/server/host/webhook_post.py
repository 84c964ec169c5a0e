"""One post to the host's webhook, as Standard Webhooks 1.0 specifies it, and what came of it."""

import base64
import hmac
import string
from collections.abc import Iterable
from datetime import timedelta
from typing import NamedTuple
from urllib.parse import quote, urlsplit

import aiohttp
import msgspec
from yarl import URL

from critical_path.server.clock import Clock
from critical_path.server.config.settings import Settings
from critical_path.server.feed.webhook_queue import LONGEST_WAIT
from critical_path.server.host.events import HostEvent
from critical_path.server.http.retry_after import wait_asked

_ANSWER_WITHIN_S = 15


class Failure(NamedTuple):
    cause: str
    status: int | None = None
    wait_asked: timedelta = timedelta(0)


def open_session() -> aiohttp.ClientSession:
    return aiohttp.ClientSession(
        timeout=aiohttp.ClientTimeout(total=_ANSWER_WITHIN_S),
        connector=aiohttp.TCPConnector(limit=0),  # The sender has its own limit, which leaves out posts that hang.
        cookie_jar=aiohttp.DummyCookieJar(),
        trust_env=True,  # For HTTPS_PROXY, HTTP_PROXY and NO_PROXY.
    )


async def post(session: aiohttp.ClientSession, clock: Clock, settings: Settings, event: HostEvent) -> Failure | None:
    body = msgspec.json.encode(event)
    headers = _signed_headers(settings.webhook_secrets, str(event["id"]), int(clock.time()), body)
    try:
        url = _as_given(settings.webhook_url)
        async with session.post(url, data=body, headers=headers, allow_redirects=False) as response:
            if 200 <= response.status < 300:
                return None
            asked = wait_asked(response.headers.get("retry-after", ""), clock.now(), LONGEST_WAIT)
            return Failure(f"HTTP {response.status}", response.status, asked)
    except TimeoutError:
        return Failure(f"No answer within {_ANSWER_WITHIN_S} s")
    except (aiohttp.ClientError, OSError, ValueError) as error:
        return Failure(type(error).__name__)  # Its message may hold the address, which may hold a secret.


def _as_given(address: str) -> URL:
    """Given a string, aiohttp rewrites its escapes, which breaks an address that carries a signature.

    Only what cannot be sent as it is, such as a space or an accent, is encoded here.
    """
    parts = urlsplit(address)
    path, query = (quote(text, safe=string.punctuation) for text in (parts.path, parts.query))
    authority = URL(address).raw_authority
    return URL.build(scheme=parts.scheme, authority=authority, path=path, query_string=query, encoded=True)


def _signed_headers(secrets: Iterable[bytes], event_id: str, sent_at: int, body: bytes) -> dict[str, str]:
    signatures = (hmac.digest(secret, f"{event_id}.{sent_at}.".encode() + body, "sha256") for secret in secrets)
    return {
        "content-type": "application/json",
        "webhook-id": event_id,
        "webhook-timestamp": str(sent_at),
        "webhook-signature": " ".join(f"v1,{base64.b64encode(each).decode()}" for each in signatures),
    }
