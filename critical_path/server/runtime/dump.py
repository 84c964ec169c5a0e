"""Writes the game's schema as plain SQL, with pg_dump. What a provider keeps beside it is left out."""

import itertools
import os
import subprocess
import tempfile
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import IO, NamedTuple

from critical_path.server.config.postgres_url import url_of
from critical_path.server.errors import StartupError
from critical_path.server.runtime.dump_format import CutShortError, entries
from critical_path.server.runtime.embedded.binaries import find_postgres_tool
from critical_path.server.stores.migrate import applied_migrations, own_names
from critical_path.server.stores.postgres_command import connected
from critical_path.server.stores.postgres_connect import Connection, Connector

Report = Callable[[int, int | None], None]

_LINES_AT_ONCE = 2000
_OPTIONS = (
    *("--no-password", "--encoding=UTF8", "--no-owner", "--no-privileges", "--no-comments", "--no-tablespaces"),
    *("--no-publications", "--no-subscriptions", "--no-security-labels"),
)
# Another user's tables in the same schema are not the game's, and may not be ours to read.
_RELATIONS = """
SELECT format('%I.%I', nspname, relname) AS name, greatest(reltuples, pg_stat_get_live_tuples(class.oid)) AS rows,
       relname = ANY($1) OR relowner IN (SELECT relowner FROM pg_class WHERE oid = 'migrations'::regclass) AS ours,
       relkind = 'r' AS has_rows
FROM pg_class AS class JOIN pg_namespace ON pg_namespace.oid = relnamespace
WHERE nspname = current_schema() AND relkind IN ('r', 'p', 'v', 'm', 'f')
"""


class Source(NamedTuple):
    command: list[str]
    password: str | None
    rows: int  # An estimate.


async def survey(hosts: Connector) -> Source:
    async with connected(hosts) as connection:
        if hosts.pooled and await _shares_sessions(connection, hosts):
            # pg_dump empties `search_path`, which the pooler would hand on to the live game.
            raise StartupError(
                f"{hosts.setting} leads to a pooler in transaction mode, where a backup would break the live game. "
                "Set CRITICAL_PATH_DIRECT_DATABASE_URL to Postgres's own address."
            )
        if not await applied_migrations(connection):
            raise StartupError("The game is not installed in this database, so there is nothing to back up.")
        schema = await connection.fetchval("SELECT quote_ident(current_schema())")
        relations = await connection.fetch(_RELATIONS, list(own_names()))
        major = connection.get_server_version().major
    tool = find_postgres_tool("pg_dump", major)
    command = [
        str(tool),
        f"--dbname={url_of({k: v for k, v in hosts.options.items() if k != 'password'})}",
        f"--schema={schema}",
        *_OPTIONS,
    ]
    command += [f"--exclude-table={each['name']}" for each in relations if not each["ours"]]
    rows = sum(each["rows"] for each in relations if each["ours"] and each["has_rows"])
    return Source(command, hosts.options.get("password"), int(rows))


def dump(source: Source, output: IO[bytes], report: Report) -> None:
    """One consistent snapshot, which holds up no player. Progress is in rows."""
    environment = {"PGCONNECT_TIMEOUT": "10", **os.environ}
    if source.password:
        environment["PGPASSWORD"] = source.password
    whole = False
    with tempfile.TemporaryFile() as errors:
        with subprocess.Popen(source.command, env=environment, stdout=subprocess.PIPE, stderr=errors) as process:
            assert process.stdout
            with suppress(CutShortError):
                _copy(process.stdout, output, lambda done: report(done, max(done, source.rows)))
                whole = True
        if process.returncode or not whole:
            errors.seek(0)
            raise StartupError(f"pg_dump failed, and nothing was changed:\n{errors.read().decode(errors='replace')}")


def _copy(sql: Iterable[bytes], output: IO[bytes], report: Callable[[int], None]) -> None:
    done = 0
    for entry in entries(sql):
        if (entry.kind, entry.name) == ("SCHEMA", "public"):
            continue  # Every database has it, so with this the file would not load by hand.
        text = entry.text()
        while lines := list(itertools.islice(text, _LINES_AT_ONCE)):
            output.write(b"".join(lines))
            done += len(lines) if entry.rows else 0
            report(done)


async def _shares_sessions(connection: Connection, hosts: Connector) -> bool:
    """Through a proxy, or a pooler in session mode, each of two clients keeps a server process to itself."""
    async with connected(hosts) as other:
        mine, theirs = set(), set()
        for _ in range(3):
            mine |= {await connection.fetchval("SELECT pg_backend_pid()") for _ in range(2)}
            theirs |= {await other.fetchval("SELECT pg_backend_pid()") for _ in range(2)}
    return mine == theirs or len(mine) > 1 or len(theirs) > 1
