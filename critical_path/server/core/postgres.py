"""The Postgres pool. Every call has a time limit, and an outage, but never a bug, is a StoreDownError."""

import asyncio
import time
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager, suppress
from datetime import date
from typing import TYPE_CHECKING, Any

import asyncpg

from critical_path.server.core.errors import SignInNeededError
from critical_path.server.core.metrics import Metrics
from critical_path.server.core.outage import OutageLog
from critical_path.server.core.settings import Settings

if TYPE_CHECKING:
    Connection = asyncpg.pool.PoolConnectionProxy[asyncpg.Record]
else:
    Connection = asyncpg.pool.PoolConnectionProxy

# Postgres's own word that it cannot serve now.
_UNAVAILABLE = (
    asyncpg.PostgresConnectionError,
    asyncpg.OperatorInterventionError,
    asyncpg.InsufficientResourcesError,
    asyncpg.InvalidAuthorizationSpecificationError,
    asyncpg.InvalidCatalogNameError,
    asyncpg.ReadOnlySQLTransactionError,  # A failover is under way.
)
# A lost connection raises these, but so does a bug, such as a query with too few arguments. TimeoutError is an OSError.
_LOST_OR_BUG = (OSError, asyncpg.InterfaceError, asyncpg.InternalClientError)


def as_json(rows: Iterable[asyncpg.Record]) -> list[dict[str, object]]:
    """Rows with their dates and times in ISO form, and their bytes in hex."""

    def plain(value: object) -> object:
        if isinstance(value, date):
            return value.isoformat()
        return value.hex() if isinstance(value, bytes) else value

    return [{name: plain(value) for name, value in row.items()} for row in rows]


async def _keep_as_is(_connection: object) -> None:
    """Nothing here leaves session state behind, so the pool's reset would be a wasted round trip."""


def _is_open(connection: Connection) -> bool:
    try:
        return not connection.is_closed()
    except asyncpg.InterfaceError:  # The pool takes a lost connection back at once, and then refuses any call on it.
        return False


class Postgres:
    def __init__(self, settings: Settings, metrics: Metrics) -> None:
        self._timeout = settings.store_timeout
        self._latency = metrics.store_latency.labels("postgres")
        self._outages = OutageLog("Postgres")
        self._pool = asyncpg.create_pool(
            settings.database_url,
            min_size=0,
            max_size=settings.database_pool,
            statement_cache_size=0 if settings.pgbouncer else 200,
            reset=_keep_as_is,
        )

    async def open(self) -> None:
        """Connects to nothing yet: connections are made, and made again, as calls need them."""
        await self._pool

    def close(self) -> None:
        self._pool.terminate()

    @asynccontextmanager
    async def connection(self, timeout: float | None = None) -> AsyncIterator[Connection]:
        """One connection, with one time limit for the wait and the whole block."""
        began = time.perf_counter()
        bug = None
        try:
            async with asyncio.timeout(timeout or self._timeout):
                connection = await self._pool.acquire()
                try:
                    yield connection
                except (asyncio.CancelledError, asyncpg.ReadOnlySQLTransactionError):
                    # A frozen server would never confirm a polite cancel, and a demoted one would stay read-only.
                    with suppress(asyncpg.InterfaceError):
                        connection.terminate()
                    raise
                except _LOST_OR_BUG as error:
                    if _is_open(connection):
                        bug = error
                    raise
                finally:
                    await self._pool.release(connection, timeout=self._timeout)
        except asyncpg.ForeignKeyViolationError:
            raise SignInNeededError from None  # Every foreign key leads to a player, so this one was just erased.
        except asyncpg.ClientConfigurationError:
            raise  # DATABASE_URL is wrong, and waiting will not mend it.
        except (*_UNAVAILABLE, *_LOST_OR_BUG) as error:
            if error is bug:
                raise
            raise self._outages.failed(error) from error
        finally:
            self._latency.observe(time.perf_counter() - began)
        self._outages.answered()

    @asynccontextmanager
    async def transaction(self, timeout: float | None = None) -> AsyncIterator[Connection]:
        async with self.connection(timeout) as connection:
            await connection.execute("BEGIN")
            try:
                yield connection
            except Exception:  # Not on a timeout: the connection is dropped then, which rolls back too.
                await connection.execute("ROLLBACK")
                raise
            await connection.execute("COMMIT")

    async def fetch(self, sql: str, *args: object, timeout: float | None = None) -> list[asyncpg.Record]:
        async with self.connection(timeout) as connection:
            return await connection.fetch(sql, *args)

    async def fetchrow(self, sql: str, *args: object, timeout: float | None = None) -> asyncpg.Record | None:
        async with self.connection(timeout) as connection:
            return await connection.fetchrow(sql, *args)

    async def fetchval(self, sql: str, *args: object, timeout: float | None = None) -> Any:
        async with self.connection(timeout) as connection:
            return await connection.fetchval(sql, *args)

    async def execute(self, sql: str, *args: object, timeout: float | None = None) -> str:
        async with self.connection(timeout) as connection:
            return await connection.execute(sql, *args)
