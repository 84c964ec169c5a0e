"""Opening an attempt, for a socket that will own it or for a player over HTTP."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from critical_path.engine import Attempt
from critical_path.engine.events import unpack_log
from critical_path.protocol.inbound import Start
from critical_path.protocol.limits import Close, CloseError
from critical_path.protocol.net import bit_set
from critical_path.protocol.outbound import BoardView
from critical_path.server.accounts.calendars import save_zone
from critical_path.server.clock import read_day
from critical_path.server.config.settings import Settings
from critical_path.server.days import GRACE, Days
from critical_path.server.errors import RefusalError, StoreDownError
from critical_path.server.holdout.arms import Holdout, require_offered
from critical_path.server.play import tickets
from critical_path.server.play.attempt_store import Admission, AttemptStore, Claimant, StoredAttempt
from critical_path.server.play.boards import DailyBoards
from critical_path.server.play.standing import Standing, Standings
from critical_path.server.play.starts import day_end, record_start
from critical_path.server.play.tickets import DailyTicket, Ticket
from critical_path.server.play.wins import Wins
from critical_path.server.practice.plays import Practice, PracticeTicket
from critical_path.server.stores.postgres import Postgres


class Opened(NamedTuple):
    ticket: Ticket
    attempt: Attempt
    clock_ms: int


@dataclass(frozen=True)
class Opener:
    postgres: Postgres
    days: Days
    settings: Settings
    boards: DailyBoards
    store: AttemptStore
    standings: Standings
    practice: Practice
    wins: Wins
    holdout: Holdout

    async def admit(self, player: str, start: Start, standing: Standing | None = None) -> Admission:
        """A caller that has just read the player's standing passes it, to save a query."""
        if start.puzzle is not None:
            require_offered(await self.holdout.member(player))
            return Admission(await self.practice.begin(player, start.puzzle))
        day = read_day(start.day or "")
        if day is None:
            raise _not_playable("day must be a date such as 2027-05-15.")
        with suppress(StoreDownError):
            return await self._begin_day(standing or await self.standings.of(player), day)
        # The player's zone is in Postgres. Without it, a game in progress goes on while its day is open anywhere.
        if day > self.days.newest():
            raise _not_playable("That day has not begun.")
        if day not in self.days.playable():
            raise day_over()
        return Admission(DailyTicket(player, day), recorded=False, closes_at=self.days.over_at(day) + GRACE)

    async def open(self, admission: Admission, claimant: Claimant | None = None) -> Opened:
        """Loads the attempt. A claimant becomes its only writer. With no claimant, this works while Redis is down."""
        ticket = admission.ticket
        if claimant:
            stored: StoredAttempt | None = await self._claim(admission, claimant)
        elif admission.recorded:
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
        return await self.open(Admission(next_play), claimant)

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

    async def _begin_day(self, standing: Standing, day: date) -> Admission:
        require_offered(standing.member)
        player, calendar, started, history = standing.id, standing.calendar, standing.started, standing.history
        ends_at = day_end(calendar, started, day)
        if calendar.now >= ends_at + GRACE:
            raise day_over()
        if day > calendar.today and day not in started:
            raise _not_playable(f"That day has not begun. Today is {calendar.today} in {calendar.zone}.")
        if day in history.by_day or history.has_completed(day):
            raise _already_played()
        # An earlier day's board can be finished, but it can be begun only if a change of zone has left it open.
        is_late = day < calendar.today and day not in started
        if is_late and day != history.also_open():
            raise day_over()
        if started.get(day) != ends_at:
            await record_start(self.postgres, self.days.clock, player, day, ends_at)
        # After a change of the setting, a player's old days stay open until they first play by the new ones.
        if day == calendar.today and not calendar.is_saved:
            await save_zone(self.postgres, self.days, player)
        return Admission(DailyTicket(player, day), closes_at=ends_at + GRACE, zone=calendar.zone)

    async def _claim(self, admission: Admission, claimant: Claimant) -> StoredAttempt:
        answer = await self.store.claim(admission, claimant)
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
    return _not_playable("That day is over. A game that was begun on it can be played until two hours after it ends.")


def _not_playable(why: str) -> RefusalError:
    return RefusalError(409, "day_over", why)


def _already_played() -> RefusalError:
    return RefusalError(409, "already_played", "That day's board is already solved.")
