"""What a node's features share."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from critical_path.server.core.clock import Clock
from critical_path.server.core.flags import Flags
from critical_path.server.core.metrics import Metrics
from critical_path.server.core.postgres import Postgres
from critical_path.server.core.redis import Redis
from critical_path.server.core.settings import Settings
from critical_path.server.play.attempt_store import AttemptStore
from critical_path.server.play.boards import DailyBoards
from critical_path.server.play.connections import Connections
from critical_path.server.practice.catalog import Catalog, load_catalog


@dataclass(frozen=True)
class Services:
    settings: Settings
    clock: Clock
    metrics: Metrics
    postgres: Postgres
    redis: Redis
    flags: Flags
    boards: DailyBoards
    live: AttemptStore
    roster: Connections
    catalog: Catalog | None  # None while practice is off.


@asynccontextmanager
async def open_services(settings: Settings, clock: Clock | None = None) -> AsyncIterator[Services]:
    """Needs neither store to be up: each connects when it is first called."""
    clock, metrics = clock or Clock(), Metrics()
    catalog = load_catalog(settings.catalog) if settings.practice else None
    postgres, redis = Postgres(settings, metrics), Redis(settings, metrics)
    await postgres.open()
    try:
        yield Services(
            settings=settings,
            clock=clock,
            metrics=metrics,
            postgres=postgres,
            redis=redis,
            flags=Flags(postgres),
            boards=DailyBoards(postgres, clock, settings.secret),
            live=AttemptStore(redis, clock),
            roster=Connections(settings.max_sockets, metrics),
            catalog=catalog,
        )
    finally:
        postgres.close()
        await redis.close()
