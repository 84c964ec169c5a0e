"""The purge of raw logs and events, in batches small enough that no game waits behind one."""

from collections.abc import Awaitable, Callable
from datetime import date
from typing import TypedDict

from critical_path.server.analytics.events import KEPT_FOR, count_events, purge_events, purge_wins
from critical_path.server.clock import Clock
from critical_path.server.ops.roll_up import purge_entries
from critical_path.server.results.raw_logs import count_logs, purge_logs
from critical_path.server.stores.postgres import Postgres

_BATCH = 1000


class Purged(TypedDict):
    before: str
    logs: int
    events: int


async def purge(postgres: Postgres, clock: Clock, report: Callable[[int, int | None], None] | None = None) -> Purged:
    """`report` is told how many logs and events have gone, and how many there were."""
    before = clock.today() - KEPT_FOR
    total = await count_logs(postgres, before) + await count_events(postgres, before) if report else None

    async def all_of(batch: Callable[[Postgres, date, int], Awaitable[int]], earlier: int) -> int:
        gone = 0
        while purged := await batch(postgres, before, _BATCH):
            gone += purged
            if report:
                report(earlier + gone, total)
        return gone

    logs = await all_of(purge_logs, 0)
    events = await all_of(purge_events, logs)
    while await purge_wins(postgres, before, _BATCH):
        pass
    await purge_entries(postgres, clock.today(), _BATCH)
    return {"before": before.isoformat(), "logs": logs, "events": events}
