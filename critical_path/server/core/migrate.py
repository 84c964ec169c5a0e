"""Applies the numbered SQL files in `migrations/`, each once. A released file is never edited."""

import asyncio
from importlib.resources import files

import asyncpg

from critical_path.server.core.errors import StartupError, StoreDownError
from critical_path.server.core.metrics import Metrics
from critical_path.server.core.postgres import Connection, Postgres
from critical_path.server.core.settings import Settings

_LOCK = 0x43505F4D4947  # Any number that nothing else locks.
_MIGRATE_WITHIN_S = 3600
_CONNECT_TRIES = 5


async def migrate(settings: Settings) -> list[str]:
    """Gives the names of the migrations that it applied. Any number of nodes may run it at once."""
    postgres = Postgres(settings, Metrics())
    await postgres.open()
    try:
        await _wait_for(postgres)
        async with postgres.transaction(_MIGRATE_WITHIN_S) as connection:
            return await _apply_pending(connection)
    except StoreDownError as error:
        cause = str(error.__cause__) or "no answer in time"
        raise StartupError(f"Cannot reach the Postgres that DATABASE_URL names: {cause}") from None
    except (ValueError, asyncpg.PostgresError) as error:
        raise StartupError(f"DATABASE_URL cannot be used: {error}") from None
    finally:
        postgres.close()


async def _wait_for(postgres: Postgres) -> None:
    """A database that starts beside us may need a moment."""
    for tries_left in reversed(range(_CONNECT_TRIES)):
        try:
            await postgres.execute("SELECT 1")
            return
        except StoreDownError:
            if tries_left == 0:
                raise
            await asyncio.sleep(1)


async def _apply_pending(connection: Connection) -> list[str]:
    await connection.execute("SELECT pg_advisory_xact_lock($1)", _LOCK)
    await connection.execute("CREATE TABLE IF NOT EXISTS migrations (name text PRIMARY KEY)")
    applied = {row["name"] for row in await connection.fetch("SELECT name FROM migrations")}
    folder = files(__package__).joinpath("migrations")
    pending = sorted({file.name for file in folder.iterdir() if file.name.endswith(".sql")} - applied)
    for name in pending:
        await connection.execute(folder.joinpath(name).read_text("utf-8"))
        await connection.execute("INSERT INTO migrations VALUES ($1)", name)
    return pending
