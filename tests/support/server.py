"""The real server on a loopback port, in the tests' own event loop, with a clock that they move."""

import asyncio
import socket
import uuid
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import UTC, datetime, timedelta

import httpx2
import jwt

from critical_path.server.app import build_jobs, open_services
from critical_path.server.clock import Clock
from critical_path.server.config.settings import Settings
from critical_path.server.flags import FULL_PRODUCT
from critical_path.server.ops.actions import set_flag
from critical_path.server.runtime.node import serving
from tests.support.player import Player

HANDOFF_SECRET = "a-hand-off-secret-for-the-tests-alone"
OPS_TOKEN = "an-ops-token-for-the-tests"
BASE_ENV = {
    "CRITICAL_PATH_SECRET": "a-secret-for-the-tests",
    "CRITICAL_PATH_HANDOFF_SECRET": HANDOFF_SECRET,
    "CRITICAL_PATH_OPS_TOKEN": OPS_TOKEN,
    "CRITICAL_PATH_JOBS": "off",
    "CRITICAL_PATH_DRAIN_SECONDS": "0",
    "CRITICAL_PATH_STORE_TIMEOUT": "15",
}
A_MONDAY_NOON = datetime(2027, 5, 10, 12, tzinfo=UTC)


class HandClock(Clock):
    """Stands still until a test moves it."""

    def __init__(self, moment=A_MONDAY_NOON):
        self.set(moment)

    def time(self):
        return self._time

    def set(self, moment):
        """Takes a datetime, or ISO text that is read as UTC."""
        if isinstance(moment, str):
            moment = datetime.fromisoformat(moment).replace(tzinfo=UTC)
        self._time = moment.timestamp()

    def advance(self, **span):
        self._time += timedelta(**span).total_seconds()


class Server:
    def __init__(self, services, port, stack):
        self.services = services
        self.clock = services.clock
        self.postgres = services.postgres
        self.redis = services.redis
        self.port = port
        self.url = f"http://127.0.0.1:{port}"
        self.stack = stack
        self.http = self.client()

    def client(self, **options):
        """An HTTP client with a cookie jar of its own."""
        client = httpx2.AsyncClient(base_url=self.url, timeout=60, verify=False, trust_env=False, **options)
        self.stack.push_async_callback(client.aclose)
        return client

    def handoff_token(self, **claims):
        """A valid token, but for the claims given. None leaves a claim out."""
        fresh = {"sub": uuid.uuid4().hex, "aud": "critical-path", "exp": int(self.clock.time()) + 120}
        claims = fresh | {"jti": uuid.uuid4().hex} | claims
        return jwt.encode({name: value for name, value in claims.items() if value is not None}, HANDOFF_SECRET)

    async def player(self, **claims):
        """A new player, signed in by hand-off. The same `sub` again is the same player on another device."""
        response = await self.client().post("/api/auth/handoff", json={"token": self.handoff_token(**claims)})
        assert response.status_code == 200, response.text
        return Player(self, response.json()["player"]["id"], response.json()["token"])

    async def set_flag(self, percent):
        await set_flag(self.postgres, self.clock, self.services.flags, FULL_PRODUCT, percent)

    async def run_job(self, name):
        (job,) = (job for job in build_jobs(self.services) if job.name == name)
        await job.run()

    async def stop(self):
        """Drains, as SIGTERM does."""
        await self.serving.aclose()


@asynccontextmanager
async def running_server(env, clock=None, port=0):
    """With no clock, the server follows Postgres's, as a real node does."""
    async with AsyncExitStack() as stack:
        services = await stack.enter_async_context(open_services(Settings.from_env(env), clock))
        listener = stack.enter_context(socket.create_server(("127.0.0.1", port)))
        running = await stack.enter_async_context(AsyncExitStack())
        await running.enter_async_context(serving(services, listener))
        server = Server(services, listener.getsockname()[1], stack)
        server.serving = running
        yield server


async def eventually(check, within_s=30):
    """Waits for an async `check` to give something true, and gives that."""
    async with asyncio.timeout(within_s):
        while not (found := await check()):
            await asyncio.sleep(0.05)
    return found
