"""What the webhook's receiver has asked for: to stop, or to slow down. It is in Postgres, so every process obeys."""

import hashlib
from datetime import datetime, timedelta
from typing import Literal, NamedTuple

from critical_path.server.clock import Clock
from critical_path.server.feed import entries as feed
from critical_path.server.feed import webhook_queue
from critical_path.server.stores.postgres import Postgres

FULL_SPEED = 16  # The most posts that one process starts without waiting for an answer.

_CATCH_UP = timedelta(days=1)  # The time that the sender gets, after a stop, before the purge goes on.
_RESUME_WITHIN_S = 30

_NOTE_ADDRESS = """
WITH first AS (INSERT INTO webhook_receiver (address_hash) VALUES ($1) ON CONFLICT DO NOTHING)
SELECT address_hash <> $1 FROM webhook_receiver
"""
_RESUME = """
UPDATE webhook_receiver
SET address_hash = $1, resumed_at = CASE WHEN stopped_at IS NULL THEN resumed_at ELSE $2 END,
    (stopped_at, paused_until, most_at_once, failure, failed_at) = (NULL, NULL, NULL, NULL, NULL)
"""
# An answer counts only for the address that gave it. After a stop or during a pause, the answers to posts that were
# already on their way change neither the speed nor the reason that is shown.
_TAKEN = f"""
UPDATE webhook_receiver
SET failure = NULL, failed_at = NULL,
    most_at_once = CASE WHEN most_at_once + $3 < {FULL_SPEED} THEN most_at_once + $3 END
WHERE address_hash = $1 AND (failure IS NOT NULL OR most_at_once IS NOT NULL)
  AND stopped_at IS NULL AND (paused_until > $2) IS NOT TRUE
"""
_FAILED = """
UPDATE webhook_receiver SET failure = $3, failed_at = $2
WHERE address_hash = $1 AND stopped_at IS NULL AND (paused_until > $2) IS NOT TRUE
"""
_PAUSE = """
UPDATE webhook_receiver SET failure = $3, failed_at = $2, paused_until = greatest(paused_until, $4), most_at_once = 1
WHERE address_hash = $1 AND stopped_at IS NULL
"""
_STOP = """
UPDATE webhook_receiver SET failure = $3, failed_at = $2, stopped_at = $2
WHERE address_hash = $1 AND stopped_at IS NULL RETURNING true
"""

State = Literal["sending", "failing", "paused", "stopped"]


class Status(NamedTuple):
    state: State = "sending"
    most_at_once: int = FULL_SPEED
    failure: str | None = None
    failed_at: datetime | None = None
    paused_until: datetime | None = None


class Receiver:
    def __init__(self, postgres: Postgres, clock: Clock, address: str) -> None:
        self._postgres = postgres
        self._clock = clock
        self._address_hash = hashlib.sha256(address.encode()).digest()

    async def note_address(self) -> None:
        """What an earlier address asked for does not bind a new one."""
        if await self._postgres.fetchval(_NOTE_ADDRESS, self._address_hash):
            await self.resume()

    async def status(self) -> Status:
        row = await self._postgres.fetchrow(
            "SELECT * FROM webhook_receiver WHERE address_hash = $1", self._address_hash
        )
        if row is None:
            return Status()
        if row["stopped_at"]:
            return Status("stopped", 0, row["failure"], row["failed_at"])
        if row["paused_until"] and row["paused_until"] > self._clock.now():
            return Status("paused", 0, row["failure"], row["failed_at"], row["paused_until"])
        state: State = "failing" if row["failure"] else "sending"
        return Status(state, row["most_at_once"] or FULL_SPEED, row["failure"], row["failed_at"])

    async def note_taken(self, events: int) -> None:
        await self._postgres.execute(_TAKEN, self._address_hash, self._clock.now(), events)

    async def note_failure(self, cause: str) -> None:
        await self._postgres.execute(_FAILED, self._address_hash, self._clock.now(), cause)

    async def pause(self, cause: str, wait: timedelta) -> None:
        """Afterwards one event goes at a time, and each that is taken lets one more go beside it."""
        now = self._clock.now()
        await self._postgres.execute(_PAUSE, self._address_hash, now, cause, now + wait)

    async def stop(self, cause: str) -> bool:
        """Says whether it was still sending."""
        return bool(await self._postgres.fetchval(_STOP, self._address_hash, self._clock.now(), cause))

    async def resume(self) -> None:
        """Ends a stop or a pause, and makes every undelivered event due."""
        now = self._clock.now()
        async with self._postgres.transaction(_RESUME_WITHIN_S) as connection:
            await webhook_queue.retry_now(connection, now)
            await connection.execute(_RESUME, self._address_hash, now)


async def purge_feed(postgres: Postgres, clock: Clock, webhook_url: str) -> None:
    """Purges the feed's old events, except those that a stopped webhook has yet to deliver."""
    sql = "SELECT stopped_at IS NOT NULL OR resumed_at > $1 FROM webhook_receiver"
    is_held = webhook_url and await postgres.fetchval(sql, clock.now() - _CATCH_UP)
    await feed.purge(postgres, clock, keep_from=await webhook_queue.first_undelivered(postgres) if is_held else None)
