"""The routes of a player's theme and stats."""

from typing import TypedDict

from msgspec import Struct
from starlette.routing import BaseRoute

from critical_path.server.accounts.sessions import Caller, Sessions
from critical_path.server.http.api import api
from critical_path.server.http.fields import Text
from critical_path.server.results import themes
from critical_path.server.results.completions import Completions
from critical_path.server.results.daily_stats import DailyStats, daily_stats
from critical_path.server.stores.postgres import Postgres


class ThemeChoice(Struct):
    theme: Text


class ChosenTheme(TypedDict):
    theme: str


def routes(postgres: Postgres, sessions: Sessions, completions: Completions) -> list[BaseRoute]:
    async def choose_theme(player: Caller, body: ThemeChoice) -> ChosenTheme:
        """Saves the player's theme. 403 `theme_locked` until their streak has unlocked it."""
        theme = body.theme.lower()
        await themes.choose_theme(postgres, player.id, await completions.history(player.id, player.calendar), theme)
        return {"theme": theme}

    async def read_stats(player: Caller) -> DailyStats:
        """The player's stats in the daily game: streaks, figures for each size, best times and the latest solves."""
        return await daily_stats(postgres, player.id, await completions.history(player.id, player.calendar))

    return api(sessions.access, {"PUT /api/me/theme": choose_theme, "GET /api/stats": read_stats})
