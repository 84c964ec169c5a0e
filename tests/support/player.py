"""A player as the server meets one: over HTTP and over the socket."""

import asyncio

import msgpack
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from critical_path.engine import Board, witness


def board_of(view, field="dealt"):
    """The engine's Board from a `board` message or an `/api/attempts` answer."""
    tiles = view[field]
    return Board(view["size"], view["size"], bytes.fromhex(tiles) if isinstance(tiles, str) else tiles)


def winning_events(view, ms=60_000):
    """The turns that solve a Board from where it stands, one visit a tile, the last of them at `ms`."""
    turns = witness(board_of(view, "tiles"))
    return [["turn", view["seq"] + n, ms, tile, quarters] for n, (_, _, _, tile, quarters) in enumerate(turns, 1)]


class Socket:
    def __init__(self, connection):
        self.connection = connection

    async def send(self, *message):
        await self.connection.send(msgpack.packb(message))

    async def receive(self):
        async with asyncio.timeout(30):
            return msgpack.unpackb(await self.connection.recv())

    async def ask(self, *message):
        await self.send(*message)
        return await self.receive()

    async def until(self, name):
        """The next message of this name, past any `net`."""
        while (message := await self.receive())[0] != name:
            assert message[0] == "net", message
        return message

    async def hello(self, token=None, device=None):
        name, self.welcome = await self.ask("hello", {"protocol": 1, "token": token, "device": device})
        assert name == "welcome", self.welcome
        return self.welcome

    async def start(self, **what):
        name, self.board = await self.ask("start", what or {"day": self.welcome["day"]})
        assert name == "board", self.board
        return self.board

    async def play(self, events):
        """Sends the events, and gives the `net` that answers the last."""
        for event in events:
            await self.send(*event)
        while (net := await self.until("net"))[1] < events[-1][1]:
            pass
        return net

    async def solve(self, ms=60_000):
        await self.play(winning_events(self.board, ms))
        return (await self.until("solved"))[1]

    async def close_code(self):
        """Waits for the server to close. Nothing but `net` may come first."""
        try:
            await self.until("the end")
        except ConnectionClosed:
            return self.connection.close_code


async def dial(server, path="/ws/play", **options):
    connection = await connect(f"ws://127.0.0.1:{server.port}{path}", proxy=None, ping_interval=None, **options)
    server.stack.callback(connection.transport.abort)
    return Socket(connection)


class Player:
    def __init__(self, server, id, token):
        self.server = server
        self.id = id
        self.token = token
        self.http = server.client(headers={"authorization": f"Bearer {token}"})

    def on(self, server):
        """The same session, on another node."""
        return Player(server, self.id, self.token)

    async def socket(self, device=None):
        """A socket that has been welcomed."""
        socket = await dial(self.server)
        await socket.hello(self.token, device)
        return socket

    async def playing(self, device=None, **what):
        """A socket that has its board: today's, unless a `day` or `puzzle` is named."""
        socket = await self.socket(device)
        await socket.start(**what)
        return socket

    async def get(self, path):
        return _ok(await self.http.get(path))

    async def me(self):
        return await self.get("/api/me")

    async def attempt(self, **what):
        return _ok(await self.http.post("/api/attempts", json=what or {"day": str(self.server.clock.today())}))

    async def receipt(self, view, events):
        return await self.http.post("/api/receipts", json={"attempt": view["attempt"], "events": events})

    async def win(self, ms=60_000, **what):
        """Solves today's board, or a `puzzle`, over HTTP, and gives the Result."""
        view = await self.attempt(**what)
        return _ok(await self.receipt(view, view["events"] + winning_events(view, ms)))

    async def win_days(self, count, ms=60_000):
        """A streak that begins today. The clock ends on its last day."""
        for day in range(count):
            self.server.clock.advance(days=bool(day))
            result = await self.win(ms)
        return result


def _ok(response):
    assert response.status_code == 200, response.text
    return response.json()


def refusal(response):
    error = response.json()["error"]
    assert error["message"]
    return response.status_code, error["code"]
