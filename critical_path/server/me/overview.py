"""The answer of `/api/me`: today's board, the streak, XP and themes, in one request."""

from datetime import date, timedelta
from typing import TypedDict

from critical_path.protocol.outbound import DayState, Result
from critical_path.server.accounts.sessions import Player
from critical_path.server.core.clock import Clock
from critical_path.server.core.postgres import Postgres
from critical_path.server.play import days
from critical_path.server.play.day_status import DayStatus
from critical_path.server.results import rules, themes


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


async def overview(postgres: Postgres, clock: Clock, day_status: DayStatus, player: Player) -> Overview:
    status, history = await day_status.of(player.id)
    # Every run that a late receipt could still join, so that the device's provisional streak is exact.
    horizon = clock.today() - days.RECEIPT_WINDOW - timedelta(days=2)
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
        "runs": [(first, last) for first, last in rules.runs(history.by_day) if last >= horizon],
        "themes": history.themes(),
        "theme": await themes.active_theme(postgres, player.id, history),
        "full_product": history.full_product,
    }
