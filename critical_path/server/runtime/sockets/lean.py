"""The default socket. uvicorn hands over the connection at the upgrade, and a turn then costs no task or queue."""

import asyncio
import logging
from typing import Any

from starlette.requests import cookie_parser
from uvicorn.middleware.proxy_headers import _TrustedHosts
from websockets.http11 import Request, Response
from websockets.server import ServerProtocol

from critical_path.protocol import frames
from critical_path.protocol.limits import SILENCE_LIMIT_S, CloseError
from critical_path.server.accounts.sessions import COOKIE
from critical_path.server.config.settings import Settings
from critical_path.server.http.fair_share import address_key
from critical_path.server.http.guard import origin_is_allowed
from critical_path.server.http.middleware import without_base
from critical_path.server.play.actor import Actor
from critical_path.server.play.game import Game
from critical_path.server.runtime.sockets import MAX_UNSENT_BYTES, PATH, PING_EVERY_S, text_refused, trusted_networks

_HANDSHAKE_LOG = logging.Logger("handshake", logging.CRITICAL)  # It would log a line for each socket.
_LINGER_S = 5
_ROUND_S, _SLICES = 5, 25


class LeanSockets:
    """Makes this node's sockets, and keeps them alive with one timer for them all."""

    def __init__(self, settings: Settings, game: Game) -> None:
        self.settings = settings
        self.game = game
        self.trusted = _TrustedHosts(trusted_networks(settings))
        self.open: set[LeanSocket] = set()

    def __call__(self, **_from_uvicorn: Any) -> "LeanSocket":
        return LeanSocket(self)

    async def keep_alive(self) -> None:
        """Visits every socket once a round, a slice at a time, so that pings never go out in one burst."""
        while True:
            sockets = list(self.open)
            for first in range(_SLICES):
                await asyncio.sleep(_ROUND_S / _SLICES)
                for socket in sockets[first::_SLICES]:
                    socket.pass_time(_ROUND_S)

    def abort_all(self) -> None:
        for socket in list(self.open):
            socket.abort()


class LeanSocket:
    """An `asyncio.Protocol` in all but its base, which a compiled class cannot have."""

    __slots__ = ("_actor", "_closing", "_reader", "_silent_s", "_sockets", "_transport")

    def __init__(self, sockets: LeanSockets) -> None:
        self._sockets = sockets
        self._reader = frames.FrameReader()
        self._actor: Actor | None = None
        self._closing = False
        self._silent_s: int = 0

    def connection_made(self, transport: asyncio.Transport) -> None:
        self._transport = transport
        self._transport.set_write_buffer_limits(MAX_UNSENT_BYTES)
        self._sockets.open.add(self)

    def connection_lost(self, _error: Exception | None) -> None:
        self._sockets.open.discard(self)
        self._stop()

    def data_received(self, data: bytes) -> None:
        if (actor := self._actor) is None:
            if not self._closing:
                self._shake_hands(data)
            return
        self._silent_s = 0
        if (message := self._reader.lone_message(data)) is not None:
            actor.receive(message)
            return
        try:
            for opcode, payload in self._reader.feed(data):
                self._take(actor, opcode, payload)
                if self._closing:
                    break
        except CloseError as error:
            self.close(error)

    def eof_received(self) -> None:
        """Giving nothing closes the transport."""

    def resume_writing(self) -> None:
        """Never comes, since a pause ends the socket."""

    def pause_writing(self) -> None:
        """A reader this slow is dropped, so that it costs nobody else. It resumes from Redis."""
        self.abort()

    def send(self, message: bytes) -> None:
        self._write(frames.binary_frame(message))

    def close(self, error: CloseError) -> None:
        """Goes on reading for a moment: closing with input unread would reset the link, and lose the close code."""
        if not self._closing:
            self._write(frames.close_frame(error.code, str(error)))
            self._stop()
            if not self._transport.is_closing():
                self._transport.write_eof()

    def abort(self) -> None:
        self._stop()
        self._transport.abort()

    def pass_time(self, seconds: int) -> None:
        self._silent_s += seconds
        if self._silent_s > (_LINGER_S if self._closing else SILENCE_LIMIT_S):
            self.abort()
        elif self._silent_s % PING_EVERY_S == 0:
            self._write(frames.frame(frames.PING))

    def _write(self, data: bytes) -> None:
        if not self._closing:
            try:
                self._transport.write(data)
            except RuntimeError:  # uvloop's word for a transport that has just closed.
                self._stop()

    def _stop(self) -> None:
        self._closing, self._silent_s = True, 0
        if actor := self._actor:
            self._actor = None
            actor.disconnected()

    def _take(self, actor: Actor, opcode: int, payload: bytes) -> None:
        if opcode == frames.BINARY:
            actor.receive(payload)
        elif opcode == frames.CLOSE:
            self._write(frames.frame(frames.CLOSE, payload[:2]))
            self._stop()
            self._transport.close()
        elif actor.admits_message():
            if opcode == frames.TEXT:
                actor.close_when_settled(text_refused())
            elif opcode == frames.PING:
                self._write(frames.frame(frames.PONG, payload))

    def _shake_hands(self, data: bytes) -> None:
        """uvicorn has read the whole request already, and passes it in one piece."""
        handshake = ServerProtocol(logger=_HANDSHAKE_LOG)
        handshake.receive_data(data)
        request = next(iter(handshake.events_received()), None)
        if not isinstance(request, Request):
            self._write(handshake.reject(400, "This is not a WebSocket handshake.\n").serialize())
        else:
            response = self._response(handshake, request)
            self._write(response.serialize())
            if response.status_code == 101:
                cookie = cookie_parser("; ".join(request.headers.get_all("cookie"))).get(COOKIE, "")
                self._actor = Actor(self._sockets.game, self, cookie, self._address(request))
                return self._actor.open()
        self._stop()
        return self._transport.close()

    def _address(self, request: Request) -> str:
        """The same as uvicorn gives an HTTP request."""
        host = (self._transport.get_extra_info("peername") or [""])[0]
        forwarded = ", ".join(request.headers.get_all("x-forwarded-for"))
        if forwarded and host in self._sockets.trusted:
            host, _ = self._sockets.trusted.get_trusted_client_address(forwarded)
        return address_key(host)

    def _response(self, handshake: ServerProtocol, request: Request) -> Response:
        origin, host = (next(iter(request.headers.get_all(name)), None) for name in ("origin", "host"))
        if without_base(request.path.partition("?")[0], self._sockets.settings.base_path) != PATH:
            return handshake.reject(403, f"The only socket is {PATH}.\n")
        if not origin_is_allowed(origin, host, self._sockets.settings):
            return handshake.reject(403, "This origin may not open the socket.\n")
        return handshake.accept(request)
