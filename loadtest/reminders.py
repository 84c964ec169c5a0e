"""`python -m loadtest.reminders`: a crowd's reminders fall due at once, on a server whose games are being played.

One process of the default `serve` does both. The push services are stand-ins on loopback, in a process of their own.
"""

import argparse
import asyncio
import multiprocessing
import secrets
import socket
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path
from statistics import quantiles
from typing import Any

import aiohttp
import asyncpg
import msgpack
import uvloop
from aiohttp import web
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from critical_path.server.reminders.vapid import to_base64
from critical_path.server.runtime.embedded import running_stores
from loadtest.bench.table import Row, show
from loadtest.bench.targets import OURS, Target, started, usage
from loadtest.player import handoff_token

_PROMPT_S, _SLOW_S = 0.05, 10  # How long each of the two push services takes to answer.
_FOR_THE_SLOW = 500
_QUIET_S, _GIVE_UP_S = 15, 600

_SEED = """
WITH new AS (SELECT left(md5($1 || n), 24) AS id FROM generate_series(1, $2) AS n),
a AS (INSERT INTO players (id, name, created_at) SELECT id, 'Player', $3 FROM new),
b AS (INSERT INTO reminders (player, local_time, time_zone, due_at) SELECT id, '09:00', 'UTC', $7 FROM new)
INSERT INTO push_devices (endpoint, player, service, p256dh, auth, added_at)
SELECT $4 || '/' || $1 || id, id, $4, $5, $6, $3 FROM new
"""
_MAKE_DUE = """
UPDATE reminders SET (due_at, time_zone, local_time) = ($1, $2, $3)
WHERE player IN (SELECT player FROM push_devices WHERE endpoint LIKE '%/due%')
"""


def _serve_pushes(prompt: socket.socket, slow: socket.socket) -> None:
    """A GET tells what the prompt service has taken."""
    arrivals: list[float] = []
    endpoints: Counter[str] = Counter()
    slow_port = slow.getsockname()[1]

    async def answer(request: web.Request) -> web.Response:
        if request.method == "GET":
            return web.json_response({"pushes": len(arrivals), "devices": len(endpoints), "last": arrivals[-1:]})
        await request.read()
        is_prompt = request.url.port != slow_port
        if is_prompt:
            arrivals.append(time.time())
            endpoints[request.path] += 1
        await asyncio.sleep(_PROMPT_S if is_prompt else _SLOW_S)
        return web.Response(status=201)

    app = web.Application()
    app.router.add_route("*", "/{path:.*}", answer)
    web.run_app(app, sock=[prompt, slow], print=None, access_log=None, shutdown_timeout=0)


@contextmanager
def _push_services() -> Iterator[list[str]]:
    with socket.create_server(("127.0.0.1", 0)) as prompt, socket.create_server(("127.0.0.1", 0)) as slow:
        process = multiprocessing.Process(target=_serve_pushes, args=(prompt, slow), daemon=True)
        process.start()
        try:
            yield [f"http://127.0.0.1:{each.getsockname()[1]}" for each in (prompt, slow)]
        finally:
            process.kill()


async def _seed(database: asyncpg.Connection, services: list[str], due: int) -> None:
    """Ten times as many players again have a reminder that is not due."""
    point = (
        ec.generate_private_key(ec.SECP256R1()).public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    )
    keys = to_base64(point), to_base64(secrets.token_bytes(16))
    prompt, slow = services
    now = datetime.now(UTC)
    for label, count, service in (("later", 10 * due, prompt), ("due", due, prompt), ("due-slow", _FOR_THE_SLOW, slow)):
        await database.execute(_SEED, label, count, now, service, *keys, now + timedelta(days=1))


async def _make_due(database: asyncpg.Connection) -> float:
    """In a zone where it is about noon, so that no local midnight cuts the run short. Gives the moment."""
    due = datetime.now(UTC) + timedelta(seconds=_QUIET_S + 10)
    await database.execute(_MAKE_DUE, due, f"Etc/GMT{due.hour - 12:+d}", due.time().replace(hour=12))
    await database.execute("ANALYZE")
    return due.timestamp()


async def join(http: aiohttp.ClientSession, target: Target, number: int) -> aiohttp.ClientWebSocketResponse:
    signed = {"token": handoff_token(target.secret, f"player-{number}")}
    async with http.post(f"{target.url}/api/auth/handoff", json=signed, raise_for_status=True) as response:
        token = (await response.json())["token"]
    link = await http.ws_connect(f"{target.url}/ws/play")
    _, welcome = await _ask(link, "hello", {"protocol": 1, "token": token})
    await _ask(link, "start", {"day": welcome["day"]})
    return link


async def _ask(link: aiohttp.ClientWebSocketResponse, *message: object) -> Any:
    await link.send_bytes(msgpack.packb(message))
    return msgpack.unpackb(await link.receive_bytes())


async def play(link: aiohttp.ClientWebSocketResponse, first_at: float, turns: list[tuple[float, float]]) -> None:
    """A turn a second. Notes when each was made, and how long its answer took."""
    for seq in range(1, 2 * _GIVE_UP_S):
        await asyncio.sleep(first_at + seq - time.time())
        began = time.time()
        assert (await _ask(link, "turn", seq, seq * 1000, 0, 1))[:2] == ["net", seq]
        turns.append((began, time.time() - began))


async def _all_taken(http: aiohttp.ClientSession, service: str, due: int) -> Any:
    async with asyncio.timeout(_GIVE_UP_S):
        while True:
            await asyncio.sleep(0.5)
            async with http.get(service) as response:
                if (taken := await response.json())["devices"] >= due:
                    return taken


def latency(turns: list[tuple[float, float]], start: float, end: float) -> Row:
    waits = [1000 * wait for began, wait in turns if start <= began < end]
    cuts = quantiles(waits, n=100, method="inclusive")
    return {"turns": len(waits), "p50 ms": cuts[49], "p99 ms": cuts[98], "longest ms": max(waits)}


async def _measure(target: Target, database_url: str, services: list[str], due: int, players: int) -> None:
    turns: list[tuple[float, float]] = []
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as http, asyncio.TaskGroup() as group:
        links = [await join(http, target, number) for number in range(players)]
        games = [group.create_task(play(link, time.time() + n / players, turns)) for n, link in enumerate(links)]
        database = await asyncpg.connect(database_url)
        await _seed(database, services, due)
        due_at = await _make_due(database)
        await database.close()
        await asyncio.sleep(due_at - time.time())
        before = usage(target)
        taken = await _all_taken(http, services[0], due)
        cpu_s = usage(target).cpu_s - before.cpu_s
        for game in games:
            game.cancel()
    (last,) = taken["last"]
    print(f"The last of {due:,} pushes arrived {last - due_at:.1f} s after they fell due.")
    print(f"The server used {cpu_s:.1f} s of CPU meanwhile, games included. Turns of {players} live players:")
    show({"sending": latency(turns, due_at, last), "before": latency(turns, due_at - _QUIET_S, due_at)})
    if taken["pushes"] != due:
        sys.exit(f"{taken['pushes']:,} pushes arrived, where {due:,} were due.")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m loadtest.reminders", description=__doc__)
    parser.add_argument("--due", type=int, default=10_000, help="reminders that fall due at once")
    parser.add_argument("--players", type=int, default=200, help="live players, each turning once a second")
    args = parser.parse_args()
    with (
        _push_services() as services,
        tempfile.TemporaryDirectory(prefix="critical-path-reminders-") as folder,
        running_stores(Path(folder)) as stores,
        started(
            OURS,
            DATABASE_URL=stores.database_url,
            REDIS_URL=stores.redis_url,
            CRITICAL_PATH_SECRET=stores.secret,
            CRITICAL_PATH_PUSH_HOSTS=",".join(services),
            CRITICAL_PATH_VAPID_CONTACT="mailto:benchmark@example.com",
        ) as target,
    ):
        uvloop.run(_measure(target, stores.database_url, services, args.due, args.players))


if __name__ == "__main__":
    main()
