"""Whether a store takes writes, for `/readyz` and `/metrics`."""

import asyncio
from typing import Literal

from critical_path.server.errors import StoreDownError
from critical_path.server.stores.outage import StoreBusyError
from critical_path.server.stores.postgres import Postgres
from critical_path.server.stores.redis import Redis

_PROBE_WITHIN_S = 1.5

StoreState = Literal["up", "down"]


class StoreCheck:
    """Requests that come together share one probe, since anyone may send them."""

    def __init__(self, store: Postgres | Redis) -> None:
        self._store = store
        self._probing: asyncio.Task[StoreState] | None = None

    async def state(self) -> StoreState:
        if self._probing is None or self._probing.done():
            self._probing = asyncio.create_task(self._probe())
        return await asyncio.shield(self._probing)

    async def _probe(self) -> StoreState:
        try:
            await self._store.probe(_PROBE_WITHIN_S)
        except StoreBusyError:
            return "down" if self._store.outages.under_way else "up"
        except StoreDownError:
            return "down"
        return "up"
