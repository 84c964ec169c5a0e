"""Pushes that wait to be sent. Each is taken out of Postgres before it is sent, so none is ever sent twice."""

from collections.abc import Mapping, Sequence
from datetime import date, datetime
from typing import NamedTuple

from critical_path.server.accounts.calendars import calendars_of
from critical_path.server.accounts.players import language_wishes
from critical_path.server.clock import Clock
from critical_path.server.days import Days
from critical_path.server.results.completions import solved_among
from critical_path.server.stores.postgres import Connection, Postgres

_QUEUE = """
UPDATE push_devices AS device SET (send_at, send_by, show_by, tries) = ($1, due.send_by, due.show_by, 0)
FROM unnest($2::text[], $3::timestamptz[], $4::timestamptz[]) AS due (player, send_by, show_by)
WHERE device.player = ANY ($2) AND device.player = due.player
"""
_TAKE = """
UPDATE push_devices SET send_at = NULL, tries = tries + 1 WHERE endpoint = ANY (ARRAY(
    SELECT endpoint FROM push_devices WHERE service = $1 AND send_at <= $2 ORDER BY send_at LIMIT $3
    FOR UPDATE SKIP LOCKED
))
RETURNING player, endpoint, p256dh, auth, send_by, show_by, tries
"""
_RETRY_LATER = """
UPDATE push_devices AS device SET send_at = retry.at
FROM unnest($1::text[], $2::text[], $3::timestamptz[]) AS retry (player, endpoint, at)
WHERE device.endpoint = retry.endpoint AND device.player = retry.player AND retry.at < device.send_by
"""


class Push(NamedTuple):
    """One message for one device. It is not sent after `send_by`, and a push service drops it after `show_by`."""

    player: str
    endpoint: str
    p256dh: str
    auth: str
    send_by: datetime
    show_by: datetime
    tries: int
    languages: Sequence[str | None] = ()


class Deadlines(NamedTuple):
    send_by: datetime
    show_by: datetime


async def unsolved_days(connection: Connection, days: Days, players: Sequence[str]) -> dict[str, date]:
    """The players who have yet to solve the board of their own day, each with that day."""
    today = {player: calendar.today for player, calendar in (await calendars_of(connection, days, players)).items()}
    solved: set[str] = set()
    for day in set(today.values()):
        solved |= await solved_among(connection, [player for player in today if today[player] == day], day)
    return {player: day for player, day in today.items() if player not in solved}


async def queue(connection: Connection, now: datetime, due: Mapping[str, Deadlines]) -> None:
    """Queues one push for each device of these players."""
    if due:
        await connection.execute(_QUEUE, now, list(due), *zip(*due.values(), strict=True))


async def waiting_services(postgres: Postgres, clock: Clock) -> list[str]:
    sql = "SELECT DISTINCT service FROM push_devices WHERE send_at <= $1"
    return [row["service"] for row in await postgres.fetch(sql, clock.now())]


async def take(postgres: Postgres, days: Days, service: str, most: int) -> list[Push]:
    """Takes the next pushes to send. A push that is late, or whose player has won since, is dropped."""
    while True:
        now = days.clock.now()
        async with postgres.transaction() as connection:
            taken = [Push(*row) for row in await connection.fetch(_TAKE, service, now, most)]
            if not taken:
                return []
            players = [push.player for push in taken]
            unsolved = await unsolved_days(connection, days, players)
            wishes = await language_wishes(connection, players)
        if wanted := [push for push in taken if push.player in unsolved and now < push.send_by]:
            return [push._replace(languages=wishes.get(push.player, ())) for push in wanted]


async def retry_later(postgres: Postgres, retries: Sequence[tuple[Push, datetime]]) -> None:
    """Queues pushes again for a later time. Use it only for those that the service certainly did not accept."""
    if retries:
        columns = zip(*((push.player, push.endpoint, at) for push, at in retries), strict=True)
        await postgres.execute(_RETRY_LATER, *columns)


async def drop_devices(postgres: Postgres, gone: Sequence[Push]) -> None:
    if gone:
        endpoints = [push.endpoint for push in gone]
        await postgres.execute("DELETE FROM push_devices WHERE endpoint = ANY ($1)", endpoints)
