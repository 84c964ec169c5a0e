"""A command's own connection to Postgres, for long work such as a migration. Its errors are for the operator."""

import asyncio
import itertools
import logging
import os
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import TypeVar

import asyncpg

from critical_path.server.errors import StartupError
from critical_path.server.stores.outage import cause_of
from critical_path.server.stores.postgres_connect import POSTGRES_ERRORS, Connection, Connector

_T = TypeVar("_T")
_log = logging.getLogger(__name__)

_CONNECT_TRIES = 5  # A database that starts beside us may need a moment.
_CONNECT_WITHIN_S = 10
_WORK_WITHIN_S = 3600
_PAUSE_S = 1
_NOT_YET = (OSError, asyncpg.OperatorInterventionError, asyncpg.InsufficientResourcesError)
_NOT_YET_MADE = (asyncpg.ConnectionDoesNotExistError, asyncpg.InvalidCatalogNameError)
# Held by whatever changes the tables. The number is arbitrary, and the same in every release.
TAKE_SCHEMA_LOCK = f"SELECT pg_advisory_xact_lock({0x43505F4D4947})"
_BEGIN = f"""
BEGIN;
SET LOCAL statement_timeout = '{_WORK_WITHIN_S}s';
SET LOCAL idle_in_transaction_session_timeout = '30s';
SET LOCAL lock_timeout = 0;
{TAKE_SCHEMA_LOCK};
SET LOCAL lock_timeout = '200ms'
"""


@asynccontextmanager
async def connected(connector: Connector) -> AsyncIterator[Connection]:
    connection = await _connect(connector)
    try:
        if connector.pooled:
            await _refuse_statement_mode(connection, connector)
        yield connection
    except POSTGRES_ERRORS as error:
        raise StartupError(
            f"Nothing was changed, as the Postgres of {connector.setting} said: {cause_of(error)}"
        ) from None
    finally:
        connection.terminate()


async def changing_tables(connection: Connection, work: Callable[[], Awaitable[_T]]) -> _T:
    """Runs `work` in a transaction, one command at a time.

    Players' queries queue up behind a request for a lock, so it waits only a moment for one, and then starts over.
    """
    give_up_at = time.monotonic() + _WORK_WITHIN_S
    for tries in itertools.count():
        await connection.execute(_BEGIN)
        try:
            outcome = await work()
            break
        except (asyncpg.LockNotAvailableError, asyncpg.DeadlockDetectedError):
            await connection.execute("ROLLBACK")
        if time.monotonic() > give_up_at:
            raise StartupError("Another session has held a table for an hour. Find it in pg_stat_activity.")
        if not tries:
            _log.warning("Waiting for a table that another session holds, such as a backup. Play goes on meanwhile.")
        await asyncio.sleep(_PAUSE_S)
    await connection.execute("COMMIT")
    return outcome


async def _connect(connector: Connector) -> Connection:
    for tries_left in reversed(range(_CONNECT_TRIES)):
        try:
            async with asyncio.timeout(_CONNECT_WITHIN_S):
                return await connector.connect(_CONNECT_WITHIN_S)
        except (*_NOT_YET, *_NOT_YET_MADE) as error:
            cause = cause_of(error)
            if isinstance(error, TimeoutError) or not tries_left:
                break
        except (*POSTGRES_ERRORS, ValueError) as error:
            raise StartupError(f"{connector.setting} cannot be used: {cause_of(error)}") from None
        await asyncio.sleep(_PAUSE_S)
    if files := [name for name in ("sslrootcert", "sslcert", "sslkey", "sslcrl") if _is_missing(connector, name)]:
        raise StartupError(f"{connector.setting} cannot be used: there is no file where its {files[0]} points.")
    raise StartupError(f"Cannot reach the Postgres that {connector.setting} names: {cause}")


async def _refuse_statement_mode(connection: Connection, connector: Connector) -> None:
    try:
        await connection.execute("BEGIN")
    except asyncpg.PostgresConnectionError as error:
        raise StartupError(
            f"{connector.setting} leads to a pooler that refused a transaction: {cause_of(error)}. "
            "Set PgBouncer's pool_mode to transaction or session."
        ) from None
    await connection.execute("ROLLBACK")


def _is_missing(connector: Connector, option: str) -> bool:
    return option in connector.options and not os.access(connector.options[option], os.R_OK)
