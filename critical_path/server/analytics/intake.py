"""Batches many devices' events into one commit. A device is answered only once its events are stored."""

import asyncio
import logging
from collections.abc import Sequence

from critical_path.server.analytics.events import Event, keep
from critical_path.server.clock import Clock
from critical_path.server.errors import SignInNeededError, StoreDownError
from critical_path.server.stores.postgres import Postgres

_log = logging.getLogger(__name__)

_BATCH_WAIT_S = 0.25
_MOST_IN_A_BATCH = 200


class Intake:
    def __init__(self, postgres: Postgres, clock: Clock) -> None:
        self._postgres = postgres
        self._clock = clock
        self._batch: list[Event] = []
        self._writing: asyncio.Task[set[str]] | None = None

    async def keep(self, player: str, events: Sequence[Event]) -> None:
        """If the batch fails or skips this player, their events are stored alone, so they hold up nobody else."""
        if not events or player in await self._keep_in_batch(events):
            return
        if not await keep(self._postgres, self._clock, events):
            raise SignInNeededError

    async def _keep_in_batch(self, events: Sequence[Event]) -> set[str]:
        if self._writing is None or len(self._batch) + len(events) > _MOST_IN_A_BATCH:
            self._batch = []
            self._writing = asyncio.create_task(self._write_soon(self._batch))
        self._batch += events
        return await asyncio.shield(self._writing)

    async def _write_soon(self, events: list[Event]) -> set[str]:
        await asyncio.sleep(_BATCH_WAIT_S)
        if events is self._batch:
            self._writing = None
        try:
            return await keep(self._postgres, self._clock, events, wait=False)
        except StoreDownError:
            raise
        except Exception:
            _log.exception("A batch of events could not be stored")
            return set()
