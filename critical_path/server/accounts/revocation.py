"""Ending sessions, which closes their sockets on every node."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from datetime import timedelta

from critical_path.server.core.errors import StoreDownError
from critical_path.server.core.postgres import Connection
from critical_path.server.services import Services

WATCH_EVERY_S = 1

_SLACK = timedelta(minutes=1)  # For a slow commit, and for nodes whose clocks differ.
_END = """
WITH ended AS (DELETE FROM sessions WHERE {which} RETURNING token_hash)
INSERT INTO ended_sessions SELECT token_hash, $1 FROM ended
RETURNING token_hash
"""
_END_ONE = _END.format(which="token_hash = $2")
_END_ALL = _END.format(which="player = $2 AND token_hash != $3")


async def end_session(services: Services, player: str, token_hash: bytes) -> None:
    if await services.postgres.fetchval(_END_ONE, services.clock.now(), token_hash):
        await _let_go(services, player, {token_hash})


@asynccontextmanager
async def ending_sessions(services: Services, player: str, *, but: bytes = b"") -> AsyncIterator[Connection]:
    """A transaction that ends the player's sessions. No new one can open until it is over."""
    async with services.postgres.transaction() as connection:
        await connection.execute("SELECT FROM players WHERE id = $1 FOR NO KEY UPDATE", player)
        ended = await connection.fetch(_END_ALL, services.clock.now(), player, but)
        yield connection
    if ended:
        await _let_go(services, player, {row["token_hash"] for row in ended})


async def _let_go(services: Services, player: str, token_hashes: set[bytes]) -> None:
    services.roster.end_sessions(token_hashes)
    with suppress(StoreDownError):
        await services.live.forget_sessions(player)


class Watch:
    """Closes this node's sockets whose sessions another node has ended."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._looked_at = services.clock.now()
        self._seen: set[bytes] = set()

    async def look(self) -> None:
        services, now = self._services, self._services.clock.now()
        if len(services.roster):
            since = min(self._looked_at, now) - _SLACK
            rows = await services.postgres.fetch("SELECT token_hash FROM ended_sessions WHERE ended_at > $1", since)
            ended = {row["token_hash"] for row in rows}
            if fresh := ended - self._seen:
                services.roster.end_sessions(fresh)
            self._seen = ended
        self._looked_at = now
