"""Loads a dump through psql. Making room and loading are one transaction, so a failure changes nothing."""

import tempfile
from collections.abc import Generator, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path
from typing import IO, NamedTuple

from critical_path.server.errors import StartupError
from critical_path.server.runtime.dump import quoted
from critical_path.server.runtime.postgres_tools import running
from critical_path.server.stores.migrate import applied_migrations, check_fit, migration_files, name_taken, own_names
from critical_path.server.stores.postgres_command import TAKE_SCHEMA_LOCK, connected
from critical_path.server.stores.postgres_connect import Connection, Connector

_RESTORE_OPTIONS = (
    *("--no-owner", "--no-privileges", "--no-tablespaces"),
    *("--no-publications", "--no-subscriptions", "--no-security-labels"),
)
# pg_restore 17 and later write this whatever the server is, and Postgres 15 and 16 refuse it.
_TOO_NEW = b"SET transaction_timeout = 0;\n"
_HAS_PLAYERS = (
    "The database already has tables with players in them. Restore into a new --data-dir or an empty database."
)
# Checked again under a lock, since a node that is running may have signed someone in meanwhile.
_STILL_NO_PLAYERS = f"""
LOCK TABLE players;
DO $$ BEGIN IF EXISTS (SELECT FROM players) THEN RAISE '{_HAS_PLAYERS}'; END IF; END $$;
"""
# An event that had no place in the feed at the backup got one soon after, and the host may have read it there. It goes
# straight after the backup's newest, which is before that place. A later one would show it to the host a second time.
_PLACE_EVENTS = """
DO $$ BEGIN IF EXISTS (SELECT FROM pg_tables WHERE (schemaname, tablename) = (current_schema(), 'feed_state')) THEN
    UPDATE feed SET position = newest + place, placed_at = now()
    FROM feed_state, (SELECT number, rank() OVER (ORDER BY number) AS place FROM feed WHERE position IS NULL) AS waiting
    WHERE feed.number = waiting.number;
    UPDATE feed_state SET newest = greatest(newest, (SELECT max(position) FROM feed));
END IF; END $$;
"""
_OBJECTS_IN_SCHEMA = """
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


class LoadPlan(NamedTuple):
    database: dict[str, str]
    before: str  # The SQL that goes before the dump's,
    after: str  # and after it.
    skipped_names: set[str]  # What the schema has besides the game, such as a provider's functions. They stay as is.
    replaces: bool  # Whether the game is installed there already, with no players.


async def plan_load(connector: Connector, dumped_schema: str) -> LoadPlan:
    """Changes nothing. Refuses a database that has players, or that the game cannot be installed in."""
    async with connected(connector) as connection:
        await connection.execute("BEGIN")
        installed = await _check_room(connection)
        names = own_names()
        ours = [each for each in await connection.fetch(_OBJECTS_IN_SCHEMA) if each["name"] in names]
        if not installed and (clashes := [each["name"] for each in ours if each["name"] != "migrations"]):
            raise name_taken(f'there is a "{clashes[0]}" already')
        drops = "".join(f"DROP {each['kind']} IF EXISTS {each['address']} CASCADE;\n" for each in ours)
        await connection.execute(f"{TAKE_SCHEMA_LOCK}; {drops}")  # A trial, to see what is left. It is rolled back.
        others = {each["name"] for each in await connection.fetch(_OBJECTS_IN_SCHEMA)}
        schema = await connection.fetchval("SELECT current_schema()")
        renames = await _renames(connection, schema, dumped_schema)
        await connection.execute("ROLLBACK")
    before = [
        f"BEGIN; SET statement_timeout = 0; SET client_min_messages = warning; SET search_path = {quoted(schema)};",
        f"{TAKE_SCHEMA_LOCK};",
        _STILL_NO_PLAYERS if installed else "",
        drops,
        *(f"ALTER SCHEMA {quoted(old)} RENAME TO {quoted(new)};" for old, new in renames),
    ]
    after = [
        *(f"ALTER SCHEMA {quoted(new)} RENAME TO {quoted(old)};" for old, new in reversed(renames)),
        f"SET search_path = {quoted(schema)};",
        _PLACE_EVENTS,
        "RESET ALL; COMMIT;",  # A pooler would hand the dump's settings on to its next client.
    ]
    return LoadPlan(connector.options, "\n".join([*before, ""]), "\n".join(["", *after, ""]), others, installed)


def load(psql: Path, plan: LoadPlan, sql: Iterable[bytes]) -> None:
    """If `sql` raises, psql never gets the COMMIT, and Postgres rolls everything back."""
    arguments = ["--no-psqlrc", "--quiet", "--output=/dev/null", "--set=ON_ERROR_STOP=1", "--file=-"]
    with running(psql, arguments, plan.database) as process:
        assert process.stdin
        process.stdin.write(plan.before.encode())
        process.stdin.writelines(sql)
        process.stdin.write(plan.after.encode())


def restored_sql(
    pg_restore: Path, dump: Iterable[bytes], schema: str, items: Iterable[str]
) -> Generator[bytes, None, None]:
    """The SQL for those items of a dump's table of contents."""
    with tempfile.NamedTemporaryFile("w", encoding="utf-8") as chosen:
        chosen.writelines(items)
        chosen.flush()
        arguments = [*_RESTORE_OPTIONS, f"--schema={schema}", f"--use-list={chosen.name}", "--file=-"]
        with closing(_pg_restore(pg_restore, arguments, dump)) as sql:
            yield from (line for line in sql if line != _TOO_NEW)


def table_of_contents(pg_restore: Path, dump: Iterable[bytes]) -> list[str]:
    return [line.decode() for line in _pg_restore(pg_restore, ["--list"], dump)]


def items_to_load(contents: Iterable[str], schema: str, skipped_names: set[str]) -> list[str]:
    """An item reads like `215; 1255 16390 FUNCTION public name() owner`."""
    skipped = [f" {schema} {name}{end}" for name in skipped_names for end in " ("]
    return [item for item in contents if not any(each in item for each in skipped)]


def _pg_restore(program: Path, arguments: list[str], dump: Iterable[bytes]) -> Generator[bytes, None, None]:
    def feed(stdin: IO[bytes]) -> None:
        with suppress(BrokenPipeError), stdin:  # To list the contents, it reads only the beginning.
            stdin.writelines(dump)

    with ThreadPoolExecutor(1) as thread, running(program, arguments) as process:
        assert process.stdin and process.stdout
        feeding = thread.submit(feed, process.stdin)
        yield from process.stdout
        feeding.result()


async def _check_room(connection: Connection) -> bool:
    """Says whether the game is installed. With no players, all that it holds came from `migrate` or a node's jobs."""
    installed = await applied_migrations(connection)
    if installed and await connection.fetchval("SELECT EXISTS (SELECT FROM players)"):
        raise StartupError(_HAS_PLAYERS)
    if installed - migration_files().keys():
        raise StartupError("A later release has migrated this database. Restore with that release.")
    await check_fit(connection)
    return bool(installed)


async def _renames(connection: Connection, schema: str, dumped_schema: str) -> list[tuple[str, str]]:
    """A dump loads only into a schema of its own name. So the game's schema takes that name until the load is done.

    No other session sees this, since the names are back before the transaction commits.
    """
    if schema == dumped_schema:
        return []
    owned = "SELECT nspname, pg_has_role(nspowner, 'USAGE') FROM pg_namespace WHERE nspname = ANY($1)"
    found = {row[0]: row[1] for row in await connection.fetch(owned, [schema, dumped_schema])}
    may_rename = await connection.fetchval("SELECT has_database_privilege(current_database(), 'CREATE')")
    if not may_rename or not all(found.values()):
        raise StartupError(
            f'The backup is of the schema "{dumped_schema}", and the game here uses "{schema}". To move it, restore as '
            f'a user who owns the database and both schemas. Or give the game the schema "{dumped_schema}".'
        )
    aside = [(dumped_schema, "critical_path_set_aside")] if dumped_schema in found else []
    return [*aside, (schema, dumped_schema)]
