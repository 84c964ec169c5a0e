"""The answer of `/api/me`: today's board, the streak, XP and themes, in one request."""

from dataclasses import dataclass
from datetime import date, timedelta
from typing import TypedDict

from critical_path.engine.characters import CharacterId
from critical_path.protocol.outbound import DayState, Result
from critical_path.server.accounts.sessions import Player
from critical_path.server.clock import Clock
from critical_path.server.errors import SignInNeededError
from critical_path.server.play import days
from critical_path.server.play.boards import DailyBoards
from critical_path.server.play.day_status import DayStatus
from critical_path.server.play.starts import HAS_STARTED
from critical_path.server.results import themes
from critical_path.server.stores.postgres import Postgres

_ACCOUNT = """
(SELECT (recovery_code_due, chosen_language, claimed_language, shown_language) FROM players WHERE id = $1) AS account
"""
_IS_NEWCOMER = """
SELECT NOT EXISTS (SELECT FROM completions WHERE player = $1 AND elapsed_ms IS NOT NULL)
   AND NOT EXISTS (SELECT FROM practice_starts WHERE player = $1)
   AND NOT EXISTS (SELECT FROM analytics_events WHERE player = $1 AND name = 'critical_path_tutorial_viewed')
"""


class Languages(TypedDict):
    chosen: str | None
    claimed: str | None
    shown: str | None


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
    language: Languages
    character: CharacterId | None


@dataclass(frozen=True)
class Overviews:
    postgres: Postgres
    clock: Clock
    boards: DailyBoards
    day_status: DayStatus

    async def of(self, player: Player, *, recover: bool = True) -> Overview:
        """Without `recover` it writes nothing, and leaves a win that is stranded in Redis to the sweep."""
        status, history = await self.day_status.of(player.id, themes.CHOSEN, HAS_STARTED, _ACCOUNT, recover=recover)
        if history.also["account"] is None:  # They were erased just now.
            raise SignInNeededError
        code_due, chosen, claimed, shown = history.also["account"]
        unlocked, theme = history.themes(), history.also["theme"]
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
            "themes": unlocked,
            "theme": theme if theme in unlocked else "default",  # A choice that the flag hides comes back with it.
            "full_product": history.full_product,
            "newcomer": not history.also["has_started"] and await self.postgres.fetchval(_IS_NEWCOMER, player.id),
            "recovery_code_due": player.local and code_due,
            "language": {"chosen": chosen, "claimed": claimed, "shown": shown},
            "character": await self.boards.character(date.fromisoformat(status["day"])),
        }
