"""Opening an attempt, for a socket that will own it or for a player over HTTP."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date

from asyncpg import ForeignKeyViolationError

from critical_path.engine import Attempt
from critical_path.protocol.inbound import Start
from critical_path.protocol.limits import Close, CloseError
from critical_path.protocol.outbound import BoardView, bit_set
from critical_path.server.accounts.sessions import sign_in_needed
from critical_path.server.core.errors import RefusalError, StoreDownError
from critical_path.server.play import days, tickets, wins
from critical_path.server.play.attempt_store import Claimant, StoredAttempt
from critical_path.server.play.starts import recent_starts, record_start
from critical_path.server.play.tickets import DailyTicket, PracticeTicket, Ticket
from critical_path.server.practice import plays
from critical_path.server.results.completions import is_complete
from critical_path.server.services import Services


async def take_attempt(
    services: Services, player: str, start: Start, claimant: Claimant, has_left: Callable[[], bool]
) -> tuple[Ticket, Attempt, int]:
    """Opens the attempt for a socket, and makes that socket its only writer."""
    async with services.roster.turn_to_start(player):
        ticket, recorded = await issue_ticket(services, player, start)
        if has_left():  # A client that gave up must not take the game from the socket that replaced it.
            raise CloseError(Close.NORMAL, "")
        return await open_attempt(services, ticket, recorded, claimant)


async def open_attempt(
    services: Services, ticket: Ticket, recorded: bool, claimant: Claimant | None = None
) -> tuple[Ticket, Attempt, int]:
    """The attempt as it stands, and its saved clock. With no claimant it only reads, and can do without Redis."""
    if claimant:
        kept: StoredAttempt | None = await _claim(services, ticket, claimant, recorded)
    elif recorded:
        kept = await _peek(services, ticket)
    else:
        raise StoreDownError("Postgres")
    attempt = await wins.resume(services, ticket, kept)
    if not attempt.solved:
        return ticket, attempt, kept.clock_ms if kept else 0
    await wins.commit(services, ticket, attempt, "recovery")
    if isinstance(ticket, DailyTicket):
        raise _already_played()
    return await open_attempt(services, await plays.begin(services, ticket.player, ticket.puzzle), True, claimant)


def view_of(services: Services, ticket: Ticket, attempt: Attempt, clock_ms: int) -> BoardView:
    puzzle = plays.find_puzzle(services, ticket.puzzle) if isinstance(ticket, PracticeTicket) else None
    return {
        "attempt": tickets.sign(ticket, services.settings),
        "day": ticket.day.isoformat() if isinstance(ticket, DailyTicket) else None,
        "puzzle": puzzle.id if puzzle else None,
        "title": puzzle.title if puzzle else None,
        "lesson": puzzle.lesson if puzzle else None,
        "size": attempt.dealt.width,
        "dealt": attempt.dealt.tiles,
        "tiles": bytes(attempt.tiles),
        "pins": bit_set(attempt.pins, attempt),
        "lit": bit_set(attempt.lit, attempt),
        "open_ends": attempt.open_ends,
        "seq": attempt.seq,
        "clock_ms": max(clock_ms, attempt.ms),
        "events": attempt.events(),
    }


def day_over() -> RefusalError:
    return RefusalError(409, "day_over", "That day cannot be played now.")


def _already_played() -> RefusalError:
    return RefusalError(409, "already_played", "That day's board is already solved.")


async def issue_ticket(services: Services, player: str, start: Start) -> tuple[Ticket, bool]:
    """The ticket, and whether Postgres has recorded its start."""
    try:
        if start.puzzle is not None:
            return await plays.begin(services, player, start.puzzle), True
        today, *grace = days.playable(services.clock.now())
        day = next((day for day in (today, *grace) if day.isoformat() == start.day), None)
        if day is None:
            raise day_over()
        return DailyTicket(player, day), await _begin_day(services, player, day, is_today=day == today)
    except ForeignKeyViolationError:
        raise sign_in_needed() from None  # The player has been erased.


async def _begin_day(services: Services, player: str, day: date, *, is_today: bool) -> bool:
    try:
        if await is_complete(services, player, day):
            raise _already_played()
        if is_today:
            await record_start(services, player, day)
        elif day not in await recent_starts(services, player):
            raise day_over()
    except StoreDownError:
        return False
    return True


async def _claim(services: Services, ticket: Ticket, claimant: Claimant, recorded: bool) -> StoredAttempt:
    answer = await services.live.claim(ticket, claimant, recorded=recorded)
    if isinstance(answer, StoredAttempt):
        return answer
    if answer == b"locked":
        raise _already_played()
    if answer == b"taken":
        raise CloseError(Close.TAKEN_OVER, "Another device has this game.")
    raise StoreDownError("Postgres")  # Without it a game can go on, but none can begin.


async def _peek(services: Services, ticket: Ticket) -> StoredAttempt | None:
    with suppress(StoreDownError):
        return (await services.live.peek([ticket]))[0]
    return None
