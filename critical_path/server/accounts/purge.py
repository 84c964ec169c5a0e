"""Deletes the sessions, spent hand-offs and limits that have run out."""

from datetime import timedelta

from critical_path.server.accounts.erased import forget_played_days
from critical_path.server.accounts.revocation import Revocation
from critical_path.server.clock import Clock
from critical_path.server.stores.postgres import Postgres

_BATCH = 2000
# A table, its column of time, and how long after that time a row is kept.
_PURGES = (
    ("used_handoffs", "expires_at", timedelta(0)),
    ("rate_limits", "full_at", timedelta(0)),
    ("revoked_sessions", "ended_at", timedelta(days=1)),
)
# Without the order, Postgres scans the table in the hope of an early match, and the last batch reads all of it.
_EXPIRED = "SELECT token_hash FROM sessions WHERE expires_at <= $1 ORDER BY expires_at LIMIT $2"
_PURGE = """
DELETE FROM {table} WHERE ctid = ANY (ARRAY(
    SELECT ctid FROM {table} WHERE {column} <= $1 ORDER BY {column} LIMIT $2 FOR UPDATE SKIP LOCKED
))
"""


async def purge_expired(postgres: Postgres, clock: Clock, revocation: Revocation) -> None:
    now = clock.now()
    while expired := await postgres.fetch(_EXPIRED, now, _BATCH):
        await revocation.end([row["token_hash"] for row in expired], by_age=True)
    await forget_played_days(postgres, now)
    for table, column, kept in _PURGES:
        sql = _PURGE.format(table=table, column=column)
        before = now - kept
        while await postgres.execute(sql, before, _BATCH) == f"DELETE {_BATCH}":
            pass
