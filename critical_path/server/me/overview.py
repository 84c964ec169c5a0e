"""The answer of `/api/me`: today's board, the streak, XP and themes, in one request."""

from dataclasses import dataclass
from datetime import date, timedelta
from typing import TypedDict

from critical_path.engine.characters import CharacterId
from critical_path.protocol.outbound import DayState, Result
from critical_path.server.accounts.players import AccountLanguage, preferences_of
from critical_path.server.accounts.sessions import Player
from critical_path.server.analytics.tutorial import has_seen_tutorial
from critical_path.server.clock import Clock
from critical_path.server.play import days
from critical_path.server.play.boards import DailyBoards
from critical_path.server.play.day_status import DayStatus
from critical_path.server.play.starts import has_started_any
from critical_path.server.practice.plays import has_practised
from critical_path.server.stores.postgres import Postgres


class Overview(TypedDict):
    player: Player
    day: str
    next_day_in_ms: int
    state: DayState
    unfinished: str | None
    today: Result | None
    xp: int | None
    streak: int
    best_streak: int
    runs: list[tuple[date, date]]
    themes: list[str]
    theme: str
    full_product: bool
    newcomer: bool
    recovery_code_due: bool
    language: AccountLanguage
    character: CharacterId | None


@dataclass(frozen=True)
class Overviews:
    postgres: Postgres
    clock: Clock
    boards: DailyBoards
    day_status: DayStatus

    async def of(self, player: Player, *, recover: bool = True) -> Overview:
        """Without `recover` it writes nothing, and leaves a win that is stranded in Redis to the sweep."""
        status, history = await self.day_status.of(player.id, recover=recover)
        code_due, languages = await preferences_of(self.postgres, player.id)
        # Every run that a late receipt could still join, so that the device's provisional streak is exact.
        horizon = self.clock.today() - days.RECEIPT_WINDOW - timedelta(days=2)
        return {
            "player": player,
            "day": status["day"],
            "next_day_in_ms": status["next_day_in_ms"],
            "state": status["state"],
            "unfinished": status["unfinished"],
            "today": status["result"],
            "xp": history.total_xp(),
            "streak": history.streak(),
            "best_streak": history.best_streak(),
            "runs": [(first, last) for first, last in history.runs if last >= horizon],
            "themes": history.themes(),
            "theme": history.theme(),
            "full_product": history.full_product,
            "newcomer": not history.has_solved_any and await self._is_newcomer(player.id),
            "recovery_code_due": player.local and code_due,
            "language": languages,
            "character": await self.boards.character(date.fromisoformat(status["day"])),
        }

    async def _is_newcomer(self, player: str) -> bool:
        for has_met_the_game in (has_started_any, has_practised, has_seen_tutorial):
            if await has_met_the_game(self.postgres, player):
                return False
        return True
