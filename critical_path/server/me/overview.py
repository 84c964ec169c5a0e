"""The answer of `/api/me`: today's board, the streak, XP and themes, in one request."""

from dataclasses import dataclass
from datetime import date, timedelta
from typing import TypedDict

from critical_path.engine.characters import CharacterId
from critical_path.protocol.outbound import DayState, Result
from critical_path.server.accounts.players import is_recovery_code_due
from critical_path.server.accounts.sessions import Player
from critical_path.server.core.clock import Clock
from critical_path.server.core.postgres import Postgres
from critical_path.server.play import days
from critical_path.server.play.boards import DailyBoards
from critical_path.server.play.day_status import DayStatus
from critical_path.server.results import rules, themes

_IS_NEWCOMER = """
SELECT NOT EXISTS (SELECT FROM starts WHERE player = $1)
   AND NOT EXISTS (SELECT FROM practice_starts WHERE player = $1)
   AND NOT EXISTS (SELECT FROM analytics_events WHERE player = $1 AND name = 'critical_path_tutorial_viewed')
"""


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
        # Every run that a late receipt could still join, so that the device's provisional streak is exact.
        horizon = self.clock.today() - days.RECEIPT_WINDOW - timedelta(days=2)
        has_won = any(each.elapsed_ms is not None for each in history.by_day.values())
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
            "runs": [(first, last) for first, last in rules.runs(history.days_so_far()) if last >= horizon],
            "themes": history.themes(),
            "theme": await themes.active_theme(self.postgres, player.id, history),
            "full_product": history.full_product,
            "newcomer": not has_won and await self.postgres.fetchval(_IS_NEWCOMER, player.id),
            "recovery_code_due": player.local and await is_recovery_code_due(self.postgres, player.id),
            "character": await self.boards.character(date.fromisoformat(status["day"])),
        }
