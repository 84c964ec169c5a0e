"""The answer of `/api/me`: today's board, the streak, XP and themes, in one request."""

from dataclasses import dataclass
from datetime import date
from typing import TypedDict

from critical_path.engine.characters import CharacterId
from critical_path.protocol.outbound import DayState, Result
from critical_path.server.accounts.players import AccountLanguage
from critical_path.server.accounts.sessions import Player
from critical_path.server.analytics.tutorial import HAS_SEEN_TUTORIAL_SQL
from critical_path.server.days import DAY, RECEIPT_WINDOW, Days
from critical_path.server.holdout.arms import Holdout, is_offered
from critical_path.server.play.boards import DailyBoards
from critical_path.server.play.day_status import DayStatus, ms_until
from critical_path.server.play.standing import Standing
from critical_path.server.play.starts import HAS_STARTED_SQL
from critical_path.server.practice.plays import HAS_PRACTISED_SQL
from critical_path.server.stores.postgres import Postgres

_IS_NEWCOMER = f"SELECT NOT ({HAS_STARTED_SQL} OR {HAS_PRACTISED_SQL} OR {HAS_SEEN_TUTORIAL_SQL})"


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
        standing = player if isinstance(player, Standing) else await self.day_status.standings.of(player.id)
        if seen and standing.member:
            await self.holdout.note_seen(player.id, standing.member)
        standing, status, closing_times = await self.day_status.of(standing, recover=recover)
        calendar, preferences, history = standing.calendar, standing.preferences, standing.history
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
            "offered": is_offered(standing.member),
            "newcomer": not history.has_solved_any and await self.postgres.fetchval(_IS_NEWCOMER, player.id),
            "recovery_code_due": player.local and preferences.recovery_code_due,
            "language": preferences.language,
            "character": await self.boards.character(calendar.today),
        }
