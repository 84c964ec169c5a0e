"""The routes of a player's theme and stats."""

from typing import TypedDict

from asyncpg import Record
from msgspec import Struct
from starlette.routing import BaseRoute

from critical_path.server.accounts.sessions import Caller, Sessions
from critical_path.server.http.api import api
from critical_path.server.http.fields import Text
from critical_path.server.results import stats, themes
from critical_path.server.results.completions import Completions
from critical_path.server.results.history import History
from critical_path.server.stores.postgres import Postgres

_TRACKS = {f"{size}x{size}": f"{size}×{size}" for size in (5, 6, 7)}
_PLOTTED = 30


class ThemeChoice(Struct):
    theme: Text


class ChosenTheme(TypedDict):
    theme: str


class RecentSolve(TypedDict):
    day: str
    size: int
    elapsed_ms: int | None
    stars: int | None


class DailyStats(stats.Summary):
    streak: int
    best_streak: int
    bests: list[stats.Best]
    recent: list[RecentSolve]


def routes(postgres: Postgres, sessions: Sessions, completions: Completions) -> list[BaseRoute]:
    async def choose_theme(player: Caller, body: ThemeChoice) -> ChosenTheme:
        """Saves the player's theme. 403 `theme_locked` until their streak has unlocked it."""
        theme = body.theme.lower()
        await themes.choose_theme(postgres, player.id, await completions.history(player.id, player.calendar), theme)
        return {"theme": theme}

    async def read_stats(player: Caller) -> DailyStats:
        """The player's stats in the daily game: streaks, figures for each size, best times and the latest solves."""
        return _daily_stats(await completions.history(player.id, player.calendar), await completions.solves(player.id))

    return api(sessions.access, {"PUT /api/me/theme": choose_theme, "GET /api/stats": read_stats})


def _daily_stats(history: History, timed: list[Record]) -> DailyStats:
    solves = [
        stats.Solve(f"{size}x{size}", elapsed_ms, hints or 0, reworks or 0, stars or 0)
        for _, size, elapsed_ms, hints, reworks, stars in timed
    ]
    return {
        "streak": history.streak(),
        "best_streak": history.best_streak(),
        **stats.summarise(solves, _TRACKS),
        "bests": stats.bests((row["elapsed_ms"], row["day"]) for row in timed),
        "recent": [
            {"day": str(day), "size": size, "elapsed_ms": elapsed_ms, "stars": stars}
            for day, size, elapsed_ms, _, _, stars in timed[-_PLOTTED:]
        ],
    }
