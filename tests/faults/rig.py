"""Two real nodes on shared stores, with a proxy on every link."""

import asyncio
import contextlib
import re
import signal
import struct
from pathlib import Path

import aiohttp

from critical_path.server.runtime.embedded import running_stores
from critical_path.server.runtime.listener import raise_open_files_limit
from tests.faults.cluster import redis_cluster
from tests.faults.standby import postgres_pair
from tests.faults.stores import PostgresServer, RedisServers, eventually
from tests.support.process import free_port, serve
from tests.support.proxy import Proxy, proxy_to

HANDOFF_SECRET = "the hand-off secret of the fault suite"
HOST_KEY = "the-host-key-of-the-fault-suite"
POOL = 10


class Node:
    """Players reach it through `front`. It reaches the stores through `postgres_link` and `redis_links`."""

    def __init__(self, front, postgres_link, redis_links, clock_file, settings):
        self.front = front
        self.postgres_link = postgres_link
        self.redis_links = redis_links
        self.process = None
        self._earlier_output = ""
        self._settings = settings
        self._clock_file = clock_file
        clock_file.write_bytes(struct.pack("d", 0))

    @property
    def url(self):
        return self.front.url

    @property
    def output(self):
        return self._earlier_output + self.process.output

    def outages(self, store):
        """What it has logged of the store, as "unreachable" and "back"."""
        return re.findall(rf'(?i)"A store is (\w+)", "store": "{store}"', self.output)

    def set_clock_ahead(self, seconds):
        with self._clock_file.open("r+b") as shift:
            shift.write(struct.pack("d", seconds))

    async def start(self):
        self.close()
        self.process = serve(
            PORT=self.front.target,
            REDIS_URL=self.redis_links[0].url,
            CRITICAL_PATH_SECRET="the secret of the fault suite",
            CRITICAL_PATH_HANDOFF_SECRET=HANDOFF_SECRET,
            CRITICAL_PATH_HOST_KEYS=HOST_KEY,
            CRITICAL_PATH_DATABASE_POOL=POOL,
            CRITICAL_PATH_DRAIN_SECONDS=0,
            CLOCK_SHIFT_FILE=self._clock_file,
            **self._settings,
        )
        await asyncio.to_thread(lambda: self.process.url)

    async def stop(self, number=signal.SIGKILL):
        """The links go too: a killed machine delivers nothing more that it had sent."""
        self.process.send(number)
        status = await asyncio.to_thread(self.process.wait)
        for link in (self.postgres_link, *self.redis_links):
            link.cut()
        return status

    def close(self):
        if self.process:
            self._earlier_output = self.output
            self.process.close()
            self.process = None


class Rig:
    def __init__(self, nodes, postgres, redis, http, day):
        self.day = day
        self.nodes = nodes
        self.postgres = postgres
        self.redis = redis
        self.http = http

    async def readiness(self, node):
        async with self.http.get(f"{node.url}/readyz") as answer:
            return answer.status, await answer.json()

    async def until_readiness(self, code, **body):
        """A code of None is any."""
        for node in self.nodes:

            async def matches(node=node):
                found, fields = await self.readiness(node)
                return code in (found, None) and body.items() <= fields.items()

            await eventually(matches, f"/readyz to say {code} {body}", [aiohttp.ClientError])

    async def heal(self):
        for node in self.nodes:
            for link in (node.front, node.postgres_link, *node.redis_links):
                link.heal()
        await asyncio.gather(*(node.start() for node in self.nodes if not node.process.running))
        await self.until_readiness(200, postgres="up", redis="up")


@contextlib.asynccontextmanager
async def http_client():
    # With no pooled connection, a request never fails for a cut that came before it.
    async with aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(force_close=True, limit=0), cookie_jar=aiohttp.DummyCookieJar()
    ) as http:
        yield http


@contextlib.asynccontextmanager
async def running_rig(folder: Path, *, cluster: bool, replicas=False, standby=False, store_timeout=1, day="utc"):
    raise_open_files_limit()  # A crowd's sockets, and both ends of their proxies, are all in this process.
    async with contextlib.AsyncExitStack() as stack:
        enter = stack.enter_async_context
        stores = stack.enter_context(running_stores(folder / "data", durable=False))
        postgres = await enter(postgres_pair() if standby else PostgresServer(stores.database_url, folder / "data"))
        redis, shared_links = RedisServers([stores.redis_url]), []
        if cluster:
            redis, shared_links = await enter(redis_cluster(folder, replicas=replicas))
        nodes = []
        for number in range(2):
            link = await enter(proxy_to(postgres.primary.admin_url() if standby else stores.database_url))
            hosts = f":{link.port},127.0.0.1:{postgres.standby.port}/" if standby else f":{link.port}/"
            url = link.url.replace(f":{link.port}/", hosts)
            settings = {"DATABASE_URL": url, "CRITICAL_PATH_STORE_TIMEOUT": store_timeout, "CRITICAL_PATH_DAY": day}
            redis_links = shared_links or [await enter(proxy_to(stores.redis_url))]
            nodes.append(Node(await enter(Proxy(free_port())), link, redis_links, folder / f"clock-{number}", settings))
            stack.callback(nodes[-1].close)
        await asyncio.gather(*(node.start() for node in nodes))
        yield Rig(nodes, postgres, redis, await enter(http_client()), day)
