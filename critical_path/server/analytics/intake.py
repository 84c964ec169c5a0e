"""Gathers many devices' events into one commit. No player waits for analytics, and each answer follows its commit."""

import asyncio
import logging
from collections.abc import Sequence

from critical_path.server.analytics.events import Event, keep
from critical_path.server.clock import Clock
from critical_path.server.errors import SignInNeededError, StoreDownError
from critical_path.server.stores.postgres import Postgres

_log = logging.getLogger(__name__)

_GATHER_S = 0.25
_MOST_GATHERED = 200


class Intake:
    def __init__(self, postgres: Postgres, clock: Clock) -> None:
        self._postgres = postgres
        self._clock = clock
        self._gathered: list[Event] = []
        self._writing: asyncio.Task[set[str]] | None = None

    async def keep(self, player: str, events: Sequence[Event]) -> None:
        """Events that the shared commit could not take go in by themselves, so one player's trouble is no other's."""
        if not events or player in await self._keep_with_others(events):
            return
        if not await keep(self._postgres, self._clock, events):
            raise SignInNeededError

    async def _keep_with_others(self, events: Sequence[Event]) -> set[str]:
        if self._writing is None or len(self._gathered) + len(events) > _MOST_GATHERED:
            self._gathered = []
            self._writing = asyncio.create_task(self._write_soon(self._gathered))
        self._gathered += events
        return await asyncio.shield(self._writing)

    async def _write_soon(self, events: list[Event]) -> set[str]:
        await asyncio.sleep(_GATHER_S)
        if events is self._gathered:
            self._writing = None
        try:
            return await keep(self._postgres, self._clock, events, wait=False)
        except StoreDownError:
            raise
        except Exception:
            _log.exception("Gathered events could not be kept together")
            return set()
