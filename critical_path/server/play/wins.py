"""Committing a win. The socket, a receipt and the recovery of a stranded log all come through here."""

import logging
from collections.abc import Sequence
from contextlib import suppress

from asyncpg import ForeignKeyViolationError

from critical_path.engine import Attempt, Board, EventError
from critical_path.engine.events import unpack_log
from critical_path.protocol.outbound import Result
from critical_path.server.accounts.sessions import sign_in_needed
from critical_path.server.core.errors import RefusalError, StoreDownError
from critical_path.server.play.attempt_store import StoredAttempt
from critical_path.server.play.tickets import DailyTicket, Ticket
from critical_path.server.practice import plays
from critical_path.server.results import completions
from critical_path.server.results.history import History
from critical_path.server.results.score import digest_of
from critical_path.server.services import Services

_log = logging.getLogger(__name__)

SWEEP_EVERY_S = 10
_SWEEP_AFTER_S = 15  # Younger wins are still their socket's to commit.
_SWEEP_BATCH = 200


async def dealt_board(services: Services, ticket: Ticket) -> Board:
    return await services.boards.get(ticket.day) if isinstance(ticket, DailyTicket) else ticket.dealt


async def resume(services: Services, ticket: Ticket, kept: StoredAttempt | None) -> Attempt:
    return Attempt.replay(await dealt_board(services, ticket), unpack_log(kept.log if kept else b""))


async def commit(
    services: Services, ticket: Ticket, attempt: Attempt, route: str, owner: str = ""
) -> tuple[Result, bool]:
    """Gives the Result that stands, and whether a different log got there first. Safe to repeat."""
    try:
        if isinstance(ticket, DailyTicket):
            await completions.record(services, ticket.player, ticket.day, attempt, route)
            history = await History.load(services, ticket.player)
            if ticket.day not in history.by_day:
                raise sign_in_needed()
            result, digest = await history.result(ticket.day), history.by_day[ticket.day].digest
        else:
            result, digest = await plays.record(services, ticket, attempt)
    except ForeignKeyViolationError:
        raise sign_in_needed() from None  # The player was erased mid-game.
    with suppress(StoreDownError):  # Postgres has it, and that is what counts.
        await services.live.lock(ticket, result, owner)
    return result, digest != digest_of(attempt)


async def recover(services: Services, unfinished: Sequence[Ticket]) -> bool:
    """Commits any winning log that Redis holds for these attempts, and says whether there was one."""
    try:
        found = await services.live.peek(unfinished) if unfinished else []
    except StoreDownError:
        return False
    return any([await _recover(services, ticket, kept) for ticket, kept in zip(unfinished, found, strict=True)])


async def sweep(services: Services) -> None:
    """Commits the wins of players who never came back after a failed commit."""
    while notes := await services.live.noted_wins(_SWEEP_AFTER_S, _SWEEP_BATCH):
        found = await services.live.peek([ticket for ticket, _ in notes])
        for (ticket, owner), kept in zip(notes, found, strict=True):
            with suppress(RefusalError):
                await _recover(services, ticket, kept)
            await services.live.drop_note(ticket, owner)


async def _recover(services: Services, ticket: Ticket, kept: StoredAttempt | None) -> bool:
    try:
        attempt = await resume(services, ticket, kept) if kept else None
    except EventError:  # One damaged log must not hold up the sweep, or the player's other days.
        _log.exception("A live attempt does not replay")
        return False
    if attempt and attempt.solved:
        await commit(services, ticket, attempt, "recovery")
        return True
    return False
