"""Deletes the sessions, spent hand-offs and limits that have run out."""

from datetime import timedelta

from critical_path.server.core.clock import Clock
from critical_path.server.core.database_clock import agreed_now
from critical_path.server.core.postgres import Postgres

_BATCH = 2000
# A table, its column of time, and how long after that time a row is kept.
_PURGES = (
    ("sessions", "expires_at", timedelta(0)),
    ("used_handoffs", "expires_at", timedelta(0)),
    ("rate_limits", "full_at", timedelta(0)),
    ("ended_sessions", "ended_at", timedelta(days=1)),
)
_PURGE = """
DELETE FROM {table} WHERE ctid = ANY (ARRAY(
    SELECT ctid FROM {table} WHERE {column} < $1 LIMIT $2 FOR UPDATE SKIP LOCKED
))
"""


async def purge_expired(postgres: Postgres, clock: Clock) -> None:
    now = await agreed_now(postgres, clock)
    for table, column, kept in _PURGES:
        sql = _PURGE.format(table=table, column=column)
        before = now - kept
        while await postgres.execute(sql, before, _BATCH) == f"DELETE {_BATCH}":
            pass
