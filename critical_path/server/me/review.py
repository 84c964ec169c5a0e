"""A player's look back at their solve of a day that can still be played."""

from datetime import date
from functools import lru_cache
from typing import Literal, TypedDict

from msgspec import Struct, to_builtins
from starlette.routing import BaseRoute

from critical_path.engine import Board, Event, Hint
from critical_path.engine.chain import longest_chain
from critical_path.engine.crux import crux_of
from critical_path.engine.deduction import deduce
from critical_path.engine.events import unpack_log
from critical_path.engine.story import story_of
from critical_path.engine.tally import reworked_tiles
from critical_path.protocol.outbound import HintStep, hint_step
from critical_path.server.accounts.sessions import Caller, Sessions
from critical_path.server.clock import read_day
from critical_path.server.days import GRACE
from critical_path.server.errors import RefusalError
from critical_path.server.http.api import api
from critical_path.server.play.boards import DailyBoards
from critical_path.server.play.starts import day_end, days_started
from critical_path.server.results.completions import log_of
from critical_path.server.stores.postgres import Postgres


class ReviewWanted(Struct):
    day: str = ""


class Pause(TypedDict):
    from_ms: int
    to_ms: int
    ended_by: Literal["turn", "pin", "reset", "hint"]
    tile: int | None


class AtCrux(TypedDict):
    outcome: Literal["hinted", "tried", "returned", "found", "first_go"]
    paused_ms: int


class Story(TypedDict):
    pause: Pause | None
    is_smooth: bool
    hints_at_ms: list[int]
    at_crux: AtCrux | None


class Review(TypedDict):
    day: str
    size: int
    dealt: str
    solution: str
    events: list[Event]
    path: list[int]
    crux: int | None
    crux_step: HintStep | None
    reworked: list[int]
    story: Story


def routes(postgres: Postgres, sessions: Sessions, boards: DailyBoards) -> list[BaseRoute]:
    async def review(player: Caller, query: ReviewWanted) -> Review:
        """The player's own solve of a day, with the solution, the longest chain of deductions, and any crux.

        404 `no_review` unless they have solved that day and it is still open.
        """
        day = read_day(query.day)
        if day is None:
            raise _no_review()
        calendar = player.calendar
        if calendar.now >= day_end(calendar, await days_started(postgres, player.id, since=day), day) + GRACE:
            raise _no_review()
        # A restored or imported day has no log, and its player has not seen the solution.
        log = await log_of(postgres, player.id, day)
        if not log:
            raise _no_review()
        return _review(day, await boards.get(day), list(unpack_log(log)))

    return api(sessions.access, {"GET /api/me/review": review})


def _review(day: date, dealt: Board, events: list[Event]) -> Review:
    solution, path, crux = _solve(dealt)
    return {
        "day": day.isoformat(),
        "size": dealt.width,
        "dealt": dealt.tiles.hex(),
        "solution": solution.hex(),
        "events": events,
        "path": list(path),
        "crux": crux.tile if crux else None,
        "crux_step": hint_step(crux) if crux else None,
        "reworked": reworked_tiles(events),
        "story": to_builtins(story_of(dealt, events, crux)),
    }


@lru_cache(maxsize=4)
def _solve(dealt: Board) -> tuple[bytes, tuple[int, ...], Hint | None]:
    """The solution, the path and the crux. It takes a few milliseconds, once for each day."""
    steps = list(deduce(dealt))
    masks = {each.tile: each.mask for step in steps for each in step}
    solution = Board(dealt.width, dealt.height, bytes(masks[tile] for tile in sorted(masks)))
    return solution.tiles, tuple(each.tile for each in longest_chain(steps)), crux_of(dealt, solution)


def _no_review() -> RefusalError:
    return RefusalError(404, "no_review", "There is a review only of a day that you have solved and is still open.")
