"""`/metrics`, and the routes with which operators change the game. Each needs a token of a high enough role."""

import asyncio
from functools import partial
from typing import Annotated, TypedDict

from msgspec import Meta, Struct
from starlette.routing import BaseRoute

from critical_path import __version__
from critical_path.server.clock import Clock
from critical_path.server.config.numbers import read_whole_number
from critical_path.server.config.settings import Settings
from critical_path.server.flags import Flags
from critical_path.server.http.api import Handler, api
from critical_path.server.http.fields import DayText, Text, checked_day
from critical_path.server.ops import MOST_DAYS, actions, players, prometheus, record, week
from critical_path.server.ops.audit import Audit, audit_day
from critical_path.server.ops.purge import Purged, purge
from critical_path.server.ops.record import Action, ChangeRequest
from critical_path.server.ops.roles import Operator, Role, operators
from critical_path.server.ops.suspects import exclude_suspects
from critical_path.server.play.boards import DailyBoards
from critical_path.server.play.coming_boards import ComingBoard, coming_boards
from critical_path.server.stores.postgres import Postgres
from critical_path.server.stores.redis import Redis
from critical_path.server.telemetry.metrics import Metrics

_MOST_LISTED = 100

_Key = Annotated[str, Meta(pattern=r"^[\w-]{1,64}$", description="A request that repeats a key is carried out once.")]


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


class SuspectDays(Undoing, kw_only=True):
    days: Annotated[list[DayText], Meta(min_length=1, max_length=MOST_DAYS)]


class Week(TypedDict):
    boards: list[ComingBoard]


class State(TypedDict):
    version: str
    today: str
    newest_day: str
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
    ops = _OpsApi(postgres, clock, flags, boards)
    by_role: dict[Role, dict[str, Handler]] = {
        "metrics": {"GET /metrics": partial(prometheus.scrape, postgres, redis, clock, settings, metrics)},
        "analyst": {"GET /api/ops/state": ops.state},
        "support": {
            "POST /api/ops/actions": ops.correct,
            "POST /api/ops/actions/{number}/undo": ops.undo,
        },
        "admin": {
            "GET /api/ops/audit/{day}": ops.audit,
            "POST /api/ops/exclude-suspects": ops.exclude_suspects,
            "PUT /api/ops/flags/{name}": ops.set_flag,
            "POST /api/ops/purge": ops.purge,
            "GET /api/ops/boards": ops.boards,
            "POST /api/ops/boards/{day}/reroll": ops.reroll,
            "PUT /api/ops/boards/{day}": ops.set_board,
        },
    }
    return [
        route for role, handlers in by_role.items() for route in api(operators(settings.ops_tokens, role), handlers)
    ]


def change_request(operator: Operator, body: Undoing | FlagChange) -> ChangeRequest:
    return ChangeRequest(operator.name, body.reason, body.key)


class _OpsApi:
    def __init__(self, postgres: Postgres, clock: Clock, flags: Flags, boards: DailyBoards) -> None:
        self._postgres = postgres
        self._clock = clock
        self._flags = flags
        self._boards = boards
        self._days = boards.days
        # One of each at a time, so that they never take the players' connections or cores.
        self._auditing, self._rerolling = asyncio.Lock(), asyncio.Lock()

    async def state(self, operator: Operator) -> State:
        """The server's version, the caller's name and role, the flags, and the latest actions of operators.

        It does not wait for the figures, so the safety switch stays in reach while they are slow.
        Actions name players, so an analyst gets none.
        """
        await self._flags.refresh()
        may_see = operator.has("support")
        latest = await record.latest(self._postgres, most=_MOST_LISTED) if may_see else []
        return {
            "version": __version__,
            "today": str(self._clock.today()),
            "newest_day": str(self._days.newest()),
            "actor": operator.name,
            "role": operator.role,
            "flags": self._flags.percents,
            "actions": await players.named(self._postgres, latest),
            "action_count": await record.count(self._postgres) if may_see else 0,
        }

    async def correct(self, operator: Operator, body: DayCorrection) -> Action:
        """Corrects one day of one player, and records who did so and why."""
        day, change = checked_day("day", body.day), change_request(operator, body)
        return await actions.correct(self._postgres, self._days, body.kind, body.player, day, change)

    async def undo(self, operator: Operator, number: str, body: Undoing) -> Action:
        """Takes back an earlier action. Only an admin can undo an action that only an admin can make."""
        change = change_request(operator, body)
        try:
            action = read_whole_number(number, 1, record.HIGHEST_NUMBER)
        except ValueError:
            raise record.no_such_action() from None
        return await actions.undo(self._postgres, self._days, self._flags, action, change, operator)

    async def audit(self, day: DayText) -> Audit:
        """Lists a day's completions that look like cheating, with the reason for each."""
        async with self._auditing:
            return await audit_day(self._postgres, self._boards, checked_day("day", day), _MOST_LISTED)

    async def exclude_suspects(self, operator: Operator, body: SuspectDays) -> Action:
        """Excludes every time that the audit lists for these days, as one action. Undoing it puts them all back."""
        audited, change = [checked_day("days", day) for day in body.days], change_request(operator, body)
        async with self._auditing:
            return await exclude_suspects(self._postgres, self._clock, self._boards, audited, change)

    async def set_flag(self, operator: Operator, name: Text, body: FlagChange) -> Action:
        """Turns a flag on for a percentage of players."""
        change = change_request(operator, body)
        return await actions.set_flag(self._postgres, self._clock, self._flags, name, body.percent, change)

    async def purge(self) -> Purged:
        """Deletes the raw logs and analytics events that are past their 45 days, without waiting for the hourly job."""
        return await purge(self._postgres, self._clock)

    async def boards(self) -> Week:
        """Lists the boards of the coming days."""
        return {"boards": await coming_boards(self._postgres, self._days)}

    async def reroll(self, operator: Operator, day: DayText, body: Reroll) -> Action:
        """Replaces a coming day's board with a newly generated one."""
        when, change = checked_day("day", day), change_request(operator, body)
        async with self._rerolling:
            return await week.reroll(self._postgres, self._days, self._boards, when, change, body.replaces)

    async def set_board(self, operator: Operator, day: DayText, body: SpecialBoard) -> Action:
        """Replaces a coming day's board with the given Net ID."""
        when, change = checked_day("day", day), change_request(operator, body)
        return await week.set_board(self._postgres, self._days, when, body.net_id, change, body.replaces)
