"""Bounds the memory and time that HTTP connections take, which uvicorn does not.

It hears of a connection through asyncio's callbacks, of a request through httptools', and of an answer through ASGI.
So no limit reads uvicorn's own state.
"""

import asyncio
import json
import re
import weakref
from http import HTTPStatus
from typing import Any

from starlette.types import ASGIApp, Message, Receive, Scope, Send
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from critical_path.server.http.addresses import Proxies, address_of
from critical_path.server.http.fair_share import MemoryShare

_MAX_HEAD_BYTES = 64 * 1024
_MOST_PIPELINED = 16
_ARRIVES_WITHIN_S = 120
_BYTES_FOR_ADDRESS, _BYTES_IN_ALL = 20 << 20, 128 << 20
_CONNECTION_BYTES, _WAITING_ROUTE_BYTES = 4 << 10, 24 << 10  # About what the objects behind each take.
_COPIES = 3  # A request's bytes are copied on their way through the parser, so each counts this many times.
_LARGE_READ_BYTES = 12 << 10
# curl and Java offer an upgrade to HTTP/2, and the parser drops the body of any request that offers an upgrade. So
# that header is renamed, which keeps every length as it was.
_OTHER_UPGRADE = re.compile(rb"(?i)\nupgrade:(?![ \t]*websocket)(?=[^\n]*\n)")


def connection_memory() -> "MemoryShare[BoundedHttp]":
    return MemoryShare(each=_BYTES_FOR_ADDRESS, in_all=_BYTES_IN_ALL, end=BoundedHttp.shed)


class BoundedHttp(HttpToolsProtocol):
    def __init__(self, memory: "MemoryShare[BoundedHttp]", proxies: Proxies, **from_uvicorn: Any) -> None:
        # uvicorn copies this state into the scope of each request. A weak reference lets a closed connection be freed.
        from_uvicorn["app_state"] = {"connection": weakref.ref(self)}
        super().__init__(**from_uvicorn)
        self._memory = memory
        self._proxies = proxies
        self._arriving = ""  # "head" or "body", while a request is on its way.
        self._asks_for_upgrade = False
        self._unanswered = 0
        self._bytes = 0  # Of the latest request. Those that its route does not read stay until the next one begins.
        self._unparsed = bytearray()
        self._timer: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._transport = transport
        self._peer = self._proxies.client_address((transport.get_extra_info("peername") or [""])[0], ())
        self._address = self._peer
        self._start_timer()
        self._count_memory()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        if self.cycle:  # uvicorn would keep the body until its route ends, though the route can no longer read it.
            self.cycle.body = bytearray()
        self._forget()

    def data_received(self, data: bytes) -> None:
        if not self._arriving and not self._unanswered and not self._unparsed:
            self._memory.release(self)  # A new request makes this the newest connection.
            self._address, self._bytes = self._peer, 0
        self._bytes += len(data)
        self._start_timer()
        if len(data) <= _LARGE_READ_BYTES and not self._unparsed:
            return self._parse(data)
        # The event loop reads every ready connection before any route runs. A large read waits for the end of that
        # pass, so that its memory can be freed at once if the connection is shed.
        self._unparsed += data
        asyncio.get_running_loop().call_soon(self._parse_waiting)
        return self._count_memory()

    def on_message_begin(self) -> None:
        self._arriving = "head"
        self._unanswered += 1
        if self._unanswered > _MOST_PIPELINED:
            raise ConnectionAbortedError  # This stops the parser, and uvicorn answers 400 and hangs up.
        self._start_timer()
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        self._arriving = "body"
        self._asks_for_upgrade = self.parser.should_upgrade()
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self._arriving = ""
        self._stop_timer()
        super().on_message_complete()

    def route_began(self, address: str) -> None:
        """Behind a proxy, only the request's headers say whose it is."""
        self._address = address
        self._count_memory()

    def route_read_body(self, size: int) -> None:
        self._bytes = max(0, self._bytes - size)
        self._count_memory()

    def route_ended(self) -> None:
        self._unanswered -= 1

    def shed(self) -> None:
        self._refuse(429, "too_many_requests", "Too many unfinished requests. Try again shortly.")

    def _parse_waiting(self) -> None:
        if data := bytes(self._unparsed):
            self._unparsed = bytearray()
            self._parse(data)

    def _parse(self, data: bytes) -> None:
        super().data_received(data if self._arriving == "body" else _OTHER_UPGRADE.sub(b"\nignored:", data))
        if self._transport.is_closing():
            return
        if self._transport.get_protocol() is not self:  # It has become a game socket, which has limits of its own.
            self._forget()
        elif self._asks_for_upgrade:  # No upgrade was made, and the parser would take the body for another request.
            self._transport.abort()
        elif self._arriving == "head" and self._bytes > _MAX_HEAD_BYTES:
            self._refuse(431, "too_large", f"A request's head is at most {_MAX_HEAD_BYTES // 1024} KiB.")
        else:
            self._count_memory()

    def _count_memory(self) -> None:
        if not self._transport.is_closing() and not self._asks_for_upgrade:
            waiting_route = _WAITING_ROUTE_BYTES if self._arriving == "body" else 0
            self._memory.hold(self, self._address, _CONNECTION_BYTES + waiting_route + _COPIES * self._bytes)

    def _start_timer(self) -> None:
        """uvicorn's own timer covers only the silence after an answer."""
        if not self._timer:
            late = (408, "too_slow", f"A request must arrive within {_ARRIVES_WITHIN_S} s.")
            self._timer = asyncio.get_running_loop().call_later(_ARRIVES_WITHIN_S, self._refuse, *late)

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def _forget(self) -> None:
        self._memory.release(self)
        self._unparsed = bytearray()  # `clear` would shrink it in place, and leave a hole too small for the next one.
        self._stop_timer()

    def _refuse(self, status: int, code: str, message: str) -> None:
        """Hangs up. If the only request without an answer is still arriving, it is first told why."""
        can_answer = self._unanswered == 1 if self._arriving else bool(self._unparsed) and not self._unanswered
        self._forget()
        if not can_answer or self._transport.is_closing() or self._transport.get_write_buffer_size():
            return self._transport.abort()
        body = json.dumps({"error": {"code": code, "message": message}})
        head = f"HTTP/1.1 {status} {HTTPStatus(status).phrase}\r\nconnection: close\r\nretry-after: 1\r\n"
        head += f"content-type: application/json\r\ncontent-length: {len(body)}\r\n"
        self._transport.write(f"{head}\r\n{body}".encode())
        return self._transport.close()


class TellConnection:
    """The middleware that tells a connection when the route of each request begins, has read the body, and ends."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        connection: BoundedHttp = scope["state"]["connection"]()
        connection.route_began(address_of(scope))
        body_bytes = 0

        async def receive_body() -> Message:
            nonlocal body_bytes
            message = await receive()
            body_bytes += len(message.get("body", b""))
            if body_bytes and not message.get("more_body"):
                connection.route_read_body(body_bytes)
                body_bytes = 0
            return message

        try:
            await self._app(scope, receive_body, send)
        finally:
            connection.route_ended()
