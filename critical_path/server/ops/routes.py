"""`/metrics` and `/api/ops/*`, behind the ops token."""

import asyncio
import hmac
from collections.abc import Mapping
from functools import partial, wraps
from typing import Annotated

from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute

from critical_path.server.accounts.sessions import bearer_token
from critical_path.server.core.clock import Clock
from critical_path.server.core.errors import RefusalError, bad_request
from critical_path.server.core.fields import DayText, Text, checked_day, read_text
from critical_path.server.core.flags import Flags
from critical_path.server.core.http import Body, Handler, api
from critical_path.server.core.metrics import Metrics
from critical_path.server.core.numbers import read_whole_number
from critical_path.server.core.postgres import Postgres
from critical_path.server.core.settings import Settings
from critical_path.server.ops import DEFAULT_DAYS, MOST_DAYS, actions, players, prometheus
from critical_path.server.ops.audit import audit_day
from critical_path.server.ops.figures import figures
from critical_path.server.ops.purge import purge
from critical_path.server.play.boards import DailyBoards

_Answer = Response | Mapping[str, object]

_MOST_LISTED = 100


class FlagChange(Struct):
    percent: Annotated[int, Meta(ge=0, le=100)]
    reason: Text = ""


class Undoing(Struct):
    reason: Text


class DayCorrection(Undoing):
    kind: actions.Correction
    player: Text
    day: DayText


def routes(
    postgres: Postgres, clock: Clock, settings: Settings, metrics: Metrics, flags: Flags, boards: DailyBoards
) -> list[BaseRoute]:
    if not settings.ops_token:
        return []
    ops = _OpsApi(postgres, clock, flags, boards)
    guarded: dict[str, Handler] = {
        "GET /metrics": partial(prometheus.scrape, postgres, clock, metrics),
        "GET /api/ops/figures": ops.figures,
        "GET /api/ops/audit/{day}": ops.audit,
        "PUT /api/ops/flags/{name}": ops.set_flag,
        "GET /api/ops/players": ops.search,
        "GET /api/ops/players/{player}": ops.profile,
        "GET /api/ops/state": ops.state,
        "POST /api/ops/actions": ops.correct,
        "POST /api/ops/actions/{number}/undo": ops.undo,
        "POST /api/ops/purge": ops.purge,
    }
    return api({line: _with_token(settings.ops_token, handler) for line, handler in guarded.items()})


def _with_token(expected: str, handler: Handler) -> Handler:
    @wraps(handler)
    async def guarded(request: Request, *body: object) -> _Answer:
        given = (bearer_token(request) or "").encode("latin-1")
        if not hmac.compare_digest(given, expected.encode()):
            raise RefusalError(401, "bad_ops_token", "That is not the ops token.", {"www-authenticate": "Bearer"})
        return await handler(request, *body)

    return guarded


class _OpsApi:
    def __init__(self, postgres: Postgres, clock: Clock, flags: Flags, boards: DailyBoards) -> None:
        self._postgres = postgres
        self._clock = clock
        self._flags = flags
        self._boards = boards
        self._long_reads = asyncio.Lock()  # One at a time, so that they never take the players' connections.

    async def figures(self, request: Request) -> _Answer:
        try:
            days = read_whole_number(request.query_params.get("days", str(DEFAULT_DAYS)), 1, MOST_DAYS)
        except ValueError as error:
            raise bad_request(f"days {error}.") from None
        async with self._long_reads:
            return await figures(self._postgres, self._clock, days)

    async def audit(self, request: Request) -> _Answer:
        day = checked_day("day", request.path_params["day"])
        async with self._long_reads:
            return await audit_day(self._postgres, self._boards, day, _MOST_LISTED)

    async def set_flag(self, request: Request, body: Body[FlagChange]) -> _Answer:
        change = await body.read()
        name = read_text("name", request.path_params["name"])
        return await actions.set_flag(self._postgres, self._clock, self._flags, name, change.percent, change.reason)

    async def search(self, request: Request) -> _Answer:
        return {"players": await players.search(self._postgres, read_text("q", request.query_params.get("q")))}

    async def profile(self, request: Request) -> _Answer:
        return await players.profile(self._postgres, self._clock, read_text("player", request.path_params["player"]))

    async def state(self, _request: Request) -> _Answer:
        """Apart from the figures, so that the safety switch never waits for them to be counted."""
        await self._flags.refresh()
        latest = await players.named(self._postgres, await actions.latest(self._postgres, most=_MOST_LISTED))
        return {"today": str(self._clock.today()), "flags": self._flags.percents, "actions": latest}

    async def correct(self, _request: Request, body: Body[DayCorrection]) -> _Answer:
        asked = await body.read()
        day = checked_day("day", asked.day)
        return await actions.correct(self._postgres, self._clock, asked.kind, asked.player, day, asked.reason)

    async def undo(self, request: Request, body: Body[Undoing]) -> _Answer:
        reason = (await body.read()).reason
        try:
            number = read_whole_number(request.path_params["number"], 1, actions.HIGHEST_NUMBER)
        except ValueError:
            raise actions.no_such_action() from None
        return await actions.undo(self._postgres, self._clock, self._flags, number, reason)

    async def purge(self, _request: Request) -> _Answer:
        return await purge(self._postgres, self._clock)
