"""The routes that give figures. An analyst may read them, so they name a player only to support."""

import asyncio
from typing import Annotated

from msgspec import Meta, Struct
from starlette.routing import BaseRoute

from critical_path.server.config.settings import Settings
from critical_path.server.days import Days
from critical_path.server.http.api import api
from critical_path.server.ops import DEFAULT_DAYS, MOST_DAYS
from critical_path.server.ops.cohorts import Cohorts, cohorts
from critical_path.server.ops.figures import Figures, figures
from critical_path.server.ops.lift import HoldoutReport, holdout_report
from critical_path.server.ops.past_boards import PastBoards, past_boards
from critical_path.server.ops.roles import Operator, operators
from critical_path.server.stores.postgres import Postgres


class Span(Struct):
    days: Annotated[int, Meta(ge=1, le=MOST_DAYS)] = DEFAULT_DAYS


def routes(postgres: Postgres, days: Days, settings: Settings) -> list[BaseRoute]:
    counting = asyncio.Lock()  # One at a time, so that they never take the players' connections.

    async def read_figures(operator: Operator, query: Span) -> Figures:
        """The dashboard's figures, over the last `days` days. An analyst's `oldest_waiting` is empty."""
        async with counting:
            found = await figures(postgres, days, query.days)
        if not operator.has("support"):
            found["wins"]["oldest_waiting"] = []
        return found

    async def read_holdout() -> HoldoutReport:
        """For each period of the hold-out, newest first: who came back in each arm, the lift and its 95% interval."""
        async with counting:
            return await holdout_report(postgres, days)

    async def read_cohorts() -> Cohorts:
        """The last 12 weeks' cohorts by week of first win, and how many players came back after losing a streak."""
        async with counting:
            return await cohorts(postgres, days)

    async def read_past_boards(query: Span) -> PastBoards:
        """How players fared on the last `days` boards that nobody can play any more, by day and by character."""
        async with counting:
            return await past_boards(postgres, days, query.days)

    return api(
        operators(settings.ops_tokens, "analyst"),
        {
            "GET /api/ops/figures": read_figures,
            "GET /api/ops/holdout": read_holdout,
            "GET /api/ops/cohorts": read_cohorts,
            "GET /api/ops/past-boards": read_past_boards,
        },
    )
