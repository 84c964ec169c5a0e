"""Connects to the one of a URL's hosts that takes writes, and finds out whether a pooler stands in between."""

import asyncio
from typing import TYPE_CHECKING, Any

import asyncpg

from critical_path.server.config.postgres_url import Host, PostgresUrl
from critical_path.server.errors import StartupError

if TYPE_CHECKING:
    RawConnection = asyncpg.Connection[asyncpg.Record]
else:
    RawConnection = asyncpg.Connection

CANNOT_CONNECT = (OSError, asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError)
_CACHED_STATEMENTS = 200


class Hosts:
    """`name` is the setting that gave the URL. A host has `head_start_s` to answer before the next is tried too."""

    def __init__(self, url: str, name: str, head_start_s: float, *, pooled: bool = False) -> None:
        try:
            self.url = PostgresUrl.parse(url)
        except ValueError as error:
            raise StartupError(f"{name} cannot be used: {error}.") from None
        self.name = name
        # The last to take writes comes first, so that an old primary that wakes up is not chosen again.
        self.current = self.url.hosts[0]
        self._head_start_s = head_start_s
        self._pooled = set(self.url.hosts if pooled else ())

    @property
    def pooled(self) -> bool:
        """Whether the newest connection leads to a pooler, where nothing may be left on the session."""
        return self.current in self._pooled

    async def connect(self, **options: Any) -> RawConnection:
        if len(self.url.hosts) == 1:
            return await self._connect_to(self.current, options)
        untried = sorted(self.url.hosts, key=lambda host: host != self.current)
        tries: dict[asyncio.Task[RawConnection], Host] = {}
        failures = []
        try:
            while untried or tries:
                if untried:
                    host = untried.pop(0)
                    tries[asyncio.create_task(self._connect_to(host, options))] = host
                done, _ = await asyncio.wait(tries, timeout=self._head_start_s, return_when=asyncio.FIRST_COMPLETED)
                for task in done:
                    host = tries.pop(task)
                    if not task.exception():
                        self.current = host
                        return task.result()
                    failures.append(f"{host.name or host.address}:{host.port or 5432}: {task.exception()}")
        finally:
            for task in tries:
                task.cancel()
                task.add_done_callback(_discard)
        raise ConnectionError("; ".join(failures))

    async def _connect_to(self, host: Host, options: dict[str, Any]) -> RawConnection:
        pooled = host in self._pooled
        connection: RawConnection = await asyncpg.connect(
            **self.url.for_asyncpg(host), **options, statement_cache_size=0 if pooled else _CACHED_STATEMENTS
        )
        try:
            if not pooled and await _is_pooled(connection):
                self._pooled.add(host)
                connection.terminate()
                return await self._connect_to(host, options)
            if self.url.must_write and not await _holds(connection, "current_setting('transaction_read_only') = 'off'"):
                raise ConnectionError("the server is read-only")
        except BaseException:
            connection.terminate()
            raise
        return connection


async def _is_pooled(connection: RawConnection) -> bool:
    """A pooler greets its client with a process ID of its own making."""
    return not await _holds(connection, f"pg_backend_pid() = {connection.get_server_pid()}")


async def _holds(connection: RawConnection, condition: str) -> bool:
    """Asks with no prepared statement, which a pooler would pass on to its next client."""
    return await connection.execute(f"SELECT WHERE {condition}") == "SELECT 1"


def _discard(loser: asyncio.Task[RawConnection]) -> None:
    if not loser.cancelled() and not loser.exception():
        loser.result().terminate()
