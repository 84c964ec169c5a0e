"""Exports a player's starts and live attempts, and erases the attempts from Redis."""

from collections.abc import AsyncIterator, Sequence
from contextlib import suppress

from critical_path.engine.events import unpack_log
from critical_path.server.clock import Clock
from critical_path.server.days import DAY, WIN_KEPT, dates
from critical_path.server.errors import StoreDownError
from critical_path.server.play.attempt_store import AttemptStore, StoredAttempt
from critical_path.server.play.tickets import DailyTicket, Ticket
from critical_path.server.practice.plays import tickets_of
from critical_path.server.stores.postgres import Postgres, as_json


async def export(postgres: Postgres, clock: Clock, store: AttemptStore, player: str) -> dict[str, object]:
    """`live_attempts` is null while Redis is unreachable."""
    starts = await postgres.fetch("SELECT day, started_at FROM starts WHERE player = $1 ORDER BY day", player)
    tickets = await _possible_tickets(postgres, clock, player)
    live = None
    with suppress(StoreDownError):
        live = _unpacked(tickets, await store.peek(tickets))
    return {"starts": as_json(starts), "live_attempts": live}


async def _unpacked(tickets: list[Ticket], found: Sequence[StoredAttempt | None]) -> AsyncIterator[list[object]]:
    """Yields one attempt at a time, since a log is many times larger once it is unpacked."""
    for ticket, stored in zip(tickets, found, strict=True):
        if stored:
            yield [{"attempt": str(ticket), "events": list(unpack_log(stored.log))}]


async def erase_attempts(postgres: Postgres, clock: Clock, store: AttemptStore, player: str) -> None:
    """Call it while Postgres still has the player. Raises StoreDownError if Redis cannot be cleared."""
    await store.erase(await _possible_tickets(postgres, clock, player))


async def _possible_tickets(postgres: Postgres, clock: Clock, player: str) -> list[Ticket]:
    # A player's date can be a day from UTC's, and a win can be made on the day after its own.
    today = clock.today()
    daily = [DailyTicket(player, day) for day in reversed(dates(today - WIN_KEPT - 3 * DAY, today + DAY))]
    return [*daily, *await tickets_of(postgres, player)]
