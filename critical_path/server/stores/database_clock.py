"""Postgres's clock, as a second opinion on this node's. It is the one clock that all nodes share."""

from datetime import datetime

from critical_path.server.clock import Clock
from critical_path.server.stores.postgres import Postgres
from critical_path.server.telemetry.metrics import Metrics


async def database_now(postgres: Postgres, clock: Clock) -> datetime:
    now: datetime = await postgres.fetchval("SELECT coalesce($1, clock_timestamp())", clock.database_time())
    return now


async def has_passed(postgres: Postgres, clock: Clock, moment: datetime) -> bool:
    """By both clocks. Postgres is asked only when this node's says yes."""
    return moment <= clock.now() and moment <= await database_now(postgres, clock)


async def measure_difference(postgres: Postgres, clock: Clock, metrics: Metrics) -> None:
    asked_at = clock.time()
    theirs = await database_now(postgres, clock)
    metrics.clock_difference.set((asked_at + clock.time()) / 2 - theirs.timestamp())


async def agreed_now(postgres: Postgres, clock: Clock) -> datetime:
    """The latest moment that both clocks have reached. Nothing is deleted for its age by any other."""
    return min(await database_now(postgres, clock), clock.now())
