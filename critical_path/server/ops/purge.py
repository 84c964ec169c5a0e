"""The purge of raw logs and events, in batches small enough that no game waits behind one."""

from collections.abc import Awaitable, Callable
from datetime import date

from critical_path.server.analytics.events import KEPT_FOR, purge_events, purge_wins
from critical_path.server.core.clock import Clock
from critical_path.server.core.postgres import Postgres
from critical_path.server.results.raw_logs import purge_logs

_BATCH = 1000


async def purge(postgres: Postgres, clock: Clock) -> dict[str, object]:
    before = clock.today() - KEPT_FOR

    async def all_of(batch: Callable[[Postgres, date, int], Awaitable[int]]) -> int:
        total = 0
        while purged := await batch(postgres, before, _BATCH):
            total += purged
        return total

    await all_of(purge_wins)
    return {"before": before.isoformat(), "logs": await all_of(purge_logs), "events": await all_of(purge_events)}
