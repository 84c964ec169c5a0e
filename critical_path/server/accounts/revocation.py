"""Ending sessions, which closes their sockets on every node."""

import time
from collections.abc import AsyncIterator, Awaitable, Callable, Collection
from contextlib import asynccontextmanager, suppress
from datetime import timedelta
from typing import Protocol

from critical_path.server.accounts.players import lock_player
from critical_path.server.clock import Clock
from critical_path.server.errors import StoreDownError
from critical_path.server.stores.postgres import Connection, Postgres

_SLACK = timedelta(minutes=1)  # For a slow commit.
_END = """
WITH ended AS (DELETE FROM sessions WHERE {which} RETURNING token_hash)
INSERT INTO revoked_sessions SELECT token_hash, $1 FROM ended
RETURNING token_hash
"""
_END_ONE = _END.format(which="token_hash = $2")
_END_ALL = _END.format(which="player = $2 AND token_hash != $3")
_ENDED_WITHIN = "SELECT token_hash FROM revoked_sessions WHERE ended_at > $1::timestamptz - $2::interval"


class OpenSockets(Protocol):
    def __len__(self) -> int: ...

    def end_sessions(self, token_hashes: Collection[bytes]) -> None: ...


class PushDevices(Protocol):
    """A browser stops getting reminders when its session ends. Both run in the transaction that ends it."""

    async def drop_of_sessions(self, connection: Connection, sessions: Collection[bytes]) -> None: ...

    async def drop_all_but(self, connection: Connection, player: str, session: bytes) -> None: ...


class Revocation:
    """`forget_sessions` takes a player's sessions out of their live attempts, where they stand in for Postgres."""

    def __init__(
        self,
        postgres: Postgres,
        clock: Clock,
        sockets: OpenSockets,
        forget_sessions: Callable[[str], Awaitable[None]],
        devices: PushDevices,
    ) -> None:
        self._postgres = postgres
        self._clock = clock
        self._sockets = sockets
        self._forget_sessions = forget_sessions
        self._devices = devices
        self._looked_at = time.monotonic()
        self._seen: set[bytes] = set()

    async def end_one(self, player: str, token_hash: bytes) -> None:
        async with self._postgres.transaction() as connection:
            ended = await connection.fetchval(_END_ONE, self._clock.now(), token_hash)
            await self._devices.drop_of_sessions(connection, [token_hash])
        if ended:
            await self._disconnect(player, {token_hash})

    @asynccontextmanager
    async def ending_all(
        self, player: str, *, but: bytes = b"", timeout: float | None = None
    ) -> AsyncIterator[Connection]:
        """A transaction that ends the player's sessions. No new one can open until it is over."""
        async with self._postgres.transaction(timeout) as connection:
            await lock_player(connection, player)
            ended = {row["token_hash"] for row in await connection.fetch(_END_ALL, self._clock.now(), player, but)}
            await self._devices.drop_all_but(connection, player, but)
            yield connection
        if ended:
            await self._disconnect(player, ended)

    async def follow_other_nodes(self) -> None:
        """Closes this node's sockets whose sessions another node has ended."""
        now = time.monotonic()
        if len(self._sockets):
            span = timedelta(seconds=now - self._looked_at) + _SLACK
            rows = await self._postgres.fetch(_ENDED_WITHIN, self._clock.now(), span)
            ended = {row["token_hash"] for row in rows}
            if fresh := ended - self._seen:
                self._sockets.end_sessions(fresh)
            self._seen = ended
        self._looked_at = now

    async def _disconnect(self, player: str, token_hashes: set[bytes]) -> None:
        self._sockets.end_sessions(token_hashes)
        with suppress(StoreDownError):
            await self._forget_sessions(player)
