"""Daily boards: made from the secret and the date, stored a week ahead, and never changed once open."""

import asyncio
import hmac
import logging
from collections.abc import Iterable
from datetime import date, datetime, timedelta
from functools import lru_cache
from weakref import WeakValueDictionary

from critical_path.engine import Attempt, Board, Event, analyze, fallback_board, parse_net_id
from critical_path.engine.characters import CharacterId, character_for, character_of
from critical_path.server.days import DAY, Days, dates
from critical_path.server.play.board_search import search_board
from critical_path.server.play.tickets import DailyTicket, Ticket
from critical_path.server.stores.postgres import Postgres

_log = logging.getLogger(__name__)

DAYS_AHEAD = 7
FINAL_BEFORE = timedelta(minutes=5)  # A board is final this long before it opens anywhere, so no change races that.
_RETRY_AFTER = timedelta(hours=1)
_SEARCH_TODAY_WITHIN_S = 10  # A player may be waiting.
_SEARCH_AHEAD_WITHIN_S = 120
_CACHED_DAYS = 40

_STORE = """
WITH failure AS (INSERT INTO fallback_uses SELECT $1, $3, $5 WHERE $4 ON CONFLICT DO NOTHING)
INSERT INTO boards AS kept VALUES ($1, $2, $3, $4, $5)
ON CONFLICT (day) DO UPDATE SET (net_id, salt, from_pool, made_at) = ($2, $3, $4, $5)
WHERE kept.from_pool AND kept.salt < $3 AND NOT EXISTS (SELECT FROM starts WHERE day = $1)
"""


class DailyBoards:
    def __init__(self, postgres: Postgres, days: Days, secret: str) -> None:
        self._postgres = postgres
        self.days = days
        self._secret = secret.encode()
        self._cache: dict[date, Board] = {}
        self._making: WeakValueDictionary[date, asyncio.Lock] = WeakValueDictionary()

    async def get(self, day: date) -> Board:
        """The board of a day that has opened. If no job has stored it yet, it is made now."""
        return await self._stored(day) or await self._make_first(day)

    async def character(self, day: date) -> CharacterId | None:
        """The weekday's character, unless the stored board lacks it. A board that is yet to be made will have it."""
        board = await self._stored(day)
        return character_on(day, board) if board else character_for(day).id

    async def replay(self, ticket: Ticket, events: Iterable[Event]) -> Attempt:
        """The ticket's board after these events. A practice ticket carries its own."""
        dealt = await self.get(ticket.day) if isinstance(ticket, DailyTicket) else ticket.dealt
        return Attempt.replay(dealt, events)

    async def cache_playable(self) -> None:
        """Caches the boards that can be played now, so that a game can move to this node while Postgres is down."""
        for day in self.days.playable():
            await self._stored(day)

    async def store_ahead(self) -> None:
        """Fills the open days and the coming week. A day that fell back to the pool gets another try, hourly."""
        now, oldest = self.days.clock.now(), self.days.oldest()
        rows = await self._postgres.fetch("SELECT day, salt, from_pool, made_at FROM boards WHERE day >= $1", oldest)
        stored = {row["day"]: row for row in rows}
        for day in dates(oldest, self.days.newest() + DAYS_AHEAD * DAY):
            row = stored.get(day)
            if row is None:
                await self._make_first(day)
            elif row["from_pool"] and abs(now - row["made_at"]) >= _RETRY_AFTER and not is_final(day, self.days):
                await self._make(day, row["salt"] + 1)

    async def search(self, day: date, salt: int) -> Board:
        """A board for the day, which is not stored. Raises GenerationError or TimeoutError."""
        async with asyncio.timeout(_SEARCH_AHEAD_WITHIN_S if day > self.days.newest() else _SEARCH_TODAY_WITHIN_S):
            return await search_board(self._seed(day, salt), day)

    def _seed(self, day: date, salt: int) -> bytes:
        return hmac.digest(self._secret, f"board:{day}:{salt}".encode(), "sha256")

    async def _stored(self, day: date) -> Board | None:
        if day in self._cache:
            return self._cache[day]
        has_opened = day <= self.days.newest()  # Until then its board can be replaced, so it is not cached.
        net_id = await self._postgres.fetchval("SELECT net_id FROM boards WHERE day = $1", day)
        if net_id is None:
            return None
        board = parse_net_id(net_id)
        if has_opened:
            self._add_to_cache(day, board)
        return board

    def _add_to_cache(self, day: date, board: Board) -> None:
        if len(self._cache) >= _CACHED_DAYS:
            del self._cache[min(self._cache)]
        self._cache[day] = board

    async def _make_first(self, day: date) -> Board:
        async with self._making.setdefault(day, asyncio.Lock()):  # A crowd may ask at once, and one search is enough.
            if stored := await self._stored(day):
                return stored
            made = await self._make(day, salt=0)
            return await self._stored(day) or made  # Another node's may have got there first.

    async def _make(self, day: date, salt: int) -> Board:
        try:
            board, from_pool = await self.search(day, salt), False
        except Exception as error:  # Whatever went wrong, the day must have a board.
            _log.warning("A day takes its board from the fallback pool", extra={"day": day, "cause": repr(error)})
            board, from_pool = fallback_board(self._seed(day, salt), day), True
        await self._postgres.execute(_STORE, day, board.net_id, salt, from_pool, self.days.clock.now())
        return board


def is_final(day: date, days: Days) -> bool:
    """Whether the day has opened anywhere, or is about to."""
    return days.clock.now() >= days.opens_at(day) - FINAL_BEFORE


@lru_cache(maxsize=16)
def character_on(day: date, board: Board) -> CharacterId | None:
    """The weekday's character, if this board really has it."""
    character = character_for(day)
    return character.id if character_of(analyze(board)) is character else None


async def fallback_uses(postgres: Postgres, since: datetime | None = None) -> int:
    """How many times a search has failed, and a board was taken from the fallback pool."""
    sql = "SELECT count(*) FROM fallback_uses WHERE used_at > coalesce($1::timestamptz, '-infinity')"
    uses: int = await postgres.fetchval(sql, since)
    return uses
