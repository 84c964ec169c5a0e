"""A real Redis Cluster of three shards, with a replica for each if it is to fail over."""

import contextlib
import os
import signal
from pathlib import Path

from critical_path.server.runtime.embedded.binaries import find_redis
from critical_path.server.runtime.embedded.locks import Lock
from critical_path.server.runtime.embedded.process import Store, start_supervised
from tests.faults.stores import RedisServers, eventually, frozen
from tests.support.process import free_port
from tests.support.proxy import Proxy

SLOTS = ((0, 5460), (5461, 10922), (10923, 16383))


class RedisCluster(RedisServers):
    """`urls` has the primaries, then their replicas in the same order."""

    async def form(self, port, bus_port):
        primaries, replicas = self.urls[: len(SLOTS)], self.urls[len(SLOTS) :]
        for url, slots in zip(primaries, SLOTS, strict=True):
            await self.call(url, "CLUSTER ADDSLOTSRANGE", *slots)
        for url in self.urls:
            await self.call(url, "CLUSTER MEET", "127.0.0.1", port, bus_port)
        for replica, primary in zip(replicas, primaries, strict=False):
            await self.call(replica, "CLUSTER REPLICATE", await self.call(primary, "CLUSTER MYID"))

        async def formed():
            states = [(await self.call(url, "CLUSTER INFO"))["cluster_state"] == "ok" for url in self.urls]
            links = [(await self.call(url, "INFO", "replication"))["master_link_status"] == "up" for url in replicas]
            views = [(await self.call(url, "CLUSTER NODES")).values() for url in self.urls]
            known = [sum("slave" in node["flags"] for node in view) == len(replicas) for view in views]
            return all(states + links + known)

        await eventually(formed, "the cluster to form")

    @contextlib.asynccontextmanager
    async def primary_lost(self, *, killed):
        """The one that REDIS_URL names. Its replica may lack the last writes, so an era ends."""
        primary = await self.process(self.urls[0])
        self.era += 1
        with frozen([primary.parent()]):  # With its supervisor, which would start it again.
            if killed:
                primary.kill()
            yield

    async def promote(self):
        """By the cluster's own election, which the replica has held back until now."""
        replica = self.urls[len(SLOTS)]
        await self.call(replica, "CONFIG SET", "cluster-replica-no-failover", "no")

        async def elected():
            return (await self.call(replica, "INFO", "replication"))["role"] == "master"

        await eventually(elected, "the election")
        self.era += 1


@contextlib.asynccontextmanager
async def redis_cluster(folder: Path, *, replicas=False):
    """Yields it, and a proxy for each member. They announce the proxies' ports, so all clients go through those.

    A proxy's URL is that of a restricted user, as a managed cluster's is.
    """
    async with contextlib.AsyncExitStack() as stack:
        members, urls, links, bus_ports, supervisors = [], [], [], [], []
        for number in range(len(SLOTS) * (1 + replicas)):
            home = folder / f"redis-{number}"
            home.mkdir()
            port, bus_port = free_port(), free_port()
            link = await stack.enter_async_context(Proxy(port, "redis://game:its-password@127.0.0.1:{port}"))
            members.append(_member(home, port, bus_port, link.port, 2000 if replicas else 15_000))
            urls.append(f"redis://127.0.0.1:{port}")
            links.append(link)
            bus_ports.append(bus_port)
        stack.callback(lambda: [supervisor.wait() for supervisor in supervisors])
        stack.enter_context(Lock(folder / "users.lock")).take(shared=True)
        supervisors += start_supervised(members, folder / "users.lock")
        cluster = RedisCluster(urls)
        await cluster.form(links[0].port, bus_ports[0])
        yield cluster, links


def _member(home, port, bus_port, announced_port, node_timeout_ms):
    settings = (
        f"--bind 127.0.0.1 --port {port} --appendonly yes --appendfsync no --cluster-enabled yes "
        f"--cluster-port {bus_port} --cluster-announce-ip 127.0.0.1 --cluster-announce-port {announced_port} "
        f"--cluster-announce-bus-port {bus_port} --cluster-node-timeout {node_timeout_ms} "
        "--cluster-replica-no-failover yes --cluster-replica-validity-factor 0 --repl-diskless-sync-delay 0 "
        "--user game on >its-password ~cp1:* +@all -@dangerous"
    )
    return Store(
        name="Redis",
        log=home / "redis.log",
        command=[os.fspath(find_redis()), *settings.split(), "--save", ""],
        options={"cwd": str(home), "pass_fds": []},
        stop_signal=signal.SIGTERM,
        is_ready=lambda: "Ready to accept" in (home / "redis.log").read_text(),
    )
