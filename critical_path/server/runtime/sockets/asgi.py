"""The same socket as a plain Starlette route, chosen by `CRITICAL_PATH_SOCKETS=asgi`."""

import asyncio
from contextlib import suppress

from starlette.routing import BaseRoute, WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from critical_path.protocol.limits import Close, CloseError
from critical_path.server.accounts.sessions import COOKIE
from critical_path.server.config.settings import Settings
from critical_path.server.http.fair_share import address_of
from critical_path.server.http.guard import origin_is_allowed
from critical_path.server.play.actor import Actor
from critical_path.server.play.game import Game
from critical_path.server.runtime.sockets import MAX_UNSENT_BYTES, PATH, text_refused

_FLUSH_WITHIN_S = 5


class _Outbox:
    """The actor's link. It never makes the actor wait: what the client has not read yet is queued, up to a bound."""

    def __init__(self) -> None:
        self.closed = asyncio.Event()
        self._queue: asyncio.Queue[bytes | CloseError] = asyncio.Queue()
        self._unsent = 0

    def send(self, message: bytes) -> None:
        if not self.closed.is_set():
            self._queue.put_nowait(message)
            self._unsent += len(message)
            if self._unsent > MAX_UNSENT_BYTES:
                self.close(CloseError(Close.TRY_AGAIN, "The client is not reading."))

    def close(self, error: CloseError) -> None:
        self._queue.put_nowait(error)
        self.closed.set()

    async def deliver(self, socket: WebSocket) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):
            while isinstance(item := await self._queue.get(), bytes):
                await socket.send_bytes(item)
                self._unsent -= len(item)
            await socket.close(item.code, str(item))


def routes(settings: Settings, game: Game) -> list[BaseRoute]:
    async def play(socket: WebSocket) -> None:
        if not origin_is_allowed(socket.headers.get("origin"), socket.headers.get("host"), settings):
            return await socket.close()  # Before the handshake, this is a 403.
        await socket.accept()
        outbox = _Outbox()
        actor = Actor(game, outbox, socket.cookies.get(COOKIE, ""), address_of(socket.scope))
        actor.open()
        writing = asyncio.create_task(outbox.deliver(socket))
        reading = asyncio.create_task(_read(socket, actor, outbox))
        try:
            await outbox.closed.wait()
            actor.disconnected()
            await asyncio.wait([writing], timeout=_FLUSH_WITHIN_S)
        finally:
            writing.cancel()
            reading.cancel()

    return [WebSocketRoute(PATH, play)]


async def _read(socket: WebSocket, actor: Actor, outbox: _Outbox) -> None:
    try:
        while (message := await socket.receive())["type"] == "websocket.receive":
            if message.get("bytes") is not None:
                actor.receive(message["bytes"])
            elif actor.admits_message():
                actor.close_when_settled(text_refused())
    finally:
        outbox.close(CloseError(Close.NORMAL, ""))
