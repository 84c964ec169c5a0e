"""What playing keeps about a player: for their export, and for their erasure."""

from contextlib import suppress

from critical_path.server.core.errors import StoreDownError
from critical_path.server.core.postgres import as_json
from critical_path.server.play import days, wins
from critical_path.server.play.tickets import DailyTicket, Ticket
from critical_path.server.practice.plays import tickets_of
from critical_path.server.services import Services


async def export(services: Services, player: str) -> dict[str, object]:
    """`live_attempts` is null while Redis is unreachable."""
    starts = await services.postgres.fetch("SELECT day, started_at FROM starts WHERE player = $1 ORDER BY day", player)
    tickets, live = await _possible_tickets(services, player), None
    with suppress(StoreDownError):
        live = [
            {"attempt": str(ticket), "events": (await wins.resume(services, ticket, kept)).events()}
            for ticket, kept in zip(tickets, await services.live.peek(tickets), strict=True)
            if kept
        ]
    return {"starts": as_json(starts), "live_attempts": live}


async def forget_live(services: Services, player: str) -> None:
    """Call it while Postgres still has the player. Raises StoreDownError if Redis cannot be cleared."""
    await services.live.erase(await _possible_tickets(services, player))


async def _possible_tickets(services: Services, player: str) -> list[Ticket]:
    daily = [DailyTicket(player, day) for day in days.back_from(services.clock.today(), days.LONGEST_KEPT)]
    return [*daily, *await tickets_of(services, player)]
