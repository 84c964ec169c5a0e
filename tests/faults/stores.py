"""Real stores that a test may crash, freeze and empty."""

import asyncio
import contextlib
import os
import signal
from pathlib import Path

import asyncpg
import psutil
import redis.asyncio as redis
from redis.exceptions import RedisError

from critical_path.server.runtime.embedded.binaries import find_redis
from critical_path.server.runtime.embedded.locks import Lock
from critical_path.server.runtime.embedded.process import Store, start_supervised
from tests.support.process import PATIENCE, free_port, is_alive
from tests.support.proxy import Proxy

_SLOTS = ((0, 5460), (5461, 10922), (10923, 16383))
_POSTGRES_DOWN = (OSError, asyncpg.InterfaceError, asyncpg.PostgresConnectionError, asyncpg.OperatorInterventionError)


async def eventually(check, what, ignoring=()):
    """Awaits `check` again and again, and gives its first true answer."""
    deadline = asyncio.get_running_loop().time() + PATIENCE
    while True:
        with contextlib.suppress(*ignoring):
            if outcome := await check():
                return outcome
        assert asyncio.get_running_loop().time() < deadline, f"Gave up waiting for {what}."
        await asyncio.sleep(0.05)


async def _gone(processes):
    while any(map(is_alive, processes)):
        await asyncio.sleep(0.02)


@contextlib.contextmanager
def _frozen(leaders):
    stopped = []
    try:
        for leader in leaders:
            leader.suspend()
            stopped.append(leader)
            for child in leader.children():
                with contextlib.suppress(psutil.NoSuchProcess):
                    child.suspend()
                    stopped.append(child)
        yield
    finally:
        for process in stopped:
            with contextlib.suppress(psutil.NoSuchProcess):
                process.resume()


class PostgresServer:
    """The test's own way to Postgres, which passes through no node and no proxy."""

    def __init__(self, url, data_dir: Path):
        self.url = url
        self._pid_file = data_dir / "postgres" / "cluster" / "postmaster.pid"
        self._pool = asyncpg.create_pool(url, min_size=0, max_size=4)

    async def __aenter__(self):
        await self._pool
        return self

    async def __aexit__(self, *_):
        self._pool.terminate()

    async def rows(self, sql, *args):
        async def fetch():
            return [await self._pool.fetch(sql, *args)]

        return (await eventually(fetch, "Postgres", (*_POSTGRES_DOWN, asyncpg.InternalClientError)))[0]

    def _postmaster(self):
        return psutil.Process(int(self._pid_file.read_text().split()[0]))

    async def restart(self, *, crash):
        """SIGQUIT ends Postgres with no checkpoint, so it comes back by crash recovery. Its supervisor starts it."""
        postmaster = self._postmaster()
        postmaster.send_signal(signal.SIGQUIT if crash else signal.SIGINT)
        await _gone([postmaster])
        await self.rows("SELECT 1")

    def frozen(self):
        return _frozen([self._postmaster()])

    @contextlib.asynccontextmanager
    async def holding_commits(self):
        """Every completion stops inside its INSERT until the block ends."""
        connection = await asyncpg.connect(self.url)
        try:
            await connection.execute("BEGIN; LOCK TABLE completions IN SHARE MODE")
            yield
        finally:
            await connection.close()

    async def a_commit_is_held(self):
        """Or a few seconds have passed: on a loaded machine every game may have ended before the hold began."""
        waiting = "SELECT 1 FROM pg_locks WHERE relation = 'completions'::regclass AND NOT granted"
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(eventually(lambda: self.rows(waiting), "a commit to be under way"), 10)


class RedisServers:
    """One Redis, or the three of a cluster."""

    def __init__(self, urls):
        self.urls = urls
        # Rises before and after Redis is emptied. What was promised in one era binds in no other.
        self.era = 0

    async def _call(self, url, *command):
        async def call():
            async with redis.Redis.from_url(url) as client:
                return [await client.execute_command(*command)]

        return (await eventually(call, "Redis", (OSError, RedisError)))[0]

    async def _processes(self):
        return [psutil.Process((await self._call(url, "INFO", "server"))["process_id"]) for url in self.urls]

    async def key_counts(self):
        return [await self._call(url, "DBSIZE") for url in self.urls]

    async def empty(self):
        self.era += 1
        for url in self.urls:
            await self._call(url, "FLUSHALL")
        self.era += 1

    async def crash(self, dice):
        """Its log is on disk and its supervisor starts it again, so it keeps every promise."""
        victim = dice.choice(await self._processes())
        victim.kill()
        await _gone([victim])
        await self._processes()

    async def frozen(self):
        return _frozen(await self._processes())

    async def form_cluster(self, bus_ports, announced_ports):
        for url, slots in zip(self.urls, _SLOTS, strict=True):
            await self._call(url, "CLUSTER ADDSLOTSRANGE", *slots)
            await self._call(url, "CLUSTER MEET", "127.0.0.1", announced_ports[0], bus_ports[0])

        async def formed():
            return all([(await self._call(url, "CLUSTER INFO"))["cluster_state"] == "ok" for url in self.urls])

        await eventually(formed, "the cluster to form")


@contextlib.asynccontextmanager
async def redis_cluster(folder: Path):
    """Yields three masters and a proxy for each. They announce the proxies' ports, so all clients go through those."""
    async with contextlib.AsyncExitStack() as stack:
        members, urls, links, bus_ports, supervisors = [], [], [], [], []
        for number in range(len(_SLOTS)):
            home = folder / f"redis-{number}"
            home.mkdir()
            port, bus_port = free_port(), free_port()
            link = await stack.enter_async_context(Proxy(port, "redis://127.0.0.1:{port}"))
            members.append(_cluster_member(home, port, bus_port, link.port))
            urls.append(f"redis://127.0.0.1:{port}")
            links.append(link)
            bus_ports.append(bus_port)
        stack.callback(lambda: [supervisor.wait() for supervisor in supervisors])
        stack.enter_context(Lock(folder / "users.lock")).take(shared=True)
        supervisors += start_supervised(members, folder / "users.lock")
        servers = RedisServers(urls)
        await servers.form_cluster(bus_ports, [link.port for link in links])
        yield servers, links


def _cluster_member(home, port, bus_port, announced_port):
    settings = (
        f"--bind 127.0.0.1 --port {port} --appendonly yes --appendfsync no --cluster-enabled yes "
        f"--cluster-port {bus_port} --cluster-announce-ip 127.0.0.1 --cluster-announce-port {announced_port} "
        f"--cluster-announce-bus-port {bus_port}"
    )
    return Store(
        name="Redis",
        log=home / "redis.log",
        command=[os.fspath(find_redis()), *settings.split(), "--save", ""],
        options={"cwd": str(home), "pass_fds": []},
        stop_signal=signal.SIGTERM,
        is_ready=lambda: "Ready to accept" in (home / "redis.log").read_text(),
    )
