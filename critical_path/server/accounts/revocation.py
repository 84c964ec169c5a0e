"""Ending sessions, which closes their sockets on every node."""

import time
from collections.abc import AsyncIterator, Awaitable, Callable, Collection
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from datetime import timedelta
from typing import Protocol

from critical_path.server.accounts.players import lock_players
from critical_path.server.clock import Clock
from critical_path.server.errors import StoreDownError
from critical_path.server.stores.postgres import Connection, Postgres

_SLACK = timedelta(minutes=1)  # For a slow commit.
# The rows are locked in order, so that two callers cannot deadlock.
_END = """
WITH ended AS (
    DELETE FROM sessions WHERE token_hash = ANY (ARRAY(
        SELECT token_hash FROM sessions WHERE token_hash = ANY($2) OR (player = $3 AND token_hash != $4)
        ORDER BY token_hash FOR UPDATE
    ))
    RETURNING token_hash, player
), listed AS (
    INSERT INTO revoked_sessions SELECT token_hash, $1 FROM ended ON CONFLICT DO NOTHING
)
SELECT token_hash, player, (SELECT host_subject IS NULL FROM players WHERE id = player) AS local FROM ended
"""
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

    async def end(self, sessions: Collection[bytes], *, by_age: bool = False) -> None:
        """Ends the sessions that have these token hashes. `by_age` says that nobody signed out: they are only old."""
        if sessions:
            async with self._ending(sessions, by_age=by_age):
                pass

    async def end_all(self, player: str) -> None:
        async with self.ending_all(player):
            pass

    def ending_all(
        self, player: str, *, but: bytes = b"", timeout: float | None = None
    ) -> AbstractAsyncContextManager[Connection]:
        """A transaction that ends the player's sessions. No new one can open until it is over."""
        return self._ending((), player=player, but=but, timeout=timeout)

    @asynccontextmanager
    async def _ending(
        self,
        sessions: Collection[bytes],
        *,
        by_age: bool = False,
        player: str | None = None,
        but: bytes = b"",
        timeout: float | None = None,
    ) -> AsyncIterator[Connection]:
        """Every session ends here, whatever the reason. Its reminders stop, and its sockets close."""
        async with self._postgres.transaction(timeout) as connection:
            if player:
                await lock_players(connection, [player])
            ended = await connection.fetch(_END, self._clock.now(), list(sessions), player, but)
            yield connection
            # Devices go last. The scheduler locks a reminder and then its devices, so an erasure must do so too.
            # A host's user gets a new session at every visit, so their reminders must outlive the old ones.
            silenced = [row["token_hash"] for row in ended if row["local"]] if by_age else sessions
            if player:
                await self._devices.drop_all_but(connection, player, but)
            elif silenced:
                await self._devices.drop_of_sessions(connection, silenced)
        if ended:
            self._sockets.end_sessions({row["token_hash"] for row in ended})
        with suppress(StoreDownError):
            for owner in {row["player"] for row in ended}:
                await self._forget_sessions(owner)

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
