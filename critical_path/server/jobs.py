"""Work that runs on a schedule."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import timedelta

from critical_path.server.clock import Clock
from critical_path.server.errors import StoreDownError
from critical_path.server.stores.postgres import Postgres

_log = logging.getLogger(__name__)

_POLL_EVERY_S = 15  # At least, so that a restart or an outage does not put a rare job off for a whole period.
# A poll may find that the job is not due, and the first condition lets it end without a lock or a write.
# A claim that is dated in the future is ignored, so that jobs go on if Postgres's clock is put back.
_CLAIM = """
INSERT INTO job_runs AS run (name, claimed_at, finished_at) SELECT $1, $2::timestamptz, $2
WHERE NOT EXISTS (SELECT FROM job_runs WHERE name = $1 AND claimed_at BETWEEN $2 - $3::interval AND $2 + $3::interval)
ON CONFLICT (name) DO UPDATE SET claimed_at = $2
WHERE run.claimed_at NOT BETWEEN $2 - $3::interval AND $2 + $3::interval
RETURNING true
"""


@dataclass(frozen=True)
class Job:
    """Each run is claimed in Postgres, so only one process does it. A job that is `on_every_node` runs in all of them.

    A run that outlasts `every_s` can overlap the next one, so the work itself must be safe to repeat.
    """

    name: str
    every_s: float
    run: Callable[[], Awaitable[object]]
    on_every_node: bool = False


async def keep_running(job: Job, postgres: Postgres, clock: Clock) -> None:
    while True:
        try:
            await (job.run() if job.on_every_node else run_if_due(job, postgres, clock))
        except StoreDownError:
            pass  # The store has logged the outage, and the next run tries again.
        except Exception:
            _log.exception("A job failed", extra={"job": job.name})
        await asyncio.sleep(job.every_s if job.on_every_node else min(job.every_s, _POLL_EVERY_S))


async def run_if_due(job: Job, postgres: Postgres, clock: Clock) -> None:
    if await postgres.fetchval(_CLAIM, job.name, clock.now(), timedelta(seconds=job.every_s)):
        await job.run()
        await note_finished(postgres, clock, job.name)


async def note_finished(postgres: Postgres, clock: Clock, name: str) -> None:
    await postgres.execute("UPDATE job_runs SET finished_at = $2 WHERE name = $1", name, clock.now())


async def job_ages(postgres: Postgres, clock: Clock) -> dict[str, float]:
    """The seconds since each job last finished. For one that never has, the seconds since it was first tried."""
    rows = await postgres.fetch("SELECT name, finished_at FROM job_runs")
    return {name: max(0, (clock.now() - finished_at).total_seconds()) for name, finished_at in sorted(map(tuple, rows))}
