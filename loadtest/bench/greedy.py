"""One client doing its worst, and what that costs the node and the other players."""

import asyncio
import multiprocessing
import random
import resource
import secrets
import sys
import time
from collections import defaultdict
from collections.abc import Awaitable
from contextlib import suppress
from statistics import median
from typing import Any
from urllib.parse import urlsplit

import aiohttp
import msgpack
import psutil
import uvloop

from loadtest.bench.abuses import ABUSES, ACCOUNT, Greedy, abuse
from loadtest.bench.table import Row, Table, show
from loadtest.bench.targets import OURS, Target, started
from loadtest.player import handoff_token, winning_log

_SECONDS = 8
_MEMORY_CAP = 1 << 30  # Of data, reserved or used. A node that tried to hold what it is sent would die.
_GREEDY_ADDRESS = "127.0.0.2"


def greedy(_rounds: int, names: list[str] | None = None) -> Table:
    """For each abuse on a fresh node: the MB that it adds, and other players' median times over their quiet ones."""
    return {name: _measure(name) for name in names or ABUSES}


def _measure(name: str) -> Row:
    with started(OURS) as target:
        quiet, quiet_mb = uvloop.run(_others_play(target, _SECONDS / 2))
        resource.prlimit(target.pid, resource.RLIMIT_DATA, (_MEMORY_CAP, _MEMORY_CAP))
        begun = multiprocessing.Event()
        abuser = multiprocessing.Process(target=lambda: uvloop.run(_abuse(target, name, begun)))
        abuser.start()
        try:
            if not begun.wait(60):
                sys.exit("The greedy client did not begin.")
            loud, loud_mb = uvloop.run(_others_play(target, _SECONDS))
        finally:
            abuser.kill()
    return {"MB added": loud_mb - quiet_mb} | {f"{act} ×": loud[act] / quiet[act] for act in quiet}


async def _abuse(target: Target, name: str, begun: Any) -> None:
    connector = aiohttp.TCPConnector(limit=0, local_addr=(_GREEDY_ADDRESS, 0))
    async with aiohttp.ClientSession(target.url, connector=connector) as http:
        token = (await _post(http, "/api/auth/register", ACCOUNT))["token"]
        board = await _post(http, "/api/attempts", {"day": time.strftime("%F", time.gmtime())}, token)
        begun.set()
        with suppress(TimeoutError):
            async with asyncio.timeout(4 * _SECONDS):
                await abuse(Greedy(http, _GREEDY_ADDRESS, urlsplit(target.url).port or 0, token, board), name)


async def _others_play(target: Target, seconds: float) -> tuple[Row, float]:
    """New players, one after another. Gives the median time of each act, and the most memory that the node had."""
    times: dict[str, list[float]] = defaultdict(list)
    node, most_mb, until = psutil.Process(target.pid), 0.0, time.monotonic() + seconds

    async def timed(act: str, work: Awaitable[Any]) -> Any:
        began = time.perf_counter()
        answer = await work
        times[act].append(time.perf_counter() - began)
        return answer

    async with aiohttp.ClientSession(target.url) as http:
        while time.monotonic() < until:
            account = {"name": secrets.token_hex(8), "password": "a fair password"}
            await _post(http, "/api/auth/register", account)
            await timed("sign-in", _post(http, "/api/auth/login", account))
            hand_off = _post(http, "/api/auth/handoff", {"token": handoff_token(target.secret, account["name"])})
            token = (await timed("hand-off", hand_off))["token"]
            async with http.ws_connect("/ws/play") as socket:
                welcome = await _ask(socket, ["hello", {"protocol": 1, "token": token}], "welcome")
                *turns, last = winning_log(
                    await _ask(socket, ["start", {"day": welcome["day"]}], "board"), random.Random(0)
                )
                for turn in turns:
                    await timed("turn", _ask(socket, turn, "net"))
                    most_mb = max(most_mb, node.memory_info().rss / 1e6)
                    await asyncio.sleep(0.01)
                await timed("win", _ask(socket, last, "solved"))
    return {act: median(each) for act, each in times.items()}, most_mb


async def _post(http: aiohttp.ClientSession, path: str, body: object, token: str = "") -> Any:
    async with http.post(path, json=body, headers={"authorization": f"Bearer {token}"}) as answer:
        if not answer.ok:
            sys.exit(f"{path} was refused: {await answer.text()}")
        return await answer.json()


async def _ask(socket: aiohttp.ClientWebSocketResponse, message: list[Any], answer: str) -> Any:
    await socket.send_bytes(msgpack.packb(message))
    while (received := msgpack.unpackb(await socket.receive_bytes(timeout=30)))[0] != answer:
        pass
    return received[1]


if __name__ == "__main__":
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    show(greedy(1, sys.argv[1:]), with_ratios=False)
