"""Applies the numbered SQL files in `migrations/`, each once. A released file is never edited."""

import asyncio
import logging
import re
import time
from importlib.resources import files

import asyncpg

from critical_path.server.config.settings import Settings
from critical_path.server.errors import StartupError
from critical_path.server.stores.postgres_command import changing_tables, connected
from critical_path.server.stores.postgres_connect import Connection, Connector

_log = logging.getLogger(__name__)

_OLDEST_POSTGRES = 15
_REPORT_EVERY_S = 5
_CLASHES = (asyncpg.DuplicateTableError, asyncpg.DuplicateFunctionError, asyncpg.DuplicateObjectError)
_OWN_PLACE = (
    "Give the game a database of its own, or a schema: "
    "run `CREATE SCHEMA game`, and add ?options=-csearch_path%3Dgame to DATABASE_URL."
)
_MADE = re.compile(
    r"(?m)(?:^CREATE [A-Z ]*?(?:TABLE|VIEW|SEQUENCE|TYPE|DOMAIN|FUNCTION)(?: IF NOT EXISTS)?| RENAME TO) (\w+)"
)
_COLUMNS = """
SELECT array_agg(attname::text) FROM pg_attribute
WHERE attrelid = to_regclass(quote_ident(current_schema()) || '.migrations') AND attnum > 0 AND NOT attisdropped
"""


def migration_files() -> dict[str, str]:
    """The SQL of each, by name, in order."""
    found = sorted(files(__package__).joinpath("migrations").iterdir(), key=lambda file: file.name)
    return {file.name: file.read_text("utf-8") for file in found if file.name.endswith(".sql")}


def own_names() -> set[str]:
    """Every table, view, sequence, type and function that a migration makes by name."""
    return {"migrations", *(name for sql in migration_files().values() for name in _MADE.findall(sql))}


async def migrate(settings: Settings) -> list[str]:
    """Gives the names of the migrations that it applied. Any number of nodes may run it at once."""
    async with connected(Connector(settings.database_url, pooled=settings.pgbouncer)) as connection:
        return await changing_tables(connection, lambda: apply_pending(connection))


async def apply_pending(connection: Connection) -> list[str]:
    """Inside `changing_tables`."""
    applied = await applied_migrations(connection)
    if unknown := applied - migration_files().keys():
        raise StartupError(
            f"The database is newer than this server: it has the migration {max(unknown)}, which this version lacks. "
            "Run the newer version, or restore a backup from before the upgrade into an empty database."
        )
    if not applied:
        await check_fit(connection)
    elif unfit := await _unfitness(connection):  # It has players, who are better served than locked out.
        _log.warning("%s Back up, and restore there.", unfit)
    pending = {name: sql for name, sql in migration_files().items() if name not in applied}
    try:
        if not applied:
            await connection.execute("CREATE TABLE IF NOT EXISTS migrations (name text PRIMARY KEY)")
        for number, (name, sql) in enumerate(pending.items(), 1):
            if applied:
                await _apply_showing_progress(connection, sql, f"{name} ({number} of {len(pending)})")
            else:  # A new database takes no time.
                await connection.execute(sql)
            await connection.execute("INSERT INTO migrations (name) VALUES ($1)", name)
    except _CLASHES as error:
        raise name_taken(str(error)) from None
    return list(pending)


async def _apply_showing_progress(connection: Connection, sql: str, label: str) -> None:
    async def keep_reporting() -> None:
        began = time.monotonic()
        while True:
            await asyncio.sleep(_REPORT_EVERY_S)
            _log.info("Still applying %s, after %.0f s.", label, time.monotonic() - began)

    _log.info("Applying %s.", label)
    reporting = asyncio.create_task(keep_reporting())
    try:
        await connection.execute(sql)
    finally:
        reporting.cancel()


async def applied_migrations(connection: Connection) -> set[str]:
    """None at all where the game is not installed. Refuses a `migrations` table that is another program's."""
    columns = await connection.fetchval(_COLUMNS)
    if columns is None:
        return set()
    if "name" in columns:
        names = {row[0] for row in await connection.fetch("SELECT name FROM migrations")}
        if min(migration_files()) in names or (columns == ["name"] and not names):
            return names
    raise name_taken('there is a table "migrations" already')


async def check_fit(connection: Connection) -> None:
    """Refuses a database that the game cannot be installed in."""
    if unfit := await _unfitness(connection):
        raise StartupError(unfit)
    schema, user = await connection.fetchval("SELECT current_schema()"), await connection.fetchval("SELECT user")
    if schema is None:
        raise StartupError(f"The search_path of {user} names no schema that it may use. Create one, or grant USAGE.")
    if not await connection.fetchval("SELECT has_schema_privilege($1, 'CREATE')", schema):
        raise StartupError(f'{user} may not create tables. Run `GRANT CREATE ON SCHEMA "{schema}" TO "{user}"`.')


def name_taken(clash: str) -> StartupError:
    return StartupError(f"Another program uses a name that the game needs: {clash}. {_OWN_PLACE}")


async def _unfitness(connection: Connection) -> str | None:
    major = connection.get_server_version().major
    if major < _OLDEST_POSTGRES:
        return f"The database runs Postgres {major}. The game needs one on Postgres {_OLDEST_POSTGRES} or later."
    encoding = await connection.fetchval("SHOW server_encoding")
    if encoding != "UTF8":
        return (
            f"The database's encoding is {encoding}, and players' names need UTF8. "
            "Make one with `CREATE DATABASE game ENCODING 'UTF8' LOCALE 'C' TEMPLATE template0`."
        )
    return None
