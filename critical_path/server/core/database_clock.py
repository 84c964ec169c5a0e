"""Postgres's clock, as a second opinion on this node's. It is the one clock that all nodes share."""

from datetime import datetime

from critical_path.server.core.clock import Clock
from critical_path.server.core.postgres import Postgres


async def database_now(postgres: Postgres, clock: Clock) -> datetime:
    return clock.of_database(await postgres.fetchval("SELECT clock_timestamp()"))


async def agreed_now(postgres: Postgres, clock: Clock) -> datetime:
    """The latest moment that both clocks have reached. Nothing is deleted for its age by any other."""
    return min(await database_now(postgres, clock), clock.now())
