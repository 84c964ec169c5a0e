"""An admin's changes to the board of a coming day."""

from datetime import date

from asyncpg import Record

from critical_path.server.days import Days
from critical_path.server.errors import RefusalError
from critical_path.server.ops import record
from critical_path.server.ops.record import Action, ChangeRequest
from critical_path.server.play.boards import DailyBoards
from critical_path.server.play.coming_boards import (
    StoredBoard,
    given,
    refuse_opened,
    refuse_repeat,
    replace_board,
    rerolled,
)
from critical_path.server.stores.postgres import Connection, Postgres

KINDS = ("reroll", "set_board")


async def reroll(
    postgres: Postgres, days: Days, boards: DailyBoards, day: date, change: ChangeRequest, replaces: str | None = None
) -> Action:
    """`replaces` is the Net ID that the admin was looking at. If the day has another by now, nothing is changed."""
    change = change.checked()
    if done := await record.already_done(postgres, change, kind="reroll", day=day):
        return done
    return await _replace(postgres, days, "reroll", day, await rerolled(postgres, boards, day), change, replaces)


async def set_board(
    postgres: Postgres, days: Days, day: date, net_id: str, change: ChangeRequest, replaces: str | None = None
) -> Action:
    change = change.checked()
    if done := await record.already_done(postgres, change, kind="set_board", day=day):
        return done
    refuse_opened(days, day)
    new = given(day, net_id)
    await refuse_repeat(postgres, day, new)
    return await _replace(postgres, days, "set_board", day, new, change, replaces)


async def put_back(connection: Connection, days: Days, action: Record) -> None:
    """A day that had no board stored has none again."""
    before = StoredBoard(action["net_id_before"], action["salt_before"], action["from_pool_before"])
    await replace_board(connection, days, action["day"], before if action["net_id_before"] else None)


async def _replace(
    postgres: Postgres,
    days: Days,
    kind: str,
    day: date,
    new: StoredBoard,
    change: ChangeRequest,
    replaces: str | None,
) -> Action:
    async with record.changing(postgres) as connection:
        if done := await record.already_done(connection, change, kind=kind, day=day):
            return done
        old = await replace_board(connection, days, day, new)
        if replaces and replaces != (old and old.net_id):
            raise RefusalError(409, "board_changed", f"The board of {day} has changed since you looked at it.")
        if old and old.net_id == new.net_id:
            raise RefusalError(409, "nothing_to_do", f"{day} has that board already.")
        before = {f"{name}_before": value for name, value in old._asdict().items()} if old else {}
        return await record.add(connection, days.clock.now(), change, kind=kind, day=day, net_id=new.net_id, **before)
