"""The client of one Redis or a cluster. Every call has a time limit, and only an outage is a StoreDownError."""

import asyncio
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Any

import hiredis
from redis import asyncio as redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import (
    ClusterError,
    InvalidResponse,
    ReadOnlyError,
    RedisClusterException,
    RedisError,
    ResponseError,
)
from redis.exceptions import ConnectionError as LinkError
from redis.exceptions import TimeoutError as LinkTimeoutError

from critical_path.server.core.errors import StartupError
from critical_path.server.core.metrics import Metrics
from critical_path.server.core.outage import OutageLog
from critical_path.server.core.settings import Settings

Command = Sequence[bytes | str | int | float]

_POOL_SIZE = 32
# The replies by which Redis says that it cannot serve us now. Any other error reply says that our command is wrong.
_UNAVAILABLE = {
    *("BUSY", "LOADING", "MISCONF", "OOM"),
    *("MASTERDOWN", "NOREPLICAS", "READONLY"),
    *("ASK", "CLUSTERDOWN", "MOVED", "TRYAGAIN"),
    *("DENIED", "NOAUTH", "NOPERM", "WRONGPASS"),
}
# The cluster client raises one type both for a broken cluster and for a command that it cannot route.
_UNROUTABLE = ("must map to the same key slot", "No way to dispatch", "Invalid args")


def _is_outage(error: Exception) -> bool:
    if isinstance(error, OSError | LinkError | LinkTimeoutError | InvalidResponse | ClusterError):
        return True
    if isinstance(error, ResponseError):
        return error.status_code in _UNAVAILABLE or "max number of clients" in str(error)
    return isinstance(error, RedisClusterException) and not any(words in str(error) for words in _UNROUTABLE)


class Redis:
    """A command may be sent twice, after a dropped connection, so every write must be idempotent."""

    def __init__(self, settings: Settings, metrics: Metrics) -> None:
        self._url = settings.redis_url
        self._timeout = settings.store_timeout
        self._latency = metrics.store_latency.labels("redis")
        self._outages = OutageLog("Redis")
        self._options: dict[str, Any] = {"retry": Retry(NoBackoff(), 1, (LinkError,)), "socket_timeout": None}
        if self._url.startswith("rediss:") and not settings.redis_verify_tls:
            self._options |= {"ssl_cert_reqs": "none", "ssl_check_hostname": False}
        try:
            redis.ConnectionPool.from_url(self._url, **self._options).make_connection()  # type: ignore[no-untyped-call]
        except (ValueError, TypeError) as error:
            raise StartupError(f"REDIS_URL cannot be used: {error}") from None
        self._client: redis.Redis | redis.RedisCluster | None = None
        self._dedicated: Any = None
        self._connecting = asyncio.Lock()

    async def close(self) -> None:
        if self._client is not None:
            with suppress(OSError, RedisError):
                async with asyncio.timeout(self._timeout):
                    await self._client.aclose()

    async def is_cluster(self) -> bool:
        if self._client is None:
            await self.call("PING")
        return isinstance(self._client, redis.RedisCluster)

    async def call(self, *command: bytes | str | int | float, timeout: float | None = None) -> Any:
        async with self._connected(timeout) as client:
            return await client.execute_command(*command)

    async def call_dedicated(self, *command: bytes | int) -> Any:
        """`call` at half the cost, on a connection of its own. For one caller at a time, and not for a cluster."""
        packed = hiredis.pack_command(command)  # type: ignore[arg-type]  # Its stub takes one item only.
        async with self._connected(None) as client:
            if self._dedicated is None:
                self._dedicated = await client.connection_pool.get_connection()
            try:
                await self._dedicated.send_packed_command(packed, check_health=False)
                return await self._dedicated.read_response()
            except LinkError:  # It may only have gone stale while idle. Sending connects it again.
                await self._dedicated.send_packed_command(packed, check_health=False)
                return await self._dedicated.read_response()

    async def pipeline(self, commands: Sequence[Command], timeout: float | None = None) -> list[Any]:
        """Sends the commands together. They may run on different servers, and are no transaction."""
        async with self._connected(timeout) as client:
            pipeline: Any = client.pipeline(transaction=False)
            for command in commands:
                pipeline.execute_command(*command)
            answers: list[Any] = await pipeline.execute()
            return answers

    @asynccontextmanager
    async def _connected(self, timeout: float | None) -> AsyncIterator[Any]:
        began = time.perf_counter()
        try:
            async with asyncio.timeout(min(timeout or self._timeout, self._timeout)):
                client = self._client or await self._connect()
                yield client
        except (OSError, RedisError, RedisClusterException) as error:
            if self._client is not None and not _is_outage(error):  # With no client yet, no command was sent.
                raise
            if isinstance(error, ReadOnlyError) and isinstance(self._client, redis.Redis):
                await self._client.connection_pool.disconnect()  # After a failover, the name leads to another server.
            raise self._outages.failed(error) from error
        finally:
            self._latency.observe(time.perf_counter() - began)
        self._outages.answered()

    async def _connect(self) -> redis.Redis | redis.RedisCluster:
        """Asks the server whether it is part of a cluster, so that no setting has to say."""
        async with self._connecting:
            if self._client is None:
                async with redis.Redis.from_url(self._url, **self._options) as probe:
                    clustered = (await probe.info("cluster")).get("cluster_enabled")
                if clustered:
                    self._client = redis.RedisCluster.from_url(self._url, max_connections=4096, **self._options)
                else:
                    pool = redis.BlockingConnectionPool.from_url(
                        self._url, max_connections=_POOL_SIZE, timeout=None, **self._options
                    )
                    self._client = redis.Redis.from_pool(pool)
            return self._client
