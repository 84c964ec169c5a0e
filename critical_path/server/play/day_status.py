"""Where a player stands today: ready, playing or done. It is the body of `welcome`, and part of `/api/me`."""

import math
from collections.abc import Collection
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from critical_path.protocol.outbound import Result, Welcome
from critical_path.server.accounts.sessions import Sessions, token_hash
from critical_path.server.clock import Clock, end_of
from critical_path.server.errors import StoreDownError
from critical_path.server.play import days
from critical_path.server.play.attempt_store import AttemptStore
from critical_path.server.play.starts import days_started
from critical_path.server.play.tickets import DailyTicket
from critical_path.server.play.wins import Wins
from critical_path.server.results.completions import Completions
from critical_path.server.results.history import History
from critical_path.server.stores.postgres import Postgres


@dataclass(frozen=True)
class DayStatus:
    postgres: Postgres
    clock: Clock
    sessions: Sessions
    store: AttemptStore
    completions: Completions
    wins: Wins

    async def of(self, player: str, *, recover: bool = True) -> tuple[Welcome, History]:
        """With `recover`, it first commits any win of the player's that has reached only Redis."""
        now = self.clock.now()
        started = await days_started(self.postgres, player, since=now.date() - days.RECEIPT_WINDOW)
        history = await self.completions.history(player, now.date())
        unfinished = [day for day in started if not history.has_completed(day)]
        if recover and await self.wins.recover([DailyTicket(player, day) for day in unfinished]):
            return await self.of(player, recover=False)
        result = await history.result(now.date()) if now.date() in history.by_day else None
        return _welcome(now, unfinished, result), history

    async def welcome(self, player: str, token: str, address: str) -> Welcome:
        """Checks that the token is the player's, by Postgres or, while that is down, by the live attempt."""
        try:
            await self.sessions.player_of(token, address)
            welcome, _ = await self.of(player)
        except StoreDownError as error:
            outage = error
        else:
            return welcome
        return await self._welcome_without_postgres(player, token_hash(token), outage)

    async def _welcome_without_postgres(self, player: str, session: bytes, outage: StoreDownError) -> Welcome:
        """Lets a game in progress go on. The session that last started it is the proof of who is asking."""
        now = self.clock.now()
        playable = [DailyTicket(player, day) for day in days.playable(now)]
        found = zip(playable, await self.store.peek(playable), strict=True)
        live = {ticket: stored for ticket, stored in found if stored}
        if not any(stored.was_claimed_by(session) for stored in live.values()):
            raise outage
        results = {ticket.day: await self.store.locked_result(ticket) for ticket in playable}
        return _welcome(now, [ticket.day for ticket in live if not results[ticket.day]], results[now.date()])


def _welcome(now: datetime, unfinished: Collection[date], result: Result | None) -> Welcome:
    today, *grace = days.playable(now)
    return {
        "day": today.isoformat(),
        "next_day_in_ms": math.ceil((end_of(today) - now) / timedelta(milliseconds=1)),
        "state": "done" if result else "playing" if today in unfinished else "ready",
        "result": result,
        "unfinished": next((day.isoformat() for day in grace if day in unfinished), None),
    }
