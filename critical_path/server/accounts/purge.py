"""Deletes the sessions, spent hand-offs and limits that have run out."""

from datetime import datetime, timedelta

from critical_path.server.accounts.revocation import PushDevices
from critical_path.server.clock import Clock
from critical_path.server.stores.postgres import Postgres

_BATCH = 2000
# A table, its column of time, and how long after that time a row is kept.
_PURGES = (
    ("sessions", "expires_at", timedelta(0)),
    ("used_handoffs", "expires_at", timedelta(0)),
    ("rate_limits", "full_at", timedelta(0)),
    ("revoked_sessions", "ended_at", timedelta(days=1)),
)
# A local player's session ends as if they had signed out. A host's player only ever leaves theirs behind.
_EXPIRE = """
WITH expired AS (
    DELETE FROM sessions WHERE token_hash = ANY (ARRAY(
        SELECT token_hash FROM sessions JOIN players ON id = player WHERE expires_at <= $1 AND host_subject IS NULL
        LIMIT $2 FOR UPDATE OF sessions SKIP LOCKED
    ))
    RETURNING token_hash, expires_at
)
INSERT INTO revoked_sessions SELECT * FROM expired RETURNING token_hash
"""
_PURGE = """
DELETE FROM {table} WHERE ctid = ANY (ARRAY(
    SELECT ctid FROM {table} WHERE {column} <= $1 LIMIT $2 FOR UPDATE SKIP LOCKED
))
"""


async def purge_expired(postgres: Postgres, clock: Clock, devices: PushDevices) -> None:
    now = clock.now()
    while await _expire_sessions(postgres, now, devices) == _BATCH:
        pass
    for table, column, kept in _PURGES:
        sql = _PURGE.format(table=table, column=column)
        before = now - kept
        while await postgres.execute(sql, before, _BATCH) == f"DELETE {_BATCH}":
            pass


async def _expire_sessions(postgres: Postgres, now: datetime, devices: PushDevices) -> int:
    async with postgres.transaction() as connection:
        expired = [row["token_hash"] for row in await connection.fetch(_EXPIRE, now, _BATCH)]
        await devices.drop_of_sessions(connection, expired)
    return len(expired)
