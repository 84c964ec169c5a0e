"""`/metrics` and `/api/ops/*`, each behind a token of a high enough role."""

import asyncio
from collections.abc import Mapping
from functools import partial, wraps
from typing import Annotated, TypedDict

from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute

from critical_path.server.accounts.search import Account
from critical_path.server.clock import Clock
from critical_path.server.config.numbers import read_whole_number
from critical_path.server.config.settings import Settings
from critical_path.server.flags import Flags
from critical_path.server.http.api import Body, Handler, Query, api
from critical_path.server.http.fields import DayText, Text, checked_day, read_text
from critical_path.server.ops import DEFAULT_DAYS, MOST_DAYS, actions, players, prometheus, record, week
from critical_path.server.ops.audit import Audit, audit_day
from critical_path.server.ops.figures import Figures, figures
from critical_path.server.ops.purge import Purged, purge
from critical_path.server.ops.record import Action, Asking
from critical_path.server.ops.roles import Role, operator_of
from critical_path.server.play.boards import DailyBoards
from critical_path.server.play.coming_boards import ComingBoard, coming_boards
from critical_path.server.stores.postgres import Postgres
from critical_path.server.stores.redis import Redis
from critical_path.server.telemetry.metrics import Metrics

_MOST_LISTED = 100

_Key = Annotated[str, Meta(pattern=r"^[\w-]{1,64}$", description="1 to 64 letters, digits, hyphens or underscores")]


class FlagChange(Struct):
    percent: Annotated[int, Meta(ge=0, le=100)]
    reason: Text = ""
    key: _Key | None = None


class Undoing(Struct, kw_only=True):
    reason: Text
    key: _Key | None = None


class DayCorrection(Undoing, kw_only=True):
    kind: actions.Correction
    player: Text
    day: DayText


class Reroll(Undoing, kw_only=True):
    replaces: Text | None = None


class SpecialBoard(Reroll, kw_only=True):
    net_id: Text


class Span(Struct):
    days: Annotated[int, Meta(ge=1, le=MOST_DAYS)] = DEFAULT_DAYS


class Search(Struct):
    q: Text


class Found(TypedDict):
    players: list[Account]
    total: int


class Week(TypedDict):
    boards: list[ComingBoard]


class State(TypedDict):
    today: str
    actor: str
    role: str
    flags: dict[str, int]
    actions: list[players.NamedAction]
    action_count: int


def routes(
    postgres: Postgres,
    redis: Redis,
    clock: Clock,
    settings: Settings,
    metrics: Metrics,
    flags: Flags,
    boards: DailyBoards,
) -> list[BaseRoute]:
    if not settings.ops_tokens:
        return []
    ops = _OpsApi(postgres, clock, flags, boards)
    by_role: dict[Role, dict[str, Handler]] = {
        "metrics": {"GET /metrics": partial(prometheus.scrape, postgres, redis, clock, settings, metrics)},
        "support": {
            "GET /api/ops/state": ops.state,
            "GET /api/ops/figures": ops.figures,
            "GET /api/ops/players": ops.search,
            "GET /api/ops/players/{player}": ops.profile,
            "GET /api/ops/players/{player}/restore/{day}": ops.preview_restore,
            "POST /api/ops/actions": ops.correct,
            "POST /api/ops/actions/{number}/undo": ops.undo,
        },
        "admin": {
            "GET /api/ops/audit/{day}": ops.audit,
            "PUT /api/ops/flags/{name}": ops.set_flag,
            "POST /api/ops/purge": ops.purge,
            "GET /api/ops/boards": ops.boards,
            "POST /api/ops/boards/{day}/reroll": ops.reroll,
            "PUT /api/ops/boards/{day}": ops.set_board,
        },
    }
    return api({line: _guarded(settings, role, each) for role in by_role for line, each in by_role[role].items()})


def _guarded(settings: Settings, role: Role, handler: Handler) -> Handler:
    @wraps(handler)
    async def guarded(request: Request, *given: object) -> Response | Mapping[str, object]:
        request.state.operator = operator_of(request, settings.ops_tokens)
        request.state.operator.require(role)
        return await handler(request, *given)

    return guarded


def _asking(request: Request, asked: Undoing | FlagChange) -> Asking:
    return Asking(request.state.operator.name, asked.reason, asked.key)


class _OpsApi:
    def __init__(self, postgres: Postgres, clock: Clock, flags: Flags, boards: DailyBoards) -> None:
        self._postgres = postgres
        self._clock = clock
        self._flags = flags
        self._boards = boards
        # One of each at a time, so that they never take the players' connections or cores.
        self._counting, self._auditing, self._rerolling = (asyncio.Lock() for _ in range(3))

    async def state(self, request: Request) -> State:
        """Apart from the figures, so that the safety switch never waits for them."""
        await self._flags.refresh()
        return {
            "today": str(self._clock.today()),
            "actor": request.state.operator.name,
            "role": request.state.operator.role,
            "flags": self._flags.percents,
            "actions": await players.named(self._postgres, await record.latest(self._postgres, most=_MOST_LISTED)),
            "action_count": await record.count(self._postgres),
        }

    async def figures(self, _request: Request, query: Query[Span]) -> Figures:
        days = query.read().days
        async with self._counting:
            return await figures(self._postgres, self._clock, days)

    async def search(self, _request: Request, query: Query[Search]) -> Found:
        found = await players.search(self._postgres, query.read().q)
        return {"players": found.players, "total": found.total}

    async def profile(self, request: Request) -> players.Profile:
        return await players.profile(self._postgres, self._clock, read_text("player", request.path_params["player"]))

    async def preview_restore(self, request: Request) -> players.RestorePreview:
        player, day = read_text("player", request.path_params["player"]), checked_day("day", request.path_params["day"])
        return await players.preview_restore(self._postgres, self._clock, player, day)

    async def correct(self, request: Request, body: Body[DayCorrection]) -> Action:
        asked = await body.read()
        day, asking = checked_day("day", asked.day), _asking(request, asked)
        return await actions.correct(self._postgres, self._clock, asked.kind, asked.player, day, asking)

    async def undo(self, request: Request, body: Body[Undoing]) -> Action:
        asking = _asking(request, await body.read())
        try:
            number = read_whole_number(request.path_params["number"], 1, record.HIGHEST_NUMBER)
        except ValueError:
            raise record.no_such_action() from None
        return await actions.undo(self._postgres, self._clock, self._flags, number, asking, request.state.operator)

    async def audit(self, request: Request) -> Audit:
        day = checked_day("day", request.path_params["day"])
        async with self._auditing:
            return await audit_day(self._postgres, self._boards, day, _MOST_LISTED)

    async def set_flag(self, request: Request, body: Body[FlagChange]) -> Action:
        asked = await body.read()
        name, asking = read_text("name", request.path_params["name"]), _asking(request, asked)
        return await actions.set_flag(self._postgres, self._clock, self._flags, name, asked.percent, asking)

    async def purge(self, _request: Request) -> Purged:
        return await purge(self._postgres, self._clock)

    async def boards(self, _request: Request) -> Week:
        return {"boards": await coming_boards(self._postgres, self._clock)}

    async def reroll(self, request: Request, body: Body[Reroll]) -> Action:
        day, asked = checked_day("day", request.path_params["day"]), await body.read()
        asking = _asking(request, asked)
        async with self._rerolling:
            return await week.reroll(self._postgres, self._clock, self._boards, day, asking, asked.replaces)

    async def set_board(self, request: Request, body: Body[SpecialBoard]) -> Action:
        day, asked = checked_day("day", request.path_params["day"]), await body.read()
        asking = _asking(request, asked)
        return await week.set_board(self._postgres, self._clock, day, asked.net_id, asking, asked.replaces)
