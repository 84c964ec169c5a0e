"""The protocol from the outside: one request or one socket, with no retry."""

import asyncio
import contextlib
import uuid

import aiohttp
import msgpack
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, InvalidMessage

from loadtest.player import handoff_token
from tests.faults.rig import HANDOFF_SECRET
from tests.support.process import PATIENCE

NO_CLOSE_FRAME = 1006


class SetbackError(Exception):
    """What a client must expect in a fault, and answers by trying again: a close code, or 503."""

    def __init__(self, code):
        super().__init__(code)
        self.code = code


async def call(http, url, path, body=None, token="", method="POST"):
    """Gives the status and the body. A GET unless there is a body."""
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    try:
        async with http.request(method if body else "GET", url + path, json=body, headers=headers) as answer:
            if answer.status == 503:
                raise SetbackError(503)
            assert answer.status < 500, f"{path} answered {answer.status}: {await answer.text()}"
            return answer.status, await answer.json()
    except (aiohttp.ClientConnectionError, aiohttp.ClientPayloadError):
        raise SetbackError(NO_CLOSE_FRAME) from None


async def sign_in(http, url):
    """A new player's id and token."""
    status, body = await call(
        http, url, "/api/auth/handoff", {"token": handoff_token(HANDOFF_SECRET, uuid.uuid4().hex)}
    )
    if status == 401:
        raise SetbackError(body["error"]["code"])
    assert status == 200, body
    return body["player"]["id"], body["token"]


class Socket:
    def __init__(self, connection):
        self._connection = connection
        self.welcome = None

    async def send(self, *message):
        # What arrived before the close must still be read, and `receive` then reports the close.
        with contextlib.suppress(ConnectionClosed):
            await self._connection.send(msgpack.packb(message))

    async def receive(self):
        try:
            async with asyncio.timeout(PATIENCE):
                return msgpack.unpackb(await self._connection.recv())
        except ConnectionClosed as closed:
            raise SetbackError(closed.rcvd.code if closed.rcvd else NO_CLOSE_FRAME) from None

    async def start(self, day=None):
        """The board, or None when the day is already played."""
        await self.send("start", {"day": day or self.welcome["day"]})
        name, body = await self.receive()
        if name == "error" and body["code"] == "day_over":
            raise SetbackError("day_over")
        assert name == "board" or body["code"] == "already_played", (name, body)
        return body if name == "board" else None

    async def play(self, events):
        """Sends the events, and returns when the last is acknowledged."""
        for event in events:
            await self.send(*event)
        while (message := await self.receive())[:2] != ["net", events[-1][1]]:
            assert message[0] == "net", message

    async def until_closed(self):
        """The messages that still come, and the close code."""
        messages = []
        try:
            while True:
                messages.append(await self.receive())
        except SetbackError as setback:
            return messages, setback.code


@contextlib.asynccontextmanager
async def greeted(url, token, device="phone"):
    try:
        connection = await connect(
            f"ws{url.removeprefix('http')}/ws/play", proxy=None, open_timeout=PATIENCE, ping_interval=None
        )
    except (OSError, InvalidMessage, ConnectionClosed):
        raise SetbackError(NO_CLOSE_FRAME) from None
    try:
        socket = Socket(connection)
        await socket.send("hello", {"protocol": 1, "token": token, "device": device})
        name, socket.welcome = await socket.receive()
        assert name == "welcome", socket.welcome
        yield socket
    finally:
        connection.transport.abort()
