"""Feature flags, kept in Postgres and read from memory, so that an outage leaves them as they were."""

import hashlib

from critical_path.server.storage.postgres import Postgres

FULL_PRODUCT = "critical-path-full-product"
REFRESH_EVERY_S = 2


class Flags:
    def __init__(self, postgres: Postgres) -> None:
        self._postgres = postgres
        self.percents: dict[str, int] = {FULL_PRODUCT: 100}

    async def refresh(self) -> None:
        rows = await self._postgres.fetch("SELECT name, percent FROM flags")
        self.percents = {row["name"]: row["percent"] for row in rows}

    async def set(self, name: str, percent: int) -> None:
        await self._postgres.execute("UPDATE flags SET percent = $2 WHERE name = $1", name, percent)
        await self.refresh()

    def is_on(self, name: str, player: str) -> bool:
        """A player's place in the 100 never moves, so raising the share only ever adds players."""
        place = int.from_bytes(hashlib.sha256(f"{name}:{player}".encode()).digest()[:8]) % 100
        return place < self.percents.get(name, 0)
