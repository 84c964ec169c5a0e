"""Daily boards: made from the secret and the date, stored a week ahead, and never changed once open."""

import asyncio
import hmac
import logging
from collections.abc import Iterable
from datetime import date, datetime, timedelta

from critical_path.engine import Attempt, Board, Event, daily_board, fallback_board, parse_net_id
from critical_path.server.core.clock import Clock, start_of
from critical_path.server.core.postgres import Postgres
from critical_path.server.play import days
from critical_path.server.play.tickets import DailyTicket, Ticket

_log = logging.getLogger(__name__)

DAYS_AHEAD = 7
_RETRY_AFTER = timedelta(hours=1)
_FINAL_BEFORE = timedelta(minutes=5)  # Covers a node whose clock runs ahead, and has opened the day already.
_GENERATE_WITHIN_S = 10
_CACHED_DAYS = 40

_STORE = """
WITH failure AS (INSERT INTO fallback_uses SELECT $1, $3, $5 WHERE $4 ON CONFLICT DO NOTHING)
INSERT INTO boards AS kept VALUES ($1, $2, $3, $4, $5)
ON CONFLICT (day) DO UPDATE SET (net_id, salt, from_pool, made_at) = ($2, $3, $4, $5)
WHERE kept.from_pool AND kept.salt < $3
"""


class DailyBoards:
    def __init__(self, postgres: Postgres, clock: Clock, secret: str) -> None:
        self._postgres = postgres
        self._clock = clock
        self._secret = secret.encode()
        self._open: dict[date, Board] = {}
        self._loading = asyncio.Lock()

    async def get(self, day: date) -> Board:
        """The board of a day that has opened, made now if it is missing."""
        if day not in self._open:
            stored = await self._stored(day)
            async with self._loading:  # At midnight a crowd asks at once, and one of them is enough to make it.
                if day not in self._open:
                    self._remember(day, stored or await self._make_first(day))
        return self._open[day]

    async def replay(self, ticket: Ticket, events: Iterable[Event]) -> Attempt:
        """The ticket's board after these events. A practice ticket carries its own."""
        dealt = await self.get(ticket.day) if isinstance(ticket, DailyTicket) else ticket.dealt
        return Attempt.replay(dealt, events)

    async def remember_playable(self) -> None:
        """So that a game can move to this node while Postgres is down, though nobody has started here."""
        for day in days.playable(self._clock.now()):
            if day not in self._open and (stored := await self._stored(day)):
                self._remember(day, stored)

    async def store_ahead(self) -> None:
        """Fills the coming week, and gives each day that fell back to the pool another try, hourly."""
        now = self._clock.now()
        rows = await self._postgres.fetch(
            "SELECT day, salt, from_pool, made_at FROM boards WHERE day >= $1", now.date()
        )
        stored = {row["day"]: row for row in rows}
        for day in (now.date() + timedelta(days=ahead) for ahead in range(DAYS_AHEAD + 1)):
            row = stored.get(day)
            if row is None:
                await self._make(day, salt=0)
            elif row["from_pool"] and row["made_at"] + _RETRY_AFTER <= now < start_of(day) - _FINAL_BEFORE:
                await self._make(day, row["salt"] + 1)

    def _remember(self, day: date, board: Board) -> None:
        if len(self._open) >= _CACHED_DAYS:
            del self._open[min(self._open)]
        self._open[day] = board

    async def _stored(self, day: date) -> Board | None:
        net_id = await self._postgres.fetchval("SELECT net_id FROM boards WHERE day = $1", day)
        return parse_net_id(net_id) if net_id else None

    async def _make_first(self, day: date) -> Board:
        made = await self._make(day, salt=0)
        return await self._stored(day) or made  # Another node's may have got there first.

    async def _make(self, day: date, salt: int) -> Board:
        seed = hmac.digest(self._secret, f"board:{day}:{salt}".encode(), "sha256")
        try:
            async with asyncio.timeout(_GENERATE_WITHIN_S):
                board, from_pool = await asyncio.to_thread(daily_board, seed, day), False
        except Exception as error:  # Whatever went wrong, the day must have a board.
            _log.warning("A day takes its board from the fallback pool", extra={"day": day, "cause": repr(error)})
            board, from_pool = fallback_board(seed, day), True
        await self._postgres.execute(_STORE, day, board.net_id, salt, from_pool, self._clock.now())
        return board


async def fallback_uses(postgres: Postgres, since: datetime | None = None) -> int:
    sql = "SELECT count(*) FROM fallback_uses WHERE $1::timestamptz IS NULL OR used_at > $1"
    uses: int = await postgres.fetchval(sql, since)
    return uses
