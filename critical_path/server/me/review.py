"""A player's look back at their solve of a day that can still be played."""

from datetime import date
from functools import lru_cache
from typing import TypedDict

from msgspec import Struct
from starlette.routing import BaseRoute

from critical_path.engine import Board, Event
from critical_path.engine.chain import crux, longest_chain
from critical_path.engine.deduction import deduce
from critical_path.engine.events import unpack_log
from critical_path.engine.tally import reworked_tiles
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


class Review(TypedDict):
    day: str
    size: int
    dealt: str
    solution: str
    events: list[Event]
    path: list[int]
    crux: int
    reworked: list[int]


def routes(postgres: Postgres, sessions: Sessions, boards: DailyBoards) -> list[BaseRoute]:
    async def review(player: Caller, query: ReviewWanted) -> Review:
        """The player's own solve of a day, with the solution, the longest chain of deductions and its hardest step.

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
    solution, path, hardest = _solve(dealt)
    return {
        "day": day.isoformat(),
        "size": dealt.width,
        "dealt": dealt.tiles.hex(),
        "solution": solution.hex(),
        "events": events,
        "path": list(path),
        "crux": hardest,
        "reworked": reworked_tiles(events),
    }


@lru_cache(maxsize=4)
def _solve(dealt: Board) -> tuple[bytes, tuple[int, ...], int]:
    """The solution, the path and the crux. It takes a few milliseconds, once for each day."""
    steps = list(deduce(dealt))
    masks = {each.tile: each.mask for step in steps for each in step}
    chain = longest_chain(steps)
    return bytes(masks[tile] for tile in sorted(masks)), tuple(each.tile for each in chain), crux(chain).tile


def _no_review() -> RefusalError:
    return RefusalError(404, "no_review", "There is a review only of a day that you have solved and is still open.")
