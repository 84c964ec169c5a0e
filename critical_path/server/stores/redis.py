"""The client of one Redis or a cluster. Every call has a time limit, and only an outage is a StoreDownError."""

import asyncio
import ipaddress
import logging
import time
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Any
from urllib.parse import urlsplit

from redis import asyncio as redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.crc import REDIS_CLUSTER_HASH_SLOTS
from redis.exceptions import (
    ClusterCrossSlotError,
    ClusterError,
    InvalidResponse,
    MaxConnectionsError,
    ReadOnlyError,
    RedisClusterException,
    RedisError,
    ResponseError,
)
from redis.exceptions import ConnectionError as LinkError
from redis.exceptions import TimeoutError as LinkTimeoutError
from redis.utils import str_if_bytes

from critical_path.server.config.settings import Settings
from critical_path.server.errors import StartupError
from critical_path.server.stores.outage import Outages
from critical_path.server.stores.redis_link import DirectLink
from critical_path.server.telemetry.metrics import Metrics

Command = Sequence[bytes | str | int | float]

# With the direct link that makes nine a process, so two processes fit a small plan's 20 clients. redis-py lets
# `?max_connections=` in the URL override it.
_POOL_SIZE = 8
_POOL_IS_FULL = "No connection available"  # redis-py has no error class for it.
_TIMER_SLACK_S = 0.01
# How long one server of a cluster may be silent before the client asks the others who has its slots.
_LONGEST_SILENCE_S = 4
# Keys in many slots, for a Redis that hides its shards behind one address.
_SCATTERED_KEYS = [f"cp1:never-set:{number}" for number in range(16)]
# A write that changes nothing, from a script, as the game's own writes are.
_PROBE = "return redis.call('SET', KEYS[1], '', 'XX')"
# The replies by which Redis says that it cannot serve us now. Any other error reply says that our command is wrong.
_UNAVAILABLE = {
    *("BUSY", "LOADING", "MISCONF", "OOM"),
    *("MASTERDOWN", "NOREPLICAS", "READONLY"),
    *("ASK", "CLUSTERDOWN", "MOVED", "TRYAGAIN"),
    *("DENIED", "NOAUTH", "NOPERM", "WRONGPASS"),
}
# The cluster client raises one type both for a broken cluster and for a command that it cannot route.
_UNROUTABLE = ("must map to the same key slot", "No way to dispatch", "Invalid args")
# Redis gives these no code of their own.
_UNAVAILABLE_WORDS = ("max number of clients", "The user executing the script", "ACL failure in script")

# It logs an error for each failed look at the slot map, in an outage that has been logged already.
logging.getLogger("redis.asyncio.cluster").setLevel(logging.CRITICAL)


def _is_outage(error: Exception) -> bool:
    if isinstance(error, OSError | LinkError | LinkTimeoutError | InvalidResponse | ClusterError):
        return True
    if isinstance(error, ResponseError):
        return error.status_code in _UNAVAILABLE or any(words in str(error) for words in _UNAVAILABLE_WORDS)
    return isinstance(error, RedisClusterException) and not any(words in str(error) for words in _UNROUTABLE)


class Redis:
    """A command may be sent twice, after a dropped connection, so every write must be idempotent."""

    def __init__(self, settings: Settings, metrics: Metrics) -> None:
        self._url = settings.redis_url
        self._timeout = settings.store_timeout
        self._latency = metrics.store_latency.labels("redis")
        self.outages = Outages("Redis", self._timeout, self._probe_afresh)
        self._calls = 0  # Those that hold a connection, and those that wait for one.
        self._options: dict[str, Any] = {"retry": Retry(NoBackoff(), 1, (LinkError,)), "socket_timeout": None}
        if self._url.startswith("rediss:") and not settings.redis_verify_tls:
            self._options |= {"ssl_cert_reqs": "none", "ssl_check_hostname": False}
        try:
            redis.ConnectionPool.from_url(self._url, **self._options).make_connection()  # type: ignore[no-untyped-call]
        except (ValueError, TypeError) as error:
            raise StartupError(f"REDIS_URL cannot be used: {error}") from None
        self._client: redis.Redis | redis.RedisCluster | None = None
        self._pool_size = _POOL_SIZE
        self._sharded = False
        self._direct: DirectLink | None = None
        self._connecting = asyncio.Lock()

    async def close(self) -> None:
        self.outages.close()
        if self._direct:
            self._direct.close()
        if self._client is not None:
            with suppress(OSError, RedisError):
                async with asyncio.timeout(self._timeout):
                    await self._client.aclose()

    async def is_sharded(self) -> bool:
        """Whether a command may name only keys with the same hash tag. Some services shard behind one address."""
        if self._client is None:
            await self.call("PING")
        return self._sharded

    async def call(self, *command: bytes | str | int | float, timeout: float | None = None) -> Any:
        async with self._connected(timeout) as client:
            return await client.execute_command(*command)

    async def call_direct(self, *command: bytes | int) -> bytes:
        """`call` at a fraction of the cost, for a string. For one caller at a time, and not where Redis is sharded."""
        began = time.monotonic()
        deadline = began + self._timeout
        if self._direct is None or not self._direct.is_open:
            async with self._connected(None) as client:
                connection = client.connection_pool.make_connection()
                await connection.connect()
                self._direct = DirectLink(connection)
        answer = await self._direct.ask(command, deadline - time.monotonic())
        ended = time.monotonic()
        self._latency.observe(ended - began)
        if answer is not None:
            self.outages.answered_at = ended
            return answer
        if ended > deadline - _TIMER_SLACK_S:
            raise self.outages.failed(TimeoutError(), began, deadline)
        # The link may only have gone stale. If Redis refuses, the usual way tells an outage from a bug.
        again: bytes = await self.call(*command, timeout=deadline - ended)
        return again

    async def pipeline(self, commands: Sequence[Command], timeout: float | None = None) -> list[Any]:
        """Sends the commands together. They may run on different servers, and are no transaction."""
        async with self._connected(timeout) as client:
            pipeline: Any = client.pipeline(transaction=False)
            for command in commands:
                pipeline.execute_command(*command)
            answers: list[Any] = await pipeline.execute()
            return answers

    async def probe(self, timeout: float | None = None) -> None:
        """Raises StoreDownError unless every shard takes writes."""
        began = time.monotonic()
        try:
            async with self._connected(timeout) as client:
                if isinstance(client, redis.Redis):
                    for key in _SCATTERED_KEYS if self._sharded else _SCATTERED_KEYS[:1]:
                        await client.execute_command("EVAL", _PROBE, 1, key)  # type: ignore[no-untyped-call]
                    return
                writes = [client.eval(_PROBE, 1, key) for key in await _a_key_on_each_shard(client)]
                for outcome in await asyncio.gather(*writes, return_exceptions=True):
                    if isinstance(outcome, Exception):
                        raise outcome
        except ResponseError as error:
            raise self.outages.failed(error, began) from error

    async def _probe_afresh(self) -> None:
        """In an outage. After a failover, the name or the slots lead to another server."""
        if isinstance(self._client, redis.Redis):
            with suppress(OSError, RedisError):
                await self._client.connection_pool.disconnect(inuse_connections=False)
        elif self._client:
            # With no time limit of ours, since a look at the slot map that is cut short learns nothing.
            with suppress(OSError, RedisError, RedisClusterException):
                await self._client.nodes_manager.initialize()
        await self.probe()

    @asynccontextmanager
    async def _connected(self, timeout: float | None) -> AsyncIterator[Any]:
        began = time.monotonic()
        deadline = began + min(timeout or self._timeout, self._timeout)
        # A cluster's calls never wait for a connection, or one frozen shard would hold up the players of the others.
        waited = self._calls >= self._pool_size and type(self._client) is not redis.RedisCluster
        self._calls += 1
        try:
            async with asyncio.timeout(deadline - time.monotonic()):
                client = self._client or await self._connect()
                yield client
        except MaxConnectionsError as error:
            raise self.outages.busy(began) from error
        except (OSError, RedisError, RedisClusterException) as error:
            if _POOL_IS_FULL in str(error) or (waited and isinstance(error, TimeoutError)):
                raise self.outages.busy(began) from error
            if isinstance(error, ClusterCrossSlotError):
                self._sharded = True  # The service has been given more shards since we connected.
            if self._client is not None and not _is_outage(error):  # With no client yet, no command was sent.
                raise
            if isinstance(error, ReadOnlyError) and isinstance(self._client, redis.Redis):
                await self._client.connection_pool.disconnect()  # After a failover, the name leads to another server.
            raise self.outages.failed(error, began, deadline) from error
        finally:
            ended = time.monotonic()
            self._latency.observe(ended - began)
            self._calls -= 1
        self.outages.answered_at = ended

    async def _connect(self) -> redis.Redis | redis.RedisCluster:
        async with self._connecting:
            if self._client is None:
                if await self._is_clustered():
                    # It looks for a new primary only when a limit of its own runs out, so that must come before ours.
                    patience = min(self._timeout * 0.8, _LONGEST_SILENCE_S)
                    options = self._options | {"socket_timeout": patience, "socket_connect_timeout": patience}
                    cluster = redis.RedisCluster.from_url(self._url, max_connections=4096, **options)
                    if self._url.startswith("rediss:"):
                        _check_tls_against(urlsplit(self._url).hostname or "localhost", cluster)
                    self._client, self._sharded = cluster, True
                else:
                    self._sharded = await self._refuses_scattered_keys()
                    # A call that waited longer would be cut off halfway, which costs the connection.
                    pool = redis.BlockingConnectionPool.from_url(
                        self._url, max_connections=_POOL_SIZE, timeout=self._timeout * 2 / 3, **self._options
                    )
                    self._client, self._pool_size = redis.Redis.from_pool(pool), pool.max_connections
            return self._client

    async def _is_clustered(self) -> bool:
        """Asks the server, so that no setting has to say. Every user may send HELLO, but not INFO."""
        try:
            async with redis.Redis.from_url(self._url, **self._options) as client:
                answer = await client.execute_command("HELLO")  # type: ignore[no-untyped-call]
        except ResponseError as error:
            if _is_outage(error):
                raise
            return False  # A proxy that does not know HELLO acts as one server.
        pairs = answer.items() if isinstance(answer, dict) else zip(answer[::2], answer[1::2], strict=True)
        server = {str_if_bytes(name): str_if_bytes(value) for name, value in pairs}
        if server["version"].startswith("6."):  # Older ones have no HELLO.
            raise LinkError(f"Redis 7 or later is needed, and this is {server['version']}")
        return server["mode"] == "cluster"

    async def _refuses_scattered_keys(self) -> bool:
        try:
            async with redis.Redis.from_url(self._url, **self._options) as client:
                command = ("EVAL", "return 1", len(_SCATTERED_KEYS), *_SCATTERED_KEYS)
                await client.execute_command(*command)  # type: ignore[no-untyped-call]
        except ResponseError as error:
            if _is_outage(error) and not isinstance(error, ClusterCrossSlotError):
                raise
            return True
        return False


def _check_tls_against(url_host: str, cluster: redis.RedisCluster) -> None:
    """A cluster may announce its members by IP address, while their certificate names only the URL's host."""

    class Connection(redis.SSLConnection):
        def _connection_arguments(self) -> dict[str, Any]:
            name = url_host if _is_ip_address(self.host) and not _is_ip_address(url_host) else self.host
            return {**super()._connection_arguments(), "server_hostname": name}

    # The cluster client takes no connection class as an argument.
    cluster.connection_kwargs["connection_class"] = Connection
    for node in cluster.nodes_manager.startup_nodes.values():
        node.connection_class = Connection


def _is_ip_address(host: str) -> bool:
    try:
        ipaddress.ip_address(host)
    except ValueError:
        return False
    return True


async def _a_key_on_each_shard(client: redis.RedisCluster) -> Iterable[str]:
    await client.initialize()
    keys = {}
    for number in range(REDIS_CLUSTER_HASH_SLOTS):
        key = f"cp1:never-set:{number}"
        keys[client.nodes_manager.get_node_from_slot(client.keyslot(key)).name] = key
        if len(keys) >= len(client.get_primaries()):
            break
    return keys.values()
