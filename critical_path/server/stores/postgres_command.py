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
from critical_path.server.stores.postgres_hosts import CANNOT_CONNECT, Hosts, RawConnection

_T = TypeVar("_T")
_log = logging.getLogger(__name__)

HEAD_START_S = 2
_CONNECT_TRIES = 5  # A database that starts beside us may need a moment.
_CONNECT_WITHIN_S = 10
_WORK_WITHIN_S = 3600
_PAUSE_S = 1
_NOT_YET = (OSError, asyncpg.OperatorInterventionError, asyncpg.InsufficientResourcesError)
_NOT_YET_MADE = (asyncpg.ConnectionDoesNotExistError, asyncpg.InvalidCatalogNameError)
_BEGIN = f"""
BEGIN;
SET LOCAL statement_timeout = '{_WORK_WITHIN_S}s';
SET LOCAL idle_in_transaction_session_timeout = '30s';
SET LOCAL lock_timeout = 0;
SELECT pg_advisory_xact_lock({0x43505F4D4947});  -- Any number that nothing else locks. Every release takes it.
SET LOCAL lock_timeout = '200ms'
"""


@asynccontextmanager
async def connected(hosts: Hosts) -> AsyncIterator[RawConnection]:
    connection = await _connect(hosts)
    try:
        yield connection
    except CANNOT_CONNECT as error:
        raise StartupError(f"Nothing was changed, as the Postgres of {hosts.name} said: {cause_of(error)}") from None
    finally:
        connection.terminate()


async def changing_tables(connection: RawConnection, work: Callable[[], Awaitable[_T]]) -> _T:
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


async def _connect(hosts: Hosts) -> RawConnection:
    for tries_left in reversed(range(_CONNECT_TRIES)):
        try:
            async with asyncio.timeout(_CONNECT_WITHIN_S):
                return await hosts.connect()
        except (*_NOT_YET, *_NOT_YET_MADE) as error:
            cause = cause_of(error)
            if isinstance(error, TimeoutError) or not tries_left:
                break
        except (*CANNOT_CONNECT, ValueError) as error:
            raise StartupError(f"{hosts.name} cannot be used: {cause_of(error)}") from None
        await asyncio.sleep(_PAUSE_S)
    if files := [name for name in ("sslrootcert", "sslcert", "sslkey", "sslcrl") if _is_missing(hosts, name)]:
        raise StartupError(f"{hosts.name} cannot be used: there is no file where its {files[0]} points.")
    raise StartupError(f"Cannot reach the Postgres that {hosts.name} names: {cause}")


def _is_missing(hosts: Hosts, option: str) -> bool:
    return option in hosts.url.options and not os.access(hosts.url.options[option], os.R_OK)
