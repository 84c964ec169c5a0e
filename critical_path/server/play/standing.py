"""A player's standing: all that a visit needs to know about them, read in one query.

Each feature gives the SQL for its own tables, and this module joins the parts.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime

from asyncpg import Record

from critical_path.server.accounts.players import Preferences, preferences_in, read_account
from critical_path.server.accounts.sessions import Caller, Sessions
from critical_path.server.days import Days
from critical_path.server.flags import FULL_PRODUCT, Flags
from critical_path.server.holdout.arms import Holdout, Member, members_sql
from critical_path.server.play.starts import started_in, started_sql
from critical_path.server.results.history import History, history_sql
from critical_path.server.stores.postgres import Postgres

# $2 is the earliest day that is open anywhere. A game that was begun before a change of the setting can be older.
_JOINS = f"""
CROSS JOIN LATERAL ({started_sql("account.id", "$2::date - 1")}) AS started
LEFT JOIN LATERAL ({members_sql("account.id")} OFFSET 0) AS arm ON true
LEFT JOIN LATERAL ({history_sql("account.id", "$2::date")} OFFSET 0) AS history ON true
"""


@dataclass(frozen=True, slots=True)
class Standing(Caller):
    preferences: Preferences
    history: History
    started: dict[date, datetime]  # Each of the last few days that they have begun, and when it ends.
    member: Member | None  # Their arm of the hold-out.


@dataclass(frozen=True)
class Standings:
    postgres: Postgres
    days: Days
    flags: Flags
    sessions: Sessions
    holdout: Holdout

    async def of(self, player: str) -> Standing:
        return self._standing(await read_account(self.postgres, player, _JOINS, self.days.playable()[0]))

    async def of_session(self, token: str, address: str) -> Standing:
        return self._standing(await self.sessions.read_account(token, address, _JOINS, self.days.playable()[0]))

    def _standing(self, rows: Sequence[Record]) -> Standing:
        row = rows[0]
        calendar = self.days.calendar(row)
        return Standing(
            id=row["id"],
            name=row["name"],
            local=row["local"],
            sub=row["host_subject"],
            calendar=calendar,
            preferences=preferences_in(row),
            history=History(calendar, rows, full_product=self.flags.is_on(FULL_PRODUCT, row["id"])),
            started=started_in(row),
            member=self.holdout.member_in(row),
        )
