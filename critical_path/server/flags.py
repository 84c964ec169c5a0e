"""Feature flags, kept in Postgres and read from memory, so that an outage leaves them as they were."""

import hashlib

from critical_path.server.stores.postgres import Connection, Postgres

FULL_PRODUCT = "critical-path-full-product"
REFRESH_EVERY_S = 2


async def write_flag(connection: Connection, name: str, percent: int) -> int | None:
    """Gives the share that it had before, or None if there is no such flag."""
    before: int | None = await connection.fetchval(
        "UPDATE flags SET percent = $2 FROM flags AS was WHERE flags.name = $1 AND was.name = $1 RETURNING was.percent",
        name,
        percent,
    )
    return before


class Flags:
    def __init__(self, postgres: Postgres) -> None:
        self._postgres = postgres
        self.percents: dict[str, int] = {FULL_PRODUCT: 100}

    async def refresh(self) -> None:
        rows = await self._postgres.fetch("SELECT name, percent FROM flags")
        self.percents = {row["name"]: row["percent"] for row in rows}

    def is_on(self, name: str, player: str) -> bool:
        """A player's place in the 100 never moves, so raising the share only ever adds players."""
        place = int.from_bytes(hashlib.sha256(f"{name}:{player}".encode()).digest()[:8]) % 100
        return place < self.percents.get(name, 0)
