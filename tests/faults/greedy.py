"""One account that asks a node for far more than its share, all at once."""

import asyncio
import contextlib
from collections import Counter

from critical_path.server.play.connections import MOST_FOR_PLAYER
from tests.faults.client import SetbackError, call, greeted
from tests.faults.player import Player

_SOCKETS, _REQUESTS, _RECEIPTS = 60, 300, 20
_LONG_LOG = [["turn", seq, seq, 0, 2] for seq in range(1, 5001)]


async def be_greedy(rig, node, dice):
    player, url = await Player(rig).arrive(), f"http://127.0.0.1:{node.front.target}"
    outcomes = Counter()

    async def count(step):
        try:
            outcomes[await step] += 1
        except SetbackError as setback:
            outcomes[setback.code] += 1

    async def hold_a_socket():
        await stack.enter_async_context(greeted(url, player.token))
        return "held"

    async def ask(path, body=None):
        return (await call(rig.http, url, path, body, player.token))[0]

    async with contextlib.AsyncExitStack() as stack:
        # Sockets first, or they would be refused for the allowance that the requests have spent.
        await asyncio.gather(*(count(hold_a_socket()) for _ in range(_SOCKETS)))
        await asyncio.gather(
            *(count(ask("/api/receipts", {"attempt": player.attempt, "events": _LONG_LOG})) for _ in range(_RECEIPTS)),
            *(count(ask("/api/me")) for _ in range(_REQUESTS)),
        )
    assert outcomes["held"] <= MOST_FOR_PLAYER < _SOCKETS, f"One account holds too many sockets: {outcomes}"
    assert outcomes[429], f"One account was refused nothing: {outcomes}"
