"""Feature flags, kept in Postgres and read from memory, so that an outage leaves them as they were."""

import hashlib

from critical_path.server.stores.postgres import Connection, Postgres

FULL_PRODUCT = "critical-path-full-product"
OFFERED = "critical-path-offered"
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
        self.percents: dict[str, int] = {FULL_PRODUCT: 100, OFFERED: 100}

    async def refresh(self) -> None:
        rows = await self._postgres.fetch("SELECT name, percent FROM flags")
        self.percents = {row["name"]: row["percent"] for row in rows}

    def is_on(self, name: str, player: str) -> bool:
        return place_of(name, player) < self.percents.get(name, 0)


def place_of(name: str, who: str) -> int:
    """A place from 0 to 99. It never moves, so raising a flag's share only ever adds people."""
    return int.from_bytes(hashlib.sha256(f"{name}:{who}".encode()).digest()[:8]) % 100
