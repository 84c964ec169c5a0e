"""Where a player stands with today's board: the body of `welcome`, and the heart of `/api/me`."""

from collections.abc import Collection
from datetime import date, datetime, timedelta

from critical_path.protocol.outbound import Result, Welcome
from critical_path.server.accounts import sessions
from critical_path.server.core.clock import end_of
from critical_path.server.core.errors import StoreDownError
from critical_path.server.play import days, wins
from critical_path.server.play.starts import recent_starts
from critical_path.server.play.tickets import DailyTicket
from critical_path.server.results.history import History
from critical_path.server.services import Services


async def standing_of(services: Services, player: str) -> tuple[Welcome, History]:
    history = await History.load(services, player)
    started = await recent_starts(services, player)
    if await wins.recover(services, [DailyTicket(player, day) for day in started - history.by_day.keys()]):
        history = await History.load(services, player)
    now = services.clock.now()
    result = await history.result(now.date()) if now.date() in history.by_day else None
    return _welcome(now, started - history.by_day.keys(), result), history


async def welcome_for(services: Services, player: str, token: str) -> Welcome:
    """Checks that the token is the player's, by Postgres or, while that is down, by the live attempt."""
    try:
        if not await sessions.find_player(services, token):
            raise sessions.sign_in_needed()
        welcome, _ = await standing_of(services, player)
    except StoreDownError:
        if (resumable := await _standing_without_postgres(services, player, sessions.token_hash(token))) is None:
            raise
        return resumable
    return welcome


async def _standing_without_postgres(services: Services, player: str, token_hash: bytes) -> Welcome | None:
    """Lets a game in progress go on. The session that last started it is the proof of who is asking."""
    now = services.clock.now()
    playable = [DailyTicket(player, day) for day in days.playable(now)]
    live = {ticket: kept for ticket, kept in zip(playable, await services.live.peek(playable), strict=True) if kept}
    if not any(kept.was_claimed_by(token_hash) for kept in live.values()):
        return None
    results = {ticket.day: await services.live.locked_result(ticket) for ticket in playable}
    return _welcome(now, [ticket.day for ticket in live if not results[ticket.day]], results[now.date()])


def _welcome(now: datetime, unfinished: Collection[date], result: Result | None) -> Welcome:
    today, *grace = days.playable(now)
    return {
        "day": today.isoformat(),
        "next_day_in_ms": -((now - end_of(today)) // timedelta(milliseconds=1)),
        "state": "done" if result else "playing" if today in unfinished else "ready",
        "result": result,
        "unfinished": next((day.isoformat() for day in grace if day in unfinished), None),
    }
