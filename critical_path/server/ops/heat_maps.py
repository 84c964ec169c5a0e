"""Where on a day's board people stalled or gave up. A job draws each map once, when nobody can play that day any more.

It cannot wait, because an unfinished game leaves Redis an hour later. A map holds only counts, so it names nobody and
outlives the purge.
"""

import asyncio
from collections.abc import Iterable
from datetime import date
from itertools import pairwise
from typing import TypedDict

from critical_path.engine import Board, analyze
from critical_path.engine.analyzer import solution_of
from critical_path.engine.events import unpack_log
from critical_path.server.analytics.events import KEPT_FOR
from critical_path.server.days import DAY, Days
from critical_path.server.play.attempt_store import AttemptStore
from critical_path.server.play.boards import character_on
from critical_path.server.play.coming_boards import stored_boards
from critical_path.server.play.starts import starts_on
from critical_path.server.play.tickets import DailyTicket
from critical_path.server.results.raw_logs import ranked_logs
from critical_path.server.stores.postgres import Postgres

SAMPLE = 2000  # Players' IDs are random, so the first in order are a fair sample.

_BATCH = 100
_SAVE = "INSERT INTO heat_maps VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING"


class HeatMap(TypedDict):
    """`stalls` and `give_ups` have a count for each tile of the solved board, row by row."""

    solution: str
    stalls: list[int]
    give_ups: list[int]


def stalled_at(log: bytes) -> int | None:
    """The tile that was turned after the longest pause. The first look at the board is not a pause."""
    turns = [(event[2], event[3]) for event in unpack_log(log) if event[0] == "turn"]
    pauses = [(ms - earlier_ms, tile) for (earlier_ms, _), (ms, tile) in pairwise(turns)]
    return max(pauses, key=lambda pause: pause[0])[1] if pauses else None


def gave_up_at(log: bytes) -> int | None:
    """The last tile that was turned."""
    tiles = [event[3] for event in unpack_log(log) if event[0] == "turn"]
    return tiles[-1] if tiles else None


async def draw_heat_maps(postgres: Postgres, days: Days, store: AttemptStore) -> None:
    last = days.playable()[0] - DAY
    drawn = await heat_maps_between(postgres, last - KEPT_FOR, last)
    for day, board in reversed((await stored_boards(postgres, last - KEPT_FOR, last)).items()):
        if day not in drawn:
            stalls, give_ups = await _count_tiles(postgres, store, day, board)
            solution = solution_of(analyze(board)) or board
            await postgres.execute(_SAVE, day, solution.net_id, character_on(day, board), stalls, give_ups)


async def heat_maps_between(postgres: Postgres, first: date, last: date) -> dict[date, tuple[str | None, HeatMap]]:
    """Each day's character and map, oldest first."""
    rows = await postgres.fetch("SELECT * FROM heat_maps WHERE day BETWEEN $1 AND $2 ORDER BY day", first, last)
    return {
        day: (character, HeatMap(solution=solution, stalls=stalls, give_ups=give_ups))
        for day, solution, character, stalls, give_ups in rows
    }


async def _count_tiles(postgres: Postgres, store: AttemptStore, day: date, board: Board) -> tuple[list[int], list[int]]:
    sample = list(await starts_on(postgres, day, after="", most=SAMPLE))
    stalls, give_ups = [], []
    for at in range(0, len(sample), _BATCH):
        batch = sample[at : at + _BATCH]
        logs = await ranked_logs(postgres, day, batch)
        for player in batch:
            if player in logs:
                stalls.append(stalled_at(logs[player] or b""))
                await asyncio.sleep(0)  # A log can be long, and live games share this event loop.
            elif unfinished := (await store.peek([DailyTicket(player, day)]))[0]:
                give_ups.append(gave_up_at(unfinished.log))
    return _by_tile(board, stalls), _by_tile(board, give_ups)


def _by_tile(board: Board, tiles: Iterable[int | None]) -> list[int]:
    listed = list(tiles)
    return [listed.count(tile) for tile in range(len(board.tiles))]
