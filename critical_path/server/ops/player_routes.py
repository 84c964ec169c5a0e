"""The routes with which support finds and reads a player, and an admin erases one."""

from typing import TypedDict

from msgspec import Struct
from starlette.routing import BaseRoute

from critical_path.server.accounts.search import Account
from critical_path.server.config.settings import Settings
from critical_path.server.days import Days
from critical_path.server.flags import Flags
from critical_path.server.http.api import api
from critical_path.server.http.fields import DayText, Text, checked_day
from critical_path.server.me.personal_data import PersonalData
from critical_path.server.ops import actions, players
from critical_path.server.ops.record import Action
from critical_path.server.ops.roles import Operator, operators
from critical_path.server.ops.routes import Undoing, change_request
from critical_path.server.stores.postgres import Postgres


class Search(Struct):
    q: Text


class Found(TypedDict):
    players: list[Account]
    total: int


def routes(
    postgres: Postgres, days: Days, settings: Settings, flags: Flags, personal_data: PersonalData
) -> list[BaseRoute]:

    async def search(query: Search) -> Found:
        """Finds players by their ID, their `sub` or part of their name. Exact matches come first."""
        found = await players.search(postgres, query.q)
        return {"players": found.players, "total": found.total}

    async def profile(player: Text) -> players.Profile:
        """One player's account, days and corrections, with answers in words to the usual questions."""
        return await players.profile(postgres, days, settings, flags, player)

    async def preview_restore(player: Text, day: DayText) -> players.RestorePreview:
        """Shows what restoring a day would do to a player's streak. It changes nothing."""
        return await players.preview_restore(postgres, days, player, checked_day("day", day))

    async def erase(operator: Operator, player: Text, body: Undoing) -> Action:
        """Erases a player and all that is kept about them. It cannot be undone, and its record does not name them."""
        return await actions.erase(postgres, days.clock, personal_data, player, change_request(operator, body))

    return [
        *api(
            operators(settings.ops_tokens, "support"),
            {
                "GET /api/ops/players": search,
                "GET /api/ops/players/{player}": profile,
                "GET /api/ops/players/{player}/restore/{day}": preview_restore,
            },
        ),
        *api(operators(settings.ops_tokens, "admin"), {"POST /api/ops/players/{player}/erase": erase}),
    ]
