"""The WebSocket at `/ws/play`, which carries messages between a client and its actor.

uvicorn hands over the connection at the upgrade. From there a turn is handled in the call that reads it.
An ASGI route would spend a task switch and a queue on each turn, which triples its cost.
"""

import asyncio
import logging
import os
from typing import Any

from starlette.requests import cookie_parser
from websockets import http11
from websockets.http11 import Request, Response
from websockets.server import ServerProtocol

from critical_path.protocol import frames
from critical_path.protocol.limits import SILENCE_LIMIT_S, Close, CloseError
from critical_path.server.accounts.sessions import COOKIE
from critical_path.server.config.settings import Settings
from critical_path.server.http.addresses import Proxies
from critical_path.server.http.guard import origin_is_allowed
from critical_path.server.http.middleware import without_base
from critical_path.server.play.actor import Actor
from critical_path.server.play.game import Game
from critical_path.server.runtime.read_rounds import ReadRounds

_PATH = "/ws/play"
_VERSION = "13"  # The one that RFC 6455 defines.
_PING_EVERY_S = 20  # Some routers drop a socket that has been idle for 55 s.
_MAX_UNSENT_BYTES = 512 * 1024
_MAX_TOKEN_LENGTH = 256  # The cookie is kept until `hello`, and a longer one is no token.
_CLOSE_TIMEOUT_S = 5
_READ_BYTES = 32 * 1024
_TICK_S, _SLICES = 5, 25
_HANDSHAKE_LOG = logging.Logger("handshake", logging.CRITICAL)  # The library would log a line for each socket.

# BoundedHttp has already limited the size of the request's headers. The library's lower limits would refuse a
# visitor with large cookies, who can load the page.
http11.MAX_LINE_LENGTH = http11.MAX_NUM_HEADERS = 1 << 20


class GameSockets:
    """The protocol factory that uvicorn calls at an upgrade. It also keeps all of its sockets alive, on one timer."""

    def __init__(self, settings: Settings, game: Game) -> None:
        self.settings = settings
        self.game = game
        self.proxies = Proxies(settings.trusted_proxies)
        self.open: set[GameSocket] = set()
        self.rounds = ReadRounds()

    def __call__(self, **_from_uvicorn: Any) -> "GameSocket":
        return GameSocket(self)

    async def keep_alive(self) -> None:
        """Ticks every socket once in `_TICK_S`, a slice of them at a time, so that pings never go out in one burst."""
        while True:
            sockets = list(self.open)
            for first in range(_SLICES):
                await asyncio.sleep(_TICK_S / _SLICES)
                for socket in sockets[first::_SLICES]:
                    socket.tick(_TICK_S)

    def abort_all(self) -> None:
        for socket in list(self.open):
            socket.abort()
        self.rounds.close()


class GameSocket:
    """One client's connection. It implements `asyncio.Protocol`, but mypyc does not let it inherit from that."""

    __slots__ = ("_actor", "_closing", "_descriptor", "_reader", "_silent_s", "_sockets", "_transport")

    def __init__(self, sockets: GameSockets) -> None:
        self._sockets = sockets
        self._reader = frames.FrameReader()
        self._actor: Actor | None = None
        self._closing = False
        self._silent_s: int = 0
        self._descriptor: int = -1  # Set while it is read in rounds.

    def connection_made(self, transport: asyncio.Transport) -> None:
        self._transport = transport
        self._transport.set_write_buffer_limits(_MAX_UNSENT_BYTES)
        self._sockets.open.add(self)

    def connection_lost(self, _error: Exception | None) -> None:
        self._sockets.open.discard(self)
        self._leave_rounds()
        self._stop()

    def data_received(self, data: bytes) -> None:
        """The handshake and `hello` come this way, at once, because the player is waiting for their board."""
        if self._actor:
            self._join_rounds()
            self._receive(data)
        elif not self._closing:
            self._handshake(data)

    def eof_received(self) -> None:
        """Returning None tells asyncio to close the transport."""

    def resume_writing(self) -> None:
        """This is never called, because `pause_writing` ends the socket."""

    def pause_writing(self) -> None:
        """The client has stopped reading, so it is dropped before it fills the memory. It can resume from Redis."""
        self.abort()

    def send(self, message: bytes) -> None:
        self._write(frames.binary_frame(message))

    def close(self, error: CloseError) -> None:
        """Sends a close frame, and reads on for a moment. Closing with input unread could lose the frame to a reset."""
        if not self._closing:
            self._write(frames.close_frame(error.code, str(error)))
            self._stop()
            if not self._transport.is_closing():
                self._transport.write_eof()

    def abort(self) -> None:
        self._leave_rounds()
        self._stop()
        self._transport.abort()

    def tick(self, seconds: int) -> None:
        """Pings a client that has gone quiet, and drops one that stays silent."""
        self._silent_s += seconds
        if self._silent_s > (_CLOSE_TIMEOUT_S if self._closing else SILENCE_LIMIT_S):
            self.abort()
        elif self._silent_s % _PING_EVERY_S == 0:
            self._write(frames.frame(frames.PING))

    def _join_rounds(self) -> None:
        self._transport.pause_reading()
        self._descriptor = self._transport.get_extra_info("socket").fileno()
        self._sockets.rounds.add(self._descriptor, self._read)

    def _leave_rounds(self) -> None:
        if self._descriptor >= 0:
            self._sockets.rounds.remove(self._descriptor)
            self._descriptor = -1

    def _read(self) -> None:
        if self._descriptor < 0:  # Another socket has ended this one, earlier in the round.
            return
        try:
            data = os.read(self._descriptor, _READ_BYTES)
        except BlockingIOError:
            return
        except OSError:
            data = b""
        if data:
            self._receive(data)
        else:
            self._leave_rounds()
            self._stop()
            self._transport.close()

    def _receive(self, data: bytes) -> None:
        if (actor := self._actor) is None:
            return
        self._silent_s = 0
        if (message := self._reader.single_message(data)) is not None:
            actor.receive(message)
            return
        try:
            for opcode, payload in self._reader.feed(data):
                self._on_frame(actor, opcode, payload)
                if self._closing:
                    break
        except CloseError as error:
            self.close(error)

    def _write(self, data: bytes) -> None:
        if not self._closing:
            try:
                self._transport.write(data)
            except RuntimeError:  # uvloop raises this when the transport has just closed.
                self._stop()

    def _stop(self) -> None:
        self._closing, self._silent_s = True, 0
        if actor := self._actor:
            self._actor = None
            actor.disconnected()

    def _on_frame(self, actor: Actor, opcode: int, payload: bytes) -> None:
        if opcode == frames.BINARY:
            actor.receive(payload)
        elif opcode == frames.CLOSE:
            self._write(frames.frame(frames.CLOSE, payload[:2]))
            self._stop()
            self._transport.close()
        elif actor.admits_message():
            if opcode == frames.TEXT:
                actor.close_after_pending(CloseError(Close.BAD_MESSAGE, "Frames must be binary."))
            elif opcode == frames.PING:
                self._write(frames.frame(frames.PONG, payload))

    def _handshake(self, data: bytes) -> None:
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
                self._actor = Actor(self._sockets.game, self, cookie[:_MAX_TOKEN_LENGTH], self._address(request))
                return self._actor.open()
        self._stop()
        return self._transport.close()

    def _address(self, request: Request) -> str:
        peer = (self._transport.get_extra_info("peername") or [""])[0]
        return self._sockets.proxies.client_address(peer, request.headers.get_all("x-forwarded-for"))

    def _response(self, handshake: ServerProtocol, request: Request) -> Response:
        origin, host = (next(iter(request.headers.get_all(name)), None) for name in ("origin", "host"))
        if without_base(request.path.partition("?")[0], self._sockets.settings.base_path) != _PATH:
            return handshake.reject(403, f"The only socket is {_PATH}.\n")
        if not origin_is_allowed(origin, host, self._sockets.settings):
            return handshake.reject(403, "This origin may not open the socket.\n")
        if request.headers.get_all("sec-websocket-version") != [_VERSION]:
            refusal = handshake.reject(426, f"This server speaks WebSocket version {_VERSION}.\n")
            refusal.headers["Upgrade"] = "websocket"
            refusal.headers["Sec-WebSocket-Version"] = _VERSION
            return refusal
        return handshake.accept(request)
