"""uvicorn's HTTP protocol, with added limits on the memory and time that one connection can take."""

import asyncio
from collections import Counter
from typing import Any

import httptools
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from critical_path.server.http.fair_share import Backlog, address_key

MAX_HEAD_BYTES = 64 * 1024

_MOST_PIPELINED = 16
_MOST_WAITING, _MOST_WAITING_BYTES = 4_000, 4 << 20
_TOO_LARGE = b"HTTP/1.1 431 Request Header Fields Too Large\r\nconnection: close\r\ncontent-length: 0\r\n\r\n"
_LARGE_READ_BYTES, _MOST_READ_BYTES = 12 << 10, 8 << 20
_TOO_MUCH = (
    b"HTTP/1.1 429 Too Many Requests\r\nconnection: close\r\nretry-after: 1\r\ncontent-type: application/json\r\n\r\n"
    b'{"error":{"code":"too_many_requests","message":"Too many large requests at once. Try again in 1 s."}}'
)


def waiting_connections() -> Backlog:
    """Those that are idle, part-way through a head, or not reading their answer. One is shared by all of a node's."""
    return Backlog(most=_MOST_WAITING, most_bytes=_MOST_WAITING_BYTES)


class LargeReads:
    """The event loop reads every ready connection before a route can refuse any, so each pass needs a bound."""

    def __init__(self) -> None:
        self._bytes: Counter[str] = Counter()

    def allows(self, address: str, size: int) -> bool:
        if not self._bytes:
            asyncio.get_running_loop().call_soon(self._bytes.clear)
        self._bytes[address] += size
        return self._bytes[address] <= _MOST_READ_BYTES


class BoundedHttp(HttpToolsProtocol):
    _head_bytes: int | None = None  # Counted while a head is arriving.
    _timer: asyncio.TimerHandle | None = None

    def __init__(self, waiting: Backlog, large_reads: LargeReads, **from_uvicorn: Any) -> None:
        super().__init__(**from_uvicorn)
        self._waiting = waiting
        self._large_reads = large_reads

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._address = address_key(self.client[0] if self.client else "")
        self._wait_for_client()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._stop_waiting()

    def data_received(self, data: bytes) -> None:
        if len(data) > _LARGE_READ_BYTES and not self._large_reads.allows(self._address, len(data)):
            return self._refuse(_TOO_MUCH)
        self._unset_keepalive_if_required()
        try:
            self.parser.feed_data(data)
        except httptools.HttpParserUpgrade as upgrade:
            return self._upgrade(data[upgrade.args[0] :])
        except httptools.HttpParserError:
            return None if self.transport.is_closing() else self.send_400_response("This is not an HTTP request.")
        if self._head_bytes is not None and not self.transport.is_closing():
            self._head_bytes += len(data)
            if self._head_bytes > MAX_HEAD_BYTES:
                self._refuse(_TOO_LARGE)
            else:
                self._waiting.hold(self._address, self._abort, len(data))
        return None

    def on_message_begin(self) -> None:
        if len(self.pipeline) >= _MOST_PIPELINED:
            self._abort()
            raise ConnectionAbortedError  # Stops the parser.
        super().on_message_begin()
        self._head_bytes = 0

    def on_headers_complete(self) -> None:
        self._head_bytes = None
        self._stop_waiting()
        if not self.parser.should_upgrade() or self._should_upgrade():
            super().on_headers_complete()

    def on_message_complete(self) -> None:
        if not self.parser.should_upgrade():
            super().on_message_complete()

    def on_response_complete(self) -> None:
        if self.cycle.response_complete:
            self.cycle.body = bytearray()  # What the route did not read would stay until the next request.
        super().on_response_complete()
        if self.cycle.response_complete and not self.transport.is_closing():
            self._wait_for_client()

    def pause_writing(self) -> None:
        super().pause_writing()
        self._wait_for_client()

    def resume_writing(self) -> None:
        super().resume_writing()
        if self.cycle.response_complete:
            self._wait_for_client()
        else:
            self._stop_waiting()

    def _upgrade(self, rest: bytes) -> None:
        """Hands a WebSocket over, and ignores any other upgrade, such as the HTTP/2 that curl and Java offer.

        The parser stops at an upgrade and would drop the body, so the request is parsed again without that header.
        """
        if self._should_upgrade():
            return self.handle_websocket_upgrade()
        if self.parser.get_method() == b"CONNECT":
            return self.send_400_response("This is not a proxy.")
        lines = [b"%s %s HTTP/1.1" % (self.parser.get_method(), self.url)]
        lines += [b"%s: %s" % header for header in self.headers if header[0] != b"upgrade"]
        self.parser = httptools.HttpRequestParser(self)
        return self.data_received(b"\r\n".join([*lines, b"", rest]))

    def _wait_for_client(self) -> None:
        """uvicorn's own keep-alive timer stops at the first byte, and never starts on a new connection."""
        self._stop_waiting()
        self._timer = self.loop.call_later(self.timeout_keep_alive, self._abort)
        self._waiting.hold(self._address, self._abort)

    def _stop_waiting(self) -> None:
        self._waiting.release(self._address, self._abort)
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def _refuse(self, answer: bytes) -> None:
        if self.cycle is None or self.cycle.response_complete or not self.cycle.response_started:
            self.transport.write(answer)
        self.transport.close()

    def _abort(self) -> None:
        self.transport.abort()
