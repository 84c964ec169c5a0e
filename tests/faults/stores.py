"""Real stores that a test may crash, freeze and empty."""

import asyncio
import contextlib
import signal
from pathlib import Path

import asyncpg
import psutil
import redis.asyncio as redis
from redis.exceptions import RedisError

from tests.stores.servers import ask
from tests.support.process import PATIENCE, is_alive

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
def frozen(leaders):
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
        self._pool = asyncpg.create_pool(url, min_size=0, max_size=4, server_settings={"application_name": "test"})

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
        return frozen([self._postmaster()])

    @contextlib.asynccontextmanager
    async def holding_commits(self, mode="SHARE"):
        """Every completion stops inside its INSERT until the block ends. ACCESS EXCLUSIVE stops every read too."""
        connection = await asyncpg.connect(self.url)
        try:
            await connection.execute(f"BEGIN; LOCK TABLE completions IN {mode} MODE")
            yield
        finally:
            await connection.close()

    async def nodes_waiting(self):
        """How many of the nodes' queries wait for a lock. Games may be holding all of the test's own pool."""
        sql = "SELECT count(*) FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND application_name <> 'test'"
        return await ask(self.url, sql)

    async def a_commit_is_held(self):
        """Or a few seconds have passed: on a loaded machine every game may have ended before the hold began."""
        waiting = "SELECT 1 FROM pg_locks WHERE relation = 'completions'::regclass AND NOT granted"
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(eventually(lambda: self.rows(waiting), "a commit to be under way"), 10)


class RedisServers:
    """One Redis, or the members of a cluster."""

    def __init__(self, urls):
        self.urls = urls
        # Rises before and after Redis is emptied. What was promised in one era binds in no other.
        self.era = 0

    async def call(self, url, *command):
        async def call():
            async with redis.Redis.from_url(url) as client:
                return [await client.execute_command(*command)]

        return (await eventually(call, "Redis", (OSError, RedisError)))[0]

    async def _processes(self):
        return [await self.process(url) for url in self.urls]

    async def process(self, url):
        return psutil.Process((await self.call(url, "INFO", "server"))["process_id"])

    async def key_counts(self):
        return [await self.call(url, "DBSIZE") for url in self.urls]

    async def empty(self):
        self.era += 1
        for url in self.urls:
            await self.call(url, "FLUSHALL")
        self.era += 1

    async def crash(self, dice):
        """Its log is on disk and its supervisor starts it again, so it keeps every promise."""
        victim = dice.choice(await self._processes())
        victim.kill()
        await _gone([victim])
        await self._processes()

    async def frozen(self):
        return frozen(await self._processes())
