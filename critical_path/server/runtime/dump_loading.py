"""Loads the game's part of a dump, all or nothing. It is one transaction, and so is safe through a pooler."""

import itertools
import re
from collections.abc import AsyncIterator, Callable, Iterable, Iterator

from critical_path.server.errors import StartupError
from critical_path.server.runtime.dump_format import Entry, entries
from critical_path.server.stores.migrate import (
    applied_migrations,
    apply_pending,
    check_fit,
    migration_files,
    name_taken,
    own_names,
)
from critical_path.server.stores.postgres_command import changing_tables, connected
from critical_path.server.stores.postgres_connect import Connection, Connector

_ROWS_AT_ONCE = 2000
_NOT_LOADED = {"ACL", "DEFAULT ACL", "COMMENT", "SECURITY LABEL", "PUBLICATION TABLE", "PUBLICATION TABLES IN SCHEMA"}
# Comments, and the settings that pg_dump puts between entries, which would outlast the transaction.
_NO_STATEMENT = re.compile(rb"(--.*|SET default_(tablespace|table_access_method) = .*;)?\n?")
_COLUMNS = re.compile(rb'"((?:[^"]|"")+)"|([^", ]+)')
_IN_SCHEMA = """
WITH own AS (SELECT oid FROM pg_namespace WHERE nspname = current_schema())
SELECT relname AS name, oid::regclass::text AS address,
       CASE relkind WHEN 'v' THEN 'VIEW' WHEN 'm' THEN 'MATERIALIZED VIEW' WHEN 'S' THEN 'SEQUENCE' ELSE 'TABLE' END
       AS kind
FROM pg_class WHERE relnamespace IN (TABLE own) AND relkind <> 'c'
UNION ALL
SELECT proname, oid::regprocedure::text, 'ROUTINE' FROM pg_proc WHERE pronamespace IN (TABLE own)
UNION ALL
SELECT typname, oid::regtype::text, 'TYPE' FROM pg_type
WHERE typnamespace IN (TABLE own) AND typrelid NOT IN (SELECT oid FROM pg_class WHERE relkind <> 'c')
"""


def schema_of(sql: Iterable[bytes]) -> str:
    """Reads a dump to its end, and gives the schema that the game is in. Raises ValueError if it is in none."""
    first = min(migration_files()).encode()
    found = [
        entry.schema
        for entry in entries(sql)
        if entry.name == "migrations" and entry.rows and any(first in row for row in entry.rows)
    ]
    if not found:
        raise ValueError
    if len(found) > 1:
        raise StartupError(f"The backup holds a game in each of the schemas {', '.join(found)}. Load it with psql.")
    return found[0]


async def load(hosts: Connector, read: Callable[[], Iterable[bytes]], schema: str, finish: Callable[[], None]) -> bool:
    """Says whether it replaced an empty installation. `finish` is the last step before the commit."""

    async def work() -> bool:
        replaced = await _make_room(connection)
        await _load(connection, entries(read()), schema)
        await apply_pending(connection)  # So that a node that is running never meets older tables.
        finish()
        return replaced

    async with connected(hosts) as connection:
        return await changing_tables(connection, work)


async def _make_room(connection: Connection) -> bool:
    """Removes an installation that has no players. All else in it was made by `migrate` or by a node's jobs."""
    installed, ours = await applied_migrations(connection), own_names()
    found = [each for each in await connection.fetch(_IN_SCHEMA) if each["name"] in ours]
    if installed:
        await _refuse_players(connection)  # Before the lock too, which would make a live game wait.
        await connection.execute("LOCK TABLE players")
        await _refuse_players(connection)
        if installed - migration_files().keys():
            raise StartupError("A later release has migrated this database. Restore with that release.")
    elif clashes := [each["name"] for each in found if each["name"] != "migrations"]:
        raise name_taken(f'there is a "{clashes[0]}" already')
    await check_fit(connection)
    for each in found:
        await connection.execute(f"DROP {each['kind']} IF EXISTS {each['address']} CASCADE")
    return bool(installed)


async def _refuse_players(connection: Connection) -> None:
    if await connection.fetchval("SELECT EXISTS (SELECT FROM players)"):
        raise StartupError(
            "The database already has tables with players in them. Restore into a new --data-dir or an empty database."
        )


async def _load(connection: Connection, dump: Iterable[Entry], schema: str) -> None:
    """A released backup holds the whole database, with a provider's schemas, extensions and event triggers."""
    others = {each["name"] for each in await connection.fetch(_IN_SCHEMA)} - own_names()
    source = await connection.fetchval("SELECT quote_ident($1)", schema)
    target = await connection.fetchval("SELECT quote_ident(current_schema())")
    await connection.execute("SET LOCAL check_function_bodies = off; SET LOCAL standard_conforming_strings = on")
    for entry in dump:
        # An entry is named after its object, or after the table that it is a part of.
        if entry.schema != schema or entry.kind in _NOT_LOADED or re.split(r"[ (]", entry.name)[0] in others:
            continue
        if entry.rows:
            listed = _COLUMNS.findall(entry.lines[-1].partition(b" (")[2].rpartition(b")")[0])
            columns = [(quoted.replace(b'""', b'"') or plain).decode() for quoted, plain in listed]
            await connection.copy_to_table(entry.name, source=_chunks(entry.rows), columns=columns)
        elif sql := _statements(entry):
            await connection.execute(re.sub(rf"(?<![\w.]){re.escape(source)}\.", lambda _: f"{target}.", sql))


def _statements(entry: Entry) -> str:
    kept = [number for number, line in enumerate(entry.lines) if not _NO_STATEMENT.fullmatch(line)]
    return b"".join(entry.lines[kept[0] : kept[-1] + 1]).decode() if kept else ""


async def _chunks(rows: Iterator[bytes]) -> AsyncIterator[bytes]:
    while chunk := b"".join(itertools.islice(rows, _ROWS_AT_ONCE)):
        yield chunk
