"""Following sessions that end on other nodes, and purging what has run out."""

from datetime import timedelta
from functools import partial

from critical_path.server.accounts import revocation
from critical_path.server.core.jobs import Job
from critical_path.server.services import Services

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


def jobs(services: Services) -> list[Job]:
    return [
        Job("ended_sessions", revocation.WATCH_EVERY_S, revocation.Watch(services).look, on_every_node=True),
        Job("purge_accounts", 600, partial(_purge, services)),
    ]


async def _purge(services: Services) -> None:
    for table, column, kept in _PURGES:
        sql, before = _PURGE.format(table=table, column=column), services.clock.now() - kept
        while await services.postgres.execute(sql, before, _BATCH) == f"DELETE {_BATCH}":
            pass
