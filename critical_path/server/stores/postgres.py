"""The Postgres pool. Every call has a time limit, and an outage, but never a bug, is a StoreDownError.

Postgres is told the limit too, so that it ends a query whose process has given up, frozen or died.
"""

import asyncio
import time
from collections.abc import AsyncIterator, Iterable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from dataclasses import dataclass
from datetime import date
from typing import Any, cast

import asyncpg

from critical_path.server.config.settings import Settings
from critical_path.server.errors import SignInNeededError
from critical_path.server.stores.outage import Outages
from critical_path.server.stores.postgres_hosts import CANNOT_CONNECT, Hosts, RawConnection
from critical_path.server.stores.store_line import Line
from critical_path.server.telemetry.metrics import Metrics

Connection = RawConnection

# Postgres's own word that it cannot serve now.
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
_FAREWELL_S = 0.5
_LONGEST_IDLE_S = 300


def as_json(rows: Iterable[asyncpg.Record]) -> list[dict[str, object]]:
    """Rows with their dates and times in ISO form, and their bytes in hex."""

    def plain(value: object) -> object:
        if isinstance(value, date):
            return value.isoformat()
        return value.hex() if isinstance(value, bytes) else value

    return [{name: plain(value) for name, value in row.items()} for row in rows]


def _limits(limit_s: float, scope: str) -> str:
    ms = round(limit_s * 1000)
    return f"SET {scope} statement_timeout = {ms}; SET {scope} idle_in_transaction_session_timeout = {ms}"


@dataclass(eq=False)
class _Session:
    connection: RawConnection
    pooled: bool
    limit_s: float = 0  # What Postgres has been told. Behind a pooler, each transaction tells it afresh.
    idle_since: float = 0


class _Loan:
    """A connection for the length of a block. Afterwards it may be inside another caller's transaction."""

    def __init__(self, connection: RawConnection) -> None:
        self.lent: RawConnection | None = connection

    def __getattr__(self, name: str) -> Any:
        if self.lent is None:
            raise asyncpg.InterfaceError("The connection has been released.")
        return getattr(self.lent, name)


class Postgres:
    """Connections are made, and made again, as calls need them."""

    def __init__(self, settings: Settings, metrics: Metrics) -> None:
        self._timeout = settings.store_timeout
        self._latency = metrics.store_latency.labels("postgres")
        self.outages = Outages("Postgres", self._timeout, self.probe)
        self._line = Line(settings.database_pool, self.outages)
        self._hosts = Hosts(settings.database_url, "DATABASE_URL", self._timeout / 3, pooled=settings.pgbouncer)
        # asyncpg's own pool spends a task on each release, and the line bounds the connections already.
        self._idle: list[_Session] = []  # The last to be used is last, and is taken first.
        self._busy: set[_Session] = set()
        self._retiring: set[asyncio.Task[None]] = set()

    def close(self) -> None:
        self.outages.close()
        self._drop_idle()
        for session in self._busy:
            session.connection.terminate()

    def connection(self, timeout: float | None = None) -> AbstractAsyncContextManager[Connection]:
        """One connection, with one time limit for the wait and the whole block. Behind a pooler it is a transaction."""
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
        connection = session = bug = None
        await self._line.enter(began, deadline)
        abandoned = False
        try:
            async with asyncio.timeout(deadline - time.monotonic()):
                session = self._take_idle(began) or _Session(await self._hosts.connect(), self._hosts.pooled)
                connection = session.connection
                self._busy.add(session)
                try:
                    began_transaction = await self._begin(session, max(timeout, self._timeout), atomic=atomic)
                    loan = _Loan(connection)
                    try:
                        yield cast(Connection, loan)
                    except Exception:
                        if began_transaction and not connection.is_closed():
                            await connection.execute("ROLLBACK")
                        raise
                    finally:
                        loan.lent = None
                    if began_transaction:
                        await connection.execute("COMMIT")
                except (asyncio.CancelledError, asyncpg.QueryCanceledError, asyncpg.ReadOnlySQLTransactionError):
                    abandoned = True
                    raise
                except _LOST_OR_BUG as error:
                    if not connection.is_closed():
                        bug = error
                    raise
        except asyncpg.ForeignKeyViolationError:
            raise SignInNeededError from None  # Every foreign key leads to a player, so this one was just erased.
        except asyncpg.ClientConfigurationError:
            raise  # DATABASE_URL is wrong, and waiting will not mend it.
        except CANNOT_CONNECT as error:
            if error is bug or (connection and not isinstance(error, _UNAVAILABLE + _LOST_OR_BUG)):
                raise
            if isinstance(error, asyncpg.ReadOnlySQLTransactionError):
                self._drop_idle()  # They lead to the same demoted server.
            raise self.outages.failed(error, began, deadline) from error
        else:
            self.outages.answered_at = time.monotonic()
        finally:
            self._latency.observe(time.monotonic() - began)
            if session and abandoned:
                task = asyncio.create_task(self._retire(session, deadline))
                self._retiring.add(task)
                task.add_done_callback(self._retiring.discard)
            else:
                self._give_back(session, deadline)

    async def _begin(self, session: _Session, limit_s: float, *, atomic: bool) -> bool:
        """Says whether it began a transaction. A plain query on a direct connection costs no round trip here."""
        if session.pooled:
            await session.connection.execute(f"BEGIN; {_limits(limit_s, 'LOCAL')}")
            return True
        if session.limit_s != limit_s:
            await session.connection.execute(_limits(limit_s, "SESSION"))
            session.limit_s = limit_s
        if atomic:
            await session.connection.execute("BEGIN")
        return atomic

    def _take_idle(self, now: float) -> _Session | None:
        if self._idle and now - self._idle[0].idle_since > _LONGEST_IDLE_S:
            self._idle.pop(0).connection.terminate()
        while self._idle:
            if not (session := self._idle.pop()).connection.is_closed():
                return session
        return None

    def _give_back(self, session: _Session | None, deadline: float) -> None:
        self._line.leave(deadline)
        if session:
            self._busy.remove(session)
            if session.connection.is_closed() or session.connection.is_in_transaction():
                session.connection.terminate()
            else:
                session.idle_since = time.monotonic()
                self._idle.append(session)

    async def _retire(self, session: _Session, deadline: float) -> None:
        """Keeps the call's place until its query has ended in Postgres, by asyncpg's cancel or by the time limit."""
        try:
            await session.connection.close(timeout=self._timeout + _FAREWELL_S)
        except CANNOT_CONNECT:
            self._drop_idle()  # The server is silent, and each would cost a call its whole time to find that out.
        finally:
            self._give_back(session, deadline)

    def _drop_idle(self) -> None:
        while self._idle:
            self._idle.pop().connection.terminate()
