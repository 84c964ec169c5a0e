"""asyncpg's pool, with a time limit on every call. An outage raises StoreDownError, and a bug raises its own error.

Postgres is told the limit too, so that it ends a query whose process has given up, frozen or died.
"""

import asyncio
import time
from collections.abc import AsyncIterator, Iterable
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from datetime import date
from typing import Any, TypeAlias, cast

import asyncpg

from critical_path.server.config.settings import Settings
from critical_path.server.errors import SignInNeededError
from critical_path.server.stores.outage import Outages
from critical_path.server.stores.postgres_connect import POSTGRES_ERRORS, Connector
from critical_path.server.stores.postgres_connect import Connection as Connection
from critical_path.server.telemetry.metrics import Metrics

_Pool: TypeAlias = "asyncpg.Pool[asyncpg.Record]"

# The errors by which Postgres says that it cannot serve now.
_UNAVAILABLE = (
    asyncpg.PostgresConnectionError,
    asyncpg.OperatorInterventionError,
    asyncpg.InsufficientResourcesError,
    asyncpg.PostgresSystemError,
    asyncpg.IdleInTransactionSessionTimeoutError,
    asyncpg.ReadOnlySQLTransactionError,  # A failover is under way.
)
# A lost connection raises these, but so does a bug, such as a query with too few arguments. TimeoutError is an OSError.
_LOST_OR_BUG = (OSError, asyncpg.InterfaceError, asyncpg.InternalClientError)
# What saving a win needs, with no row left behind: the table's lock, a commit to the log, and room on the disk. The
# series is too long for its memory, and so spills into a small file.
_PROBE = """
LOCK TABLE completions IN ROW EXCLUSIVE MODE;
SELECT FROM migrations LIMIT 1 FOR UPDATE SKIP LOCKED;
SET LOCAL work_mem = '64kB';
SELECT count(*) FROM generate_series(1, 3000) WHERE current_setting('temp_file_limit') <> '0'
"""
_CLOSE_GRACE_S = 0.5
# A call that waited for a connection needs this share of its time left. With less it would be cut off halfway, which
# costs the connection and looks like an outage.
_LEAST_TIME_LEFT = 1 / 3


def as_json(rows: Iterable[asyncpg.Record]) -> list[dict[str, object]]:
    """Rows with their dates and times in ISO form, and their bytes in hex."""

    def plain(value: object) -> object:
        if isinstance(value, date):
            return value.isoformat()
        return value.hex() if isinstance(value, bytes) else value

    return [{name: plain(value) for name, value in row.items()} for row in rows]


class Postgres:
    """Connects when it is first called, so a process can start while Postgres is down."""

    def __init__(self, settings: Settings, metrics: Metrics) -> None:
        self._timeout = settings.store_timeout
        self._size = settings.database_pool
        self._latency = metrics.store_latency.labels("postgres")
        self.outages = Outages("Postgres", self._timeout, self.probe)
        self._connector = Connector(settings.database_url, pooled=settings.pgbouncer)
        self._pool: _Pool | None = None
        self._calls = 0  # Those that hold a connection, and those that wait for one.
        self._closing: set[asyncio.Task[None]] = set()

    def close(self) -> None:
        self.outages.close()
        if self._pool:
            self._pool.terminate()

    def connection(self, timeout: float | None = None) -> AbstractAsyncContextManager[Connection]:
        """One connection, with one time limit for the wait and the whole block.

        Behind a pooler, or with a longer limit than the usual one, the block is a transaction.
        """
        return self._block(timeout or self._timeout, atomic=False)

    def transaction(self, timeout: float | None = None) -> AbstractAsyncContextManager[Connection]:
        return self._block(timeout or self._timeout, atomic=True)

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

    async def probe(self, timeout: float | None = None) -> None:
        """Raises StoreDownError unless a win could be saved now."""
        began = time.monotonic()
        try:
            await self.execute(_PROBE, timeout=timeout)
        except asyncpg.PostgresError as error:
            raise self.outages.failed(error, began) from error

    @asynccontextmanager
    async def _block(self, timeout: float, *, atomic: bool) -> AsyncIterator[Connection]:
        began = time.monotonic()
        deadline = began + timeout
        # Without `reset`, each release would cost a round trip. No call leaves anything on its session.
        pool = self._pool = self._pool or await asyncpg.create_pool(
            min_size=0, max_size=self._size, connect=self._connect, reset=_keep_session
        )
        waiting = self._calls >= self._size
        self._calls += 1
        connection = None
        reusable = True
        try:
            async with asyncio.timeout(timeout) as limit:
                connection = cast(Connection, await pool.acquire())
                if waiting and deadline - time.monotonic() < timeout * _LEAST_TIME_LEFT:
                    raise self.outages.busy(began)
                waiting = False
                in_transaction = await self._begin(connection, timeout, atomic=atomic)
                try:
                    yield connection
                except Exception:
                    if in_transaction and _is_open(connection):
                        await connection.execute("ROLLBACK")
                    raise
                if in_transaction:
                    await connection.execute("COMMIT")
        except asyncio.CancelledError:
            reusable = False
            raise
        except asyncpg.ClientConfigurationError:
            raise  # DATABASE_URL is wrong, and waiting will not mend it.
        except POSTGRES_ERRORS as error:
            if waiting and limit.expired():
                raise self.outages.busy(began) from error
            if isinstance(error, asyncpg.ForeignKeyViolationError) and _is_missing_player(error):
                raise SignInNeededError from None
            if connection and not limit.expired() and not _is_outage(error, connection):
                raise
            reusable = False
            if isinstance(error, asyncpg.ReadOnlySQLTransactionError):
                await pool.expire_connections()  # They all lead to the same demoted server.
            raise self.outages.failed(error, began, deadline) from error
        else:
            self.outages.answered_at = time.monotonic()
        finally:
            self._calls -= 1
            self._latency.observe(time.monotonic() - began)
            if connection and reusable:
                with suppress(*POSTGRES_ERRORS):  # The pool has closed the connection, and the call is done.
                    await pool.release(cast(Any, connection), timeout=_CLOSE_GRACE_S)
            elif connection:
                task = asyncio.create_task(self._discard(pool, connection))
                self._closing.add(task)
                task.add_done_callback(self._closing.discard)

    async def _connect(self, *_args: object, **_pool_options: object) -> Connection:
        connection = await self._connector.connect(self._timeout)
        try:
            if not self._connector.pooled:
                await connection.execute(_set_limits(self._timeout, "SESSION"))
        except BaseException:
            connection.terminate()
            raise
        return connection

    async def _begin(self, connection: Connection, timeout: float, *, atomic: bool) -> bool:
        """Says whether it began a transaction. A plain query on a direct connection costs no round trip here."""
        if self._connector.pooled or timeout > self._timeout:
            await connection.execute(f"BEGIN; {_set_limits(max(timeout, self._timeout), 'LOCAL')}")
            return True
        if atomic:
            await connection.execute("BEGIN")
        return atomic

    async def _discard(self, pool: _Pool, connection: Connection) -> None:
        """Closes the connection of a call that was cut off, while the caller goes on.

        It counts against the pool until its query has ended, so a locked table never collects more than a poolful.
        """
        try:
            await connection.close(timeout=self._timeout + _CLOSE_GRACE_S)
        except POSTGRES_ERRORS as error:
            if isinstance(error, TimeoutError):
                # The server is silent. Each idle connection would cost another call its whole time to find that out.
                await pool.expire_connections()


async def _keep_session(_connection: object) -> None:
    pass


def _set_limits(timeout: float, scope: str) -> str:
    ms = round(timeout * 1000)
    return f"SET {scope} statement_timeout = {ms}; SET {scope} idle_in_transaction_session_timeout = {ms}"


def _is_open(connection: Connection) -> bool:
    try:
        return not connection.is_closed()
    except asyncpg.InterfaceError:  # The pool takes a lost connection back at once, and then refuses every call on it.
        return False


def _is_outage(error: Exception, connection: Connection) -> bool:
    return isinstance(error, _UNAVAILABLE) or (isinstance(error, _LOST_OR_BUG) and not _is_open(connection))


def _is_missing_player(error: asyncpg.ForeignKeyViolationError) -> bool:
    """Whether the row was for a player who has just been erased. Any other broken foreign key is a bug."""
    return (error.as_dict().get("constraint_name") or "").endswith("_player_fkey")
