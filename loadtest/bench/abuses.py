"""The worst that one account or one address can do. Each runs until it is cancelled."""

import asyncio
import json
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, partial
from typing import Any

import aiohttp
import msgpack

from critical_path.engine.events import MAX_EVENTS

ACCOUNT = {"name": "greedy", "password": "a greedy password"}

_LONG_LOG = [["turn", seq, seq, 0, 1] for seq in range(1, MAX_EVENTS + 1)]
_EVENT = {"id": "0" * 32, "name": "critical_path_undo_tapped", "at": 0, "properties": {"path_length_at_undo": 1}}
_EVENTS = json.dumps({"events": [_EVENT] * 100, "sent_at": 0}).encode()
_HALF_A_BODY = b"POST /api/auth/login HTTP/1.1\r\ncontent-length: 260000\r\n\r\n" + b" " * 200_000


@dataclass(frozen=True)
class Greedy:
    http: aiohttp.ClientSession
    address: str
    port: int
    token: str
    board: dict[str, Any]

    async def request(self, method: str, path: str, body: bytes | None = None, token: str = "") -> None:
        headers = {"authorization": f"Bearer {token or self.token}"}
        async with self.http.request(method, path, data=body, headers=headers) as answer:
            await answer.read()

    async def socket(self, messages: list[Any]) -> None:
        async with self.http.ws_connect("/ws/play") as socket:
            for message in [["hello", {"protocol": 1, "token": self.token}], *messages]:
                await socket.send_bytes(msgpack.packb(message))
            async for _ in socket:
                pass

    async def unfinished(self, request: bytes) -> None:
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port, local_addr=(self.address, 0))
        try:
            writer.write(request)
            await reader.read()
        finally:
            writer.close()


async def _again_and_again(at_once: int, act: Callable[[], Awaitable[None]], rest_s: float = 0) -> None:
    """`rest_s` is for a closed connection. A flood of new connections is the proxy's to stop."""

    async def repeat() -> None:
        while True:
            with suppress(aiohttp.ClientError, OSError):
                await act()
            await asyncio.sleep(rest_s)

    await asyncio.gather(*(repeat() for _ in range(at_once)))


def _start(greedy: Greedy) -> list[Any]:
    return ["start", {"day": greedy.board["day"]}]


@cache
def _receipt(attempt: str) -> bytes:
    return json.dumps({"attempt": attempt, "events": _LONG_LOG}).encode()


def _unknown_token() -> str:
    return f"{secrets.token_hex(12)}.{secrets.token_urlsafe(32)}"


# How many at once, what each does, and how long it rests before doing it again.
ABUSES: dict[str, tuple[int, Callable[[Greedy], Awaitable[None]], float]] = {
    "sockets": (2000, lambda g: g.socket([]), 5),
    "queues": (20, lambda g: g.socket([_start(g)] * 1500 + [["ping", 1, bytes(4000)]] * 4000), 5),
    "hints": (1, lambda g: g.socket([_start(g), *(["hint", seq, seq] for seq in range(1, MAX_EVENTS + 1))]), 0.5),
    "requests": (2000, lambda g: g.request("GET", "/api/me"), 0),
    "passwords": (600, lambda g: g.request("POST", "/api/auth/login", json.dumps(ACCOUNT).encode()), 0),
    "receipts": (400, lambda g: g.request("POST", "/api/receipts", _receipt(g.board["attempt"])), 0),
    "events": (100, lambda g: g.request("POST", "/api/events", _EVENTS), 0),
    "exports": (100, lambda g: g.request("GET", "/api/me/export"), 0),
    "tokens": (200, lambda g: g.request("GET", "/api/me", None, _unknown_token()), 0),
    "bodies": (1500, lambda g: g.unfinished(_HALF_A_BODY), 5),
    "heads": (1500, lambda g: g.unfinished(b"GET / HTTP/1.1\r\nx: " + b"a" * 60_000), 5),
}


async def abuse(greedy: Greedy, name: str) -> None:
    at_once, act, rest_s = ABUSES[name]
    await _again_and_again(at_once, partial(act, greedy), rest_s)
