"""The feed as a host sees it: events, and the cursors by which it reads them."""

import hmac
import re
from datetime import date, datetime
from typing import Literal, TypedDict, cast
from uuid import UUID

from critical_path.protocol.outbound import Result
from critical_path.server.clock import Clock
from critical_path.server.errors import RefusalError, bad_request
from critical_path.server.feed import entries as feed
from critical_path.server.stores.postgres import Postgres

_CURSOR = re.compile(r"([0-7][0-9a-f]{15})[0-9a-f]{8}")  # A position, and its check.


class Subject(TypedDict):
    sub: str
    player: str


class Recorded(Subject):
    result: Result


class Removed(Subject):
    day: date


class Due(Subject):
    day: date
    title: str
    body: str
    url: str
    expires_at: datetime


class CompletionRecorded(TypedDict):
    id: UUID
    type: Literal["completion.recorded"]
    timestamp: datetime
    data: Recorded


class CompletionRemoved(TypedDict):
    id: UUID
    type: Literal["completion.removed"]
    timestamp: datetime
    data: Removed


class PlayerErased(TypedDict):
    id: UUID
    type: Literal["player.erased"]
    timestamp: datetime
    data: Subject


class ReminderDue(TypedDict):
    id: UUID
    type: Literal["reminder.due"]
    timestamp: datetime
    data: Due


HostEvent = CompletionRecorded | CompletionRemoved | PlayerErased | ReminderDue


class EventPage(TypedDict):
    events: list[HostEvent]
    next: str


async def page_after(postgres: Postgres, clock: Clock, cursor: str | None, limit: int) -> EventPage:
    after = 0 if cursor is None else _position_in(cursor)
    await feed.place_committed(postgres, clock)
    page = await feed.read(postgres, after, limit, hosts_only=True)
    if cursor is not None:
        if cursor != cursor_at(after, page.cursor_key):
            raise _bad_cursor()
        if after < page.newest_purged:
            message = f"Events after this cursor have passed {feed.KEPT_FOR.days} days, and are gone. Start with none."
            raise RefusalError(410, "cursor_expired", message)
    return {"events": list(map(event_of, page.entries)), "next": cursor_at(page.next, page.cursor_key)}


def event_of(entry: feed.Entry) -> HostEvent:
    data: dict[str, object] = {"sub": entry.sub, "player": entry.player}
    if entry.type == "completion.recorded":
        data["result"] = entry.result
    elif entry.type == "completion.removed":
        data["day"] = entry.day
    elif entry.reminder:
        data |= {"day": entry.day, **entry.reminder}
    return cast(HostEvent, {"id": entry.id, "type": entry.type, "timestamp": entry.happened_at, "data": data})


def cursor_at(position: int, key: UUID) -> str:
    packed = position.to_bytes(8)
    return (packed + hmac.digest(key.bytes, packed, "sha256")[:4]).hex()


def _position_in(cursor: str) -> int:
    if (match := _CURSOR.fullmatch(cursor)) is None:
        raise _bad_cursor()
    return int(match[1], 16)


def _bad_cursor() -> RefusalError:
    return bad_request("after must be the `next` of an earlier page of this feed, or be left out.")
