"""Opening an attempt, for a socket that will own it or for a player over HTTP."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime
from typing import NamedTuple

from critical_path.engine import Attempt
from critical_path.engine.events import unpack_log
from critical_path.protocol.inbound import Start
from critical_path.protocol.limits import Close, CloseError
from critical_path.protocol.net import bit_set
from critical_path.protocol.outbound import BoardView
from critical_path.server.clock import Clock, read_day
from critical_path.server.config.settings import Settings
from critical_path.server.errors import RefusalError, StoreDownError
from critical_path.server.play import days, tickets
from critical_path.server.play.attempt_store import AttemptStore, Claimant, StoredAttempt
from critical_path.server.play.boards import DailyBoards
from critical_path.server.play.starts import has_started, record_start
from critical_path.server.play.tickets import DailyTicket, Ticket
from critical_path.server.play.wins import Wins
from critical_path.server.practice.plays import Practice, PracticeTicket
from critical_path.server.results.completions import Completions
from critical_path.server.stores.postgres import Postgres


class Opened(NamedTuple):
    ticket: Ticket
    attempt: Attempt
    clock_ms: int


@dataclass(frozen=True)
class Opener:
    postgres: Postgres
    clock: Clock
    settings: Settings
    boards: DailyBoards
    store: AttemptStore
    completions: Completions
    practice: Practice
    wins: Wins

    async def issue_ticket(self, player: str, start: Start) -> tuple[Ticket, bool]:
        """Returns the ticket, and whether Postgres has recorded its start. It has not if it is down."""
        if start.puzzle is not None:
            return await self.practice.begin(player, start.puzzle), True
        day = read_day(start.day or "")
        now = self.clock.now()
        if day is None:
            raise _not_playable("day must be a date such as 2027-05-15.")
        if now >= days.playable_until(day):
            raise day_over()
        if day > now.date():
            raise _not_playable(f"That day has not begun. Days change at midnight UTC, and today is {now.date()}.")
        try:
            await self._begin_day(player, day, now)
        except StoreDownError:
            return DailyTicket(player, day), False
        return DailyTicket(player, day), True

    async def open(self, ticket: Ticket, claimant: Claimant | None = None, *, recorded: bool) -> Opened:
        """Loads the attempt. A claimant becomes its only writer. With no claimant, this works while Redis is down."""
        if claimant:
            stored: StoredAttempt | None = await self._claim(ticket, claimant, recorded=recorded)
        elif recorded:
            stored = await self._peek(ticket)
        else:
            raise StoreDownError("Postgres")
        attempt = await self.boards.replay(ticket, unpack_log(stored.log if stored else b""))
        if not attempt.solved:
            return Opened(ticket, attempt, stored.clock_ms if stored else 0)
        await self.wins.commit(ticket, attempt, "recovery")  # It was won, but the win may not have been saved.
        if isinstance(ticket, DailyTicket):
            raise _already_played()
        next_play = await self.practice.begin(ticket.player, ticket.puzzle)
        return await self.open(next_play, claimant, recorded=True)

    def view(self, ticket: Ticket, attempt: Attempt, clock_ms: int) -> BoardView:
        puzzle = self.practice.puzzle(ticket.puzzle) if isinstance(ticket, PracticeTicket) else None
        return {
            "attempt": tickets.sign(ticket, self.settings),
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

    async def _begin_day(self, player: str, day: date, now: datetime) -> None:
        if await self.completions.exists(player, day):
            raise _already_played()
        if day == now.date():
            await record_start(self.postgres, self.clock, player, day)
        elif not await has_started(self.postgres, player, day):
            raise day_over()  # Yesterday's board can be finished after midnight, but not begun.

    async def _claim(self, ticket: Ticket, claimant: Claimant, *, recorded: bool) -> StoredAttempt:
        answer = await self.store.claim(ticket, claimant, recorded=recorded)
        if isinstance(answer, StoredAttempt):
            return answer
        if answer == b"locked":
            raise _already_played()
        if answer == b"taken":
            raise CloseError(Close.TAKEN_OVER, "Another device has this game.")
        raise StoreDownError("Postgres")  # Without it a game can go on, but none can begin.

    async def _peek(self, ticket: Ticket) -> StoredAttempt | None:
        with suppress(StoreDownError):
            return (await self.store.peek([ticket]))[0]
        return None


def day_over() -> RefusalError:
    return _not_playable("That day is over. A game that was begun on it can be played until 02:00 UTC the day after.")


def _not_playable(why: str) -> RefusalError:
    return RefusalError(409, "day_over", why)


def _already_played() -> RefusalError:
    return RefusalError(409, "already_played", "That day's board is already solved.")
