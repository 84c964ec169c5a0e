"""Who is held out of the game, and on which days the host's product saw each user of either arm."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from asyncpg import Record

from critical_path.server.changed_days import note_changed_days, note_changes_sql
from critical_path.server.days import Days, date_in, zone_names
from critical_path.server.errors import RefusalError
from critical_path.server.flags import OFFERED, Flags, place_of
from critical_path.server.holdout import RETURN_DAYS
from critical_path.server.stores.postgres import Connection, Postgres

_NOTE_RETURN = """
UPDATE holdout_users SET returned_on = returned_on || $2::smallint WHERE player = $1 AND $2 <> ALL(returned_on)
"""


class Member(NamedTuple):
    """A user who was first seen while a hold-out was running."""

    period: int
    in_offered_arm: bool  # The side on which they fell, for good.
    is_offered: bool  # Whether they have the game now. Raising the flag lets in some of the held-out arm.
    zone: str
    first_day: date
    returned_on: list[int]  # Those of RETURN_DAYS on which they were seen.


def enrol_sql(new_players: str, first_parameter: int) -> str:
    """Entries for the WITH of the statement that makes a player, so that no request can find them without an arm.

    `new_players` selects their `id`. The three values of `Holdout.enrolment` are the parameters from the given one on.
    """
    place, zone, first_day = (f"${first_parameter + number}" for number in range(3))
    return f"""
    enrolled AS (
        INSERT INTO holdout_users (player, period, place, zone, first_day)
        SELECT made.id, latest.id, {place}::smallint, {zone}, {first_day}
        FROM ({new_players}) AS made, (SELECT * FROM holdout_periods ORDER BY id DESC LIMIT 1) AS latest
        WHERE percent < 100 AND {place} IS NOT NULL
        RETURNING player, first_day AS day
    ), noted AS ({note_changes_sql("enrolled")})
    """


def members_sql(players: str) -> str:
    """Selects `member`, which is a player's ID, and the fields of a Member. `players` completes `WHERE player =`."""
    # A user has the game if any setting since they were first seen has let them in.
    # So lowering the flag takes it from nobody.
    return f"""
    SELECT player AS member, period, zone, first_day, returned_on,
           place < (SELECT percent FROM holdout_periods WHERE id = period) AS in_offered_arm,
           place < (SELECT max(percent) FROM holdout_periods WHERE id >= period) AS is_offered
    FROM holdout_users WHERE player = {players}
    """


def _member_in(row: Record) -> Member:
    return Member(*(row[name] for name in Member._fields))


@dataclass(frozen=True)
class Holdout:
    """At 100% everybody has the game and nothing is being measured, so no method here makes a query."""

    postgres: Postgres
    days: Days
    flags: Flags

    @property
    def is_running(self) -> bool:
        return self.flags.percents[OFFERED] < 100

    def enrolment(self, sub: str, time_zone: str | None) -> tuple[int | None, str, date]:
        """The values for `enrol_sql`: a host's user's place, which is None if no hold-out runs, zone and first day.

        Their days are counted for good in the zone that is known now. A zone that is learnt later may come from the
        game's own pages or sign-ins, which the held-out never reach, so it would move the days of one arm alone.
        """
        zone = self.days.zone_for(time_zone if time_zone in zone_names() else None)
        return place_of(OFFERED, sub) if self.is_running else None, zone, date_in(zone, self.days.clock.now())

    def member_in(self, row: Record) -> Member | None:
        """For a row that has been joined to `members_sql`."""
        return _member_in(row) if self.is_running and row["member"] else None

    async def member(self, player: str) -> Member | None:
        return (await members_among(self.postgres, [player])).get(player) if self.is_running else None

    async def note_seen(self, player: str, member: Member) -> None:
        """The host's product saw the user today. Only the first sighting on day 2, 7 or 30 is worth a write."""
        nth = (date_in(member.zone, self.days.clock.now()) - member.first_day).days + 1
        if nth in RETURN_DAYS and nth not in member.returned_on:
            async with self.postgres.transaction() as connection:
                # This holds the player's row before their own, which is the order in which an erasure locks them.
                await note_changed_days(connection, [(player, member.first_day)])
                await connection.execute(_NOTE_RETURN, player, nth)


def is_offered(member: Member | None) -> bool:
    """Whoever is in neither arm has the game."""
    return member is None or member.is_offered


def require_offered(member: Member | None) -> None:
    if not is_offered(member):
        raise RefusalError(403, "not_offered", "The game is not available to this account yet.")


async def members_among(store: Connection | Postgres, players: Collection[str]) -> dict[str, Member]:
    return {row["member"]: _member_in(row) for row in await store.fetch(members_sql("ANY($1)"), list(players))}


async def held_out_among(store: Connection | Postgres, players: Collection[str]) -> set[str]:
    return {player for player, member in (await members_among(store, players)).items() if not member.is_offered}


async def export(postgres: Postgres, player: str) -> dict[str, object]:
    member = (await members_among(postgres, [player])).get(player)
    return {"holdout": member and member._asdict()}
