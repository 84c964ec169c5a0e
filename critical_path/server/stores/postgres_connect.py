"""Opens one connection to Postgres, for the pool or for a command."""

import asyncio
import os
import socket
from ipaddress import ip_address
from typing import TYPE_CHECKING

import asyncpg
from asyncpg.connect_utils import SessionAttribute

from critical_path.server.config.postgres_url import checked_options, split_by_host, url_of
from critical_path.server.errors import StartupError
from critical_path.server.stores.outage import cause_of

if TYPE_CHECKING:
    Connection = asyncpg.Connection[asyncpg.Record]
else:
    Connection = asyncpg.Connection

POSTGRES_ERRORS = (OSError, asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError)
_CACHED_STATEMENTS = 200


class Connector:
    """`setting` is the name of the setting that gave the URL, for error messages."""

    def __init__(self, url: str, setting: str = "DATABASE_URL", *, pooled: bool = False) -> None:
        try:
            self._hosts = split_by_host(checked_options(url, os.environ))
        except ValueError as error:
            raise StartupError(f"{setting} cannot be used: {error}.") from None
        self.setting = setting
        # Behind a pooler such as PgBouncer, the next transaction may run in another session. Nothing may be left on
        # the session there: no setting, and no prepared statement.
        self.pooled = pooled
        _ignore_unreadable_home()

    @property
    def options(self) -> dict[str, str]:
        """libpq's options for the host that answered last."""
        return self._hosts[0]

    async def connect(self, timeout: float) -> Connection:
        """Tries the hosts in turn, each for a part of `timeout`. The caller enforces the whole of it.

        asyncpg can take a list of hosts itself, but it would wait for ever on a frozen one, and would go back to an old
        primary that wakes up. Here the host that answered last is tried first.
        """
        hosts = list(self._hosts)
        if len(hosts) == 1:
            return await self._connect_to(hosts[0])
        failures = []
        for host in hosts:
            try:
                async with asyncio.timeout(None if host is hosts[-1] else timeout / (len(hosts) + 1)):
                    return await self._connect_to(host)
            except POSTGRES_ERRORS as error:
                failures.append(f"{host.get('host')}:{host.get('port', 5432)}: {cause_of(error)}")
        raise ConnectionError("; ".join(failures))

    async def _connect_to(self, host: dict[str, str]) -> Connection:
        if "sslmode" not in host and not os.environ.get("PGSSLMODE") and await _is_public(host):
            host["sslmode"] = "require"  # The usual default would send the password over the internet in clear text.
        pooled = self.pooled
        connection: Connection = await asyncpg.connect(
            url_of({name: value for name, value in host.items() if name != "host"}),
            host=host.get("host"),
            target_session_attrs=SessionAttribute.any,  # Checked below: a pooler may report what was once true.
            statement_cache_size=0 if pooled else _CACHED_STATEMENTS,
        )
        try:
            # A pooler greets its client with a process ID of its own making.
            if not pooled and not await _is_true(connection, f"pg_backend_pid() = {connection.get_server_pid()}"):
                self.pooled = True
                connection.terminate()
                return await self._connect_to(host)
            if len(self._hosts) > 1 and await _is_true(connection, "current_setting('transaction_read_only')::bool"):
                raise ConnectionError("the server is read-only")
        except BaseException:
            connection.terminate()
            raise
        self._hosts.sort(key=lambda each: each is not host)
        return connection


async def _is_public(host: dict[str, str]) -> bool:
    name = host.get("host") or os.environ.get("PGHOST", "")
    if not name or name.startswith("/"):  # A Unix socket.
        return False
    found = await asyncio.get_running_loop().getaddrinfo(name, None, type=socket.SOCK_STREAM)
    return any(ip_address(address[0]).is_global for *_, address in found)


async def _is_true(connection: Connection, condition: str) -> bool:
    """Asks with no prepared statement, which a pooler would pass on to its next client."""
    return await connection.execute(f"SELECT WHERE {condition}") == "SELECT 1"


def _ignore_unreadable_home() -> None:
    """asyncpg looks for certificates in ~/.postgresql, and fails if it may not look, as under systemd's ProtectHome."""
    try:
        os.stat(os.path.expanduser("~/.postgresql"))  # noqa: PTH111, PTH116 - Path.home raises for an unknown user.
    except PermissionError:
        os.environ["HOME"] = os.devnull
    except OSError:
        pass
