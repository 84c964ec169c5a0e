"""What is kept about a host's user who was erased, so that no import brings them back and today stays played.

It is a salted hash of their `sub` and the date of the erasure. For a day or two it also has the days just completed.
"""

from collections.abc import Collection
from datetime import date, datetime, timedelta

from critical_path.server.stores.postgres import Connection, Postgres

_LAST_TIME_ZONE = timedelta(hours=12)  # A date ends everywhere on Earth this long after it ends in UTC.


def hash_sql(sub: str) -> str:
    """SQL for the hash of a `sub`, which is given as SQL too."""
    return f"sha256((SELECT uuid_send(salt) FROM erasure_salt) || convert_to({sub}, 'UTF8'))"


# They may be erased twice in a day, with no sign-in between to hand the played days on. So those add up.
_REMEMBER = f"""
INSERT INTO erased_subs VALUES ({hash_sql("$1")}, $2, $3)
ON CONFLICT (sub_hash) DO UPDATE
SET erased_on = $2, played_days = ARRAY(SELECT DISTINCT unnest(erased_subs.played_days || $3))
"""
_AMONG = f"SELECT sub, erased_on FROM unnest($1::text[]) AS sub JOIN erased_subs ON sub_hash = {hash_sql('sub')}"
_FORGET_DAYS = "UPDATE erased_subs SET played_days = NULL WHERE played_days IS NOT NULL AND erased_on < $1::date - 1"


def oldest_open_day(now: datetime) -> date:
    """The earliest date that is still today somewhere. It holds whichever kind of days the operator chooses next."""
    return (now - _LAST_TIME_ZONE).date()


async def remember(connection: Connection, sub: str, now: datetime, played_days: Collection[date]) -> None:
    await connection.execute(_REMEMBER, sub, now.date(), list(played_days))


async def erasure_dates(connection: Connection, subs: Collection[str]) -> dict[str, date]:
    """The UTC date of the latest erasure, for those of these users who have had one."""
    return {row["sub"]: row["erased_on"] for row in await connection.fetch(_AMONG, list(subs))}


async def played_days(postgres: Postgres, sub: str) -> list[date] | None:
    sql = f"SELECT played_days FROM erased_subs WHERE sub_hash = {hash_sql('$1')}"
    days: list[date] | None = await postgres.fetchval(sql, sub)
    return days


async def forget_played_days(postgres: Postgres, now: datetime) -> None:
    await postgres.execute(_FORGET_DAYS, oldest_open_day(now))
