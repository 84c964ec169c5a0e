"""The answer of `/api/me`: today's board, the streak, XP and themes, in one request."""

from dataclasses import dataclass
from datetime import date
from typing import TypedDict

from critical_path.engine.characters import CharacterId
from critical_path.protocol.outbound import DayState, Result
from critical_path.server.accounts.players import AccountLanguage, preferences_of
from critical_path.server.accounts.sessions import Player
from critical_path.server.analytics.tutorial import has_seen_tutorial
from critical_path.server.days import DAY, RECEIPT_WINDOW, Days
from critical_path.server.holdout.arms import Holdout
from critical_path.server.play.boards import DailyBoards
from critical_path.server.play.day_status import DayStatus, ms_until
from critical_path.server.play.starts import has_started_any
from critical_path.server.practice.plays import has_practised
from critical_path.server.stores.postgres import Postgres


class Overview(TypedDict):
    player: Player
    day: str
    next_day_in_ms: int
    state: DayState
    unfinished: str | None
    also_open: date | None
    closes_in_ms: dict[str, int]
    time_zone: str | None
    time_zone_from_host: bool
    today: Result | None
    xp: int | None
    level: int | None
    tree: str
    best_ms: list[int | None]
    streak: int
    best_streak: int
    runs: list[tuple[date, date]]
    themes: list[str]
    theme: str
    full_product: bool
    offered: bool
    newcomer: bool
    recovery_code_due: bool
    language: AccountLanguage
    character: CharacterId | None


@dataclass(frozen=True)
class Overviews:
    postgres: Postgres
    days: Days
    boards: DailyBoards
    day_status: DayStatus
    holdout: Holdout

    async def of(self, player: Player, *, recover: bool = True, seen: bool = False) -> Overview:
        """Without `recover` it leaves a win that is stranded in Redis to the sweep.

        `seen` says that the host's product is showing to this user, which is what a hold-out measures.
        """
        preferences = await preferences_of(self.postgres, self.days, player.id)
        calendar = preferences.calendar
        status, history, closing_times = await self.day_status.of(player.id, calendar, recover=recover)
        # Every run that a late receipt could still join, so that the device's provisional streak is exact.
        horizon = calendar.today - RECEIPT_WINDOW - 2 * DAY
        return {
            "player": player.shown(),
            "day": status["day"],
            "next_day_in_ms": status["next_day_in_ms"],
            "state": status["state"],
            "unfinished": status["unfinished"],
            "also_open": history.also_open(),
            "closes_in_ms": {str(day): ms_until(calendar, closes_at) for day, closes_at in closing_times.items()},
            "time_zone": preferences.time_zone,
            "time_zone_from_host": preferences.zone_from_host,
            "today": status["result"],
            "xp": history.total_xp(),
            "level": history.level(),
            "tree": history.tree,
            "best_ms": history.best_ms,
            "streak": history.streak(),
            "best_streak": history.best_streak(),
            "runs": [(first, last) for first, last in history.runs if last >= horizon],
            "themes": history.themes(),
            "theme": history.theme(),
            "full_product": history.full_product,
            "offered": player.local or await self.holdout.is_offered(player.id, seen=seen),
            "newcomer": not history.has_solved_any and await self._is_newcomer(player.id),
            "recovery_code_due": player.local and preferences.recovery_code_due,
            "language": preferences.language,
            "character": await self.boards.character(calendar.today),
        }

    async def _is_newcomer(self, player: str) -> bool:
        for has_met_the_game in (has_started_any, has_practised, has_seen_tutorial):
            if await has_met_the_game(self.postgres, player):
                return False
        return True
