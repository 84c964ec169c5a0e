"""A player whom a test moves one step at a time."""

import contextlib
import random

from loadtest.player import winning_log
from tests.faults.client import SetbackError, call, greeted, sign_in
from tests.faults.stores import eventually


async def patiently(step):
    """On a loaded machine a healthy store can overrun the nodes' short timeout."""

    async def once():
        return [await step()]

    return (await eventually(once, "an answer", [SetbackError]))[0]


class Player:
    """`rig` needs `nodes` (each with a `url`) and `http`; and `postgres`, to read completions."""

    def __init__(self, rig):
        self._rig = rig

    async def arrive(self):
        self.id, self.token = await patiently(lambda: sign_in(self._rig.http, self._rig.nodes[0].url))
        self.day = (await self.request("/api/me"))[1]["day"]
        _, board = await self.request("/api/attempts", {"day": self.day})
        self.attempt, self.log = board["attempt"], winning_log(board, random.Random(1))
        return self

    def request(self, path, body=None):
        return patiently(lambda: call(self._rig.http, self._rig.nodes[-1].url, path, body, self.token))

    def send_receipt(self):
        return self.request("/api/receipts", {"attempt": self.attempt, "events": self.log})

    @contextlib.asynccontextmanager
    async def mid_game(self, node, turns):
        """A socket on which this many turns have been acknowledged."""
        async with contextlib.AsyncExitStack() as stack:

            async def play():
                socket = await stack.enter_async_context(greeted(node.url, self.token))
                await socket.start(self.day)
                await socket.play(self.log[:turns])
                return socket

            yield await patiently(play)

    def board_on(self, node):
        async def start():
            async with greeted(node.url, self.token) as socket:
                return await socket.start(self.day)

        return patiently(start)

    async def completions(self):
        rows = await self._rig.postgres.rows("SELECT elapsed_ms FROM completions WHERE player = $1", self.id)
        return [row["elapsed_ms"] for row in rows]

    async def has_won_once(self):
        return await self.completions() == [self.log[-1][2]]
