"""Excluding all that an audit lists, as one action that one undo takes back."""

from collections.abc import Iterable
from datetime import date

from critical_path.server.clock import Clock
from critical_path.server.errors import RefusalError
from critical_path.server.ops import record
from critical_path.server.ops.audit import findings
from critical_path.server.ops.record import EXCLUDE_SUSPECTS, Action, ChangeRequest
from critical_path.server.play.boards import DailyBoards
from critical_path.server.results import corrections
from critical_path.server.stores.postgres import Postgres


async def exclude_suspects(
    postgres: Postgres, clock: Clock, boards: DailyBoards, days: Iterable[date], change: ChangeRequest
) -> Action:
    """Audits the days afresh. A time that is excluded already is left alone, so an undo leaves it excluded."""
    change = change.checked()
    if done := await record.already_done(postgres, change, kind=EXCLUDE_SUSPECTS):
        return done
    suspects = [
        (suspect["player"], day)
        for day in set(days)
        async for found in findings(postgres, boards, day)
        for suspect in found.suspects
    ]
    async with record.changing(postgres, record.MANY_PARTS_WITHIN_S) as connection:
        if done := await record.already_done(connection, change, kind=EXCLUDE_SUSPECTS):
            return done
        excluded = await corrections.set_excluded(connection, suspects, excluded=True)
        if not excluded:
            raise RefusalError(409, "nothing_to_do", "The audit lists no time that is not excluded already.")
        action = await record.add(connection, clock.now(), change, kind=EXCLUDE_SUSPECTS, parts=len(excluded))
        await record.add_parts(connection, action["id"], excluded)
        return action
