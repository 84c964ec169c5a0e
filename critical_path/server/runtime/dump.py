"""Dumps the game's schema with pg_dump. What a provider keeps beside it is left out."""

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import IO, NamedTuple

from asyncpg import InsufficientPrivilegeError, ReadOnlySQLTransactionError, UndefinedFunctionError

from critical_path.server.errors import StartupError
from critical_path.server.runtime.embedded.binaries import find_postgres_tool
from critical_path.server.runtime.postgres_tools import running
from critical_path.server.stores.migrate import applied_migrations, own_names
from critical_path.server.stores.postgres_command import connected
from critical_path.server.stores.postgres_connect import Connection, Connector

Report = Callable[[int, int | None], None]

CHUNK_BYTES = 1 << 16
_OPTIONS = ("--format=custom", "--compress=0", "--encoding=UTF8")  # The zip file does the compressing.
# Another user's tables in the same schema are not the game's, and may not be ours to read.
_TABLES = """
SELECT format('%I.%I', nspname, relname) AS name, relpages * 8192::bigint AS bytes,
       relname = ANY($1) OR relowner IN (SELECT relowner FROM pg_class WHERE oid = 'migrations'::regclass) AS ours
FROM pg_class JOIN pg_namespace ON pg_namespace.oid = relnamespace
WHERE nspname = current_schema() AND relkind IN ('r', 'p', 'v', 'm', 'f')
"""


class DumpPlan(NamedTuple):
    pg_dump: Path
    arguments: list[str]
    database: dict[str, str]
    schema: str
    estimated_bytes: int
    made_at: datetime  # By Postgres's clock, a moment before the snapshot.


async def plan_dump(connector: Connector) -> DumpPlan:
    async with connected(connector) as connection:
        if connector.pooled and await _shares_sessions(connection, connector):
            # pg_dump empties `search_path`, which the pooler would hand on to the live game.
            raise StartupError(
                f"{connector.setting} leads to a pooler in transaction mode, where a backup would break the live game. "
                "Set CRITICAL_PATH_DIRECT_DATABASE_URL to Postgres's own address."
            )
        if not await applied_migrations(connection):
            raise StartupError("The game is not installed in this database, so there is nothing to back up.")
        schema = await connection.fetchval("SELECT current_schema()")
        now = await connection.fetchval("SELECT now()")
        # Events get their places in the feed now, so that a cursor means the same before and after a restore. A
        # standby or a user who may only read cannot do this, and the restore then does what it can.
        with suppress(ReadOnlySQLTransactionError, InsufficientPrivilegeError, UndefinedFunctionError):
            await connection.execute("SELECT place_in_feed(now(), 1000000)")
        tables = await connection.fetch(_TABLES, list(own_names()))
        pg_dump = find_postgres_tool("pg_dump", connection.get_server_version().major)
    excluded = [f"--exclude-table={table['name']}" for table in tables if not table["ours"]]
    size = sum(table["bytes"] for table in tables if table["ours"])
    arguments = [*_OPTIONS, f"--schema={quoted(schema)}", *excluded]
    return DumpPlan(pg_dump, arguments, connector.options, schema, size, now)


def dump(plan: DumpPlan, output: IO[bytes], report: Report) -> None:
    """Writes one consistent snapshot, which holds up no player. Progress is in bytes."""
    done = 0
    with running(plan.pg_dump, plan.arguments, plan.database) as process:
        assert process.stdout
        while chunk := process.stdout.read(CHUNK_BYTES):
            done += output.write(chunk)
            report(done, max(done, plan.estimated_bytes))


def quoted(name: str) -> str:
    """As an SQL identifier."""
    return '"' + name.replace('"', '""') + '"'


async def _shares_sessions(connection: Connection, connector: Connector) -> bool:
    """Through a proxy, or a pooler in session mode, each of two clients keeps a server process to itself."""
    async with connected(connector) as other:
        mine, theirs = set(), set()
        for _ in range(3):
            mine |= {await connection.fetchval("SELECT pg_backend_pid()") for _ in range(2)}
            theirs |= {await other.fetchval("SELECT pg_backend_pid()") for _ in range(2)}
    return mine == theirs or len(mine) > 1 or len(theirs) > 1
