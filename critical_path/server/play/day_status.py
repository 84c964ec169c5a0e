"""Where a player stands today: ready, playing or done. It is the body of `welcome`, and part of `/api/me`."""

import math
from collections.abc import Collection
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import NamedTuple

from critical_path.protocol.outbound import Result, Welcome
from critical_path.server.accounts.sessions import token_hash
from critical_path.server.days import GRACE, Calendar, Days
from critical_path.server.errors import StoreDownError
from critical_path.server.play.attempt_store import AttemptStore
from critical_path.server.play.standing import Standing, Standings
from critical_path.server.play.starts import day_end
from critical_path.server.play.tickets import DailyTicket
from critical_path.server.play.wins import Wins


class Status(NamedTuple):
    standing: Standing
    welcome: Welcome
    closing_times: dict[date, datetime]  # For each day that the player has begun or been left, and can still play.


@dataclass(frozen=True)
class DayStatus:
    days: Days
    standings: Standings
    store: AttemptStore
    wins: Wins

    async def of(self, standing: Standing, *, recover: bool = True) -> Status:
        """With `recover`, it first commits a recent win that has reached only Redis. The sweep finds older ones."""
        calendar, history, started = standing.calendar, standing.history, standing.started
        unfinished = [day for day in started if not history.has_completed(day)]
        if recover and unfinished and await self.wins.recover([DailyTicket(standing.id, day) for day in unfinished]):
            return await self.of(await self.standings.of(standing.id), recover=False)
        result = history.result(calendar.today) if calendar.today in history.by_day else None
        closing = {day: day_end(calendar, started, day) + GRACE for day in (*unfinished, history.also_open()) if day}
        closing = {day: closes_at for day, closes_at in closing.items() if calendar.now < closes_at}
        return Status(standing, _welcome(calendar, closing.keys() & unfinished, result), closing)

    async def welcome(self, player: str, token: str, address: str) -> tuple[Welcome, Standing | None]:
        """Checks that the token is the player's, by Postgres or, while that is down, by the live attempt."""
        try:
            status = await self.of(await self.standings.of_session(token, address))
        except StoreDownError as error:
            outage = error
        else:
            return status.welcome, status.standing
        return await self._welcome_without_postgres(player, token_hash(token), outage), None

    async def _welcome_without_postgres(self, player: str, session: bytes, outage: StoreDownError) -> Welcome:
        """Lets a game in progress go on. The session that last started it is the proof of who is asking."""
        playable = [DailyTicket(player, day) for day in self.days.playable()]
        found = zip(playable, await self.store.peek(playable), strict=True)
        live = {ticket: stored for ticket, stored in found if stored}
        if not any(stored.was_claimed_by(session) for stored in live.values()):
            raise outage
        results = {ticket.day: await self.store.locked_result(ticket) for ticket in playable}
        calendar = Calendar(self.days.clock.now(), self.days.zone_for(await self.store.zone(player)))
        unfinished = [ticket.day for ticket in live if not results[ticket.day]]
        return _welcome(calendar, unfinished, results.get(calendar.today))


def ms_until(calendar: Calendar, moment: datetime) -> int:
    return math.ceil((moment - calendar.now) / timedelta(milliseconds=1))


def _welcome(calendar: Calendar, in_progress: Collection[date], result: Result | None) -> Welcome:
    today = calendar.today
    return {
        "day": today.isoformat(),
        "next_day_in_ms": ms_until(calendar, calendar.next_day_at),
        "state": "done" if result else "playing" if today in in_progress else "ready",
        "result": result,
        "unfinished": min((day.isoformat() for day in in_progress if day != today), default=None),
    }
