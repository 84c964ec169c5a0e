"""The boards of days that have not opened, which an operator may look at and replace."""

import asyncio
from datetime import date
from typing import NamedTuple, TypedDict

from asyncpg import Record

from critical_path.engine import Board, BudgetError, GenerationError, NetIdError, analyze, daily_size, parse_net_id
from critical_path.engine.analyzer import solution_of
from critical_path.engine.characters import CharacterId
from critical_path.engine.daily import clean_deal
from critical_path.engine.generator import SeededRandom, is_mostly_wrong
from critical_path.engine.knowledge import Technique
from critical_path.engine.tiles import turned
from critical_path.server.days import Days
from critical_path.server.errors import RefusalError
from critical_path.server.play.boards import DailyBoards, character_on, is_final
from critical_path.server.stores.postgres import Connection, Postgres

_ANALYSIS_BUDGET = 20_000  # Far more than any board that needs no guess takes.
_SHAPES = bytes(min(turned(mask, quarters) for quarters in range(4)) for mask in range(16)).ljust(256, b"\0")
_REPLACE = """
INSERT INTO boards VALUES ($1, $2, $3, $4, $5)
ON CONFLICT (day) DO UPDATE SET (net_id, salt, from_pool, made_at) = ($2, greatest(boards.salt, $3), $4, $5)
"""


class StoredBoard(NamedTuple):
    """A day keeps the highest salt that it has had, so a reroll never brings back a board that was turned down."""

    net_id: str
    salt: int
    from_pool: bool


class ComingBoard(TypedDict):
    day: str
    net_id: str
    solution: str | None
    size: int
    character: CharacterId | None
    salt: int
    from_pool: bool
    hardest_technique: Technique | None
    hard_moments: int
    depth: int
    winding: float | None
    min_taps: int | None


async def coming_boards(postgres: Postgres, days: Days) -> list[ComingBoard]:
    """The stored days that have not opened anywhere, soonest first."""
    listed = []
    for row in await postgres.fetch("SELECT * FROM boards WHERE day > $1 ORDER BY day", days.newest()):
        listed.append(_measured(row))
        await asyncio.sleep(0)  # Each takes a few milliseconds, and turns are waiting.
    return listed


def _measured(row: Record) -> ComingBoard:
    board = parse_net_id(row["net_id"])
    analysis = analyze(board)
    solution = solution_of(analysis)
    return {
        "day": row["day"].isoformat(),
        "net_id": board.net_id,
        "solution": solution.net_id if solution else None,
        "size": board.width,
        "character": character_on(row["day"], board),
        "salt": row["salt"],
        "from_pool": row["from_pool"],
        "hardest_technique": analysis.hardest_technique,
        "hard_moments": analysis.hard_moments,
        "depth": analysis.depth,
        "winding": analysis.winding,
        "min_taps": analysis.min_taps,
    }


async def rerolled(postgres: Postgres, boards: DailyBoards, day: date) -> StoredBoard:
    """A board from the day's next salt. The search takes seconds, so hold no transaction meanwhile."""
    refuse_opened(boards.days, day)
    salt = 1 + (await postgres.fetchval("SELECT salt FROM boards WHERE day = $1", day) or 0)
    try:
        return StoredBoard((await boards.search(day, salt)).net_id, salt, from_pool=False)
    except (GenerationError, TimeoutError, OSError) as error:
        raise RefusalError(503, "no_board", f"No new board was found: {str(error) or 'the search overran'}.") from None


def given(day: date, net_id: str) -> StoredBoard:
    """Checks an operator's board. One with under 60% of its tiles wrong, such as a solved one, is dealt again."""
    size = daily_size(day)
    try:
        board = parse_net_id(net_id)
        if (board.width, board.height) != (size, size):
            raise _bad_board(f"{day} needs a {size}x{size} board, and this is {board.width}x{board.height}")
        analysis = analyze(board, budget=_ANALYSIS_BUDGET)
        if analysis.solutions != 1:
            raise _bad_board(f"it has {'more than one' if analysis.solutions else 'no'} solution")
        if not (solution := solution_of(analysis)):
            raise _bad_board("it needs a guess")
        if not is_mostly_wrong(board, solution):
            board = clean_deal(solution, SeededRandom(board.tiles, f"given {day}"))
    except BudgetError:
        raise _bad_board("it needs a guess") from None
    except (NetIdError, GenerationError) as error:
        raise _bad_board(str(error)) from None
    return StoredBoard(board.net_id, 0, from_pool=False)


async def stored_boards(postgres: Postgres, first: date, last: date) -> dict[date, Board]:
    """The boards of these days, oldest first. They may be still to come, so mind who is shown them."""
    rows = await postgres.fetch("SELECT day, net_id FROM boards WHERE day BETWEEN $1 AND $2 ORDER BY day", first, last)
    return {day: parse_net_id(net_id) for day, net_id in rows}


def puzzle_key(board: Board) -> bytes:
    """It is the same for two deals of one puzzle, since it keeps each tile's shape and drops its turn."""
    return board.tiles.translate(_SHAPES)


async def refuse_repeat(postgres: Postgres, day: date, new: StoredBoard) -> None:
    """Players would know the solution of a board that another day has, however it is dealt."""
    key = puzzle_key(parse_net_id(new.net_id))
    for other, board in (await stored_boards(postgres, date.min, date.max)).items():
        if other != day and puzzle_key(board) == key:
            raise _bad_board(f"it is the board of {other}, and nobody should play one twice")


async def replace_board(connection: Connection, days: Days, day: date, new: StoredBoard | None) -> StoredBoard | None:
    """Call it in a transaction. Returns the board that was there, if any. A `new` of None deletes the board."""
    old = await connection.fetchrow("SELECT net_id, salt, from_pool FROM boards WHERE day = $1 FOR UPDATE", day)
    refuse_opened(days, day)
    # Just after a change to UTC days, players in the east may already have seen tomorrow's board.
    if await connection.fetchval("SELECT true FROM starts WHERE day = $1 LIMIT 1", day):
        raise RefusalError(409, "day_opened", f"Players have begun {day}, so its board is final.")
    if new:
        await connection.execute(_REPLACE, day, *new, days.clock.now())
    else:
        await connection.execute("DELETE FROM boards WHERE day = $1", day)
    return StoredBoard(*old) if old else None


def refuse_opened(days: Days, day: date) -> None:
    if is_final(day, days):
        raise RefusalError(
            409, "day_opened", f"{day} has opened somewhere, or opens within 5 minutes, so its board is final."
        )


def _bad_board(cause: str) -> RefusalError:
    return RefusalError(400, "bad_board", f"That board cannot be used: {cause}.")
