"""The feed as a host sees it: events, and the cursors by which it reads them."""

import hmac
import logging
import re
from collections.abc import Iterable
from datetime import date, datetime
from typing import Literal, TypedDict
from uuid import UUID

from critical_path.protocol.outbound import Result
from critical_path.server.clock import Clock
from critical_path.server.errors import RefusalError, bad_request
from critical_path.server.flags import FULL_PRODUCT, Flags
from critical_path.server.results import feed, rules
from critical_path.server.stores.postgres import Postgres

_log = logging.getLogger(__name__)

_CURSOR = re.compile(r"([0-7][0-9a-f]{15})[0-9a-f]{8}")  # A position, and its check.


class Subject(TypedDict):
    sub: str
    player: str


class Recorded(Subject):
    result: Result


class Removed(Subject):
    day: date


class HostEvent(TypedDict):
    id: UUID
    type: Literal["completion.recorded", "completion.removed", "player.erased"]
    timestamp: datetime
    data: Recorded | Removed | Subject


class EventPage(TypedDict):
    events: list[HostEvent]
    next: str


async def page_after(postgres: Postgres, clock: Clock, flags: Flags, cursor: str | None, limit: int) -> EventPage:
    after = 0 if cursor is None else _position_in(cursor)
    await feed.place_committed(postgres, clock)
    page = await feed.read(postgres, after, limit, hosts_only=True)
    if cursor is not None:
        if cursor != cursor_at(after, page.cursor_key):
            raise _bad_cursor()
        if after < page.newest_purged:
            message = f"Events after this cursor have passed {feed.KEPT_FOR.days} days, and are gone. Start with none."
            raise RefusalError(410, "cursor_expired", message)
    return {"events": list(events_of(page.entries, flags).values()), "next": cursor_at(page.next, page.cursor_key)}


def events_of(entries: Iterable[feed.Entry], flags: Flags) -> dict[int, HostEvent]:
    """By position. A damaged entry would fail again, so it is passed over, and holds up no other."""
    events = {}
    for entry in entries:
        try:
            events[entry.position] = _event(entry, flags)
        except Exception:
            _log.exception("An entry of the feed cannot be read", extra={"player": entry.player})
    return events


def _event(entry: feed.Entry, flags: Flags) -> HostEvent:
    assert entry.sub is not None
    data: Recorded | Removed | Subject
    match entry.type:
        case "completion.recorded" as kind:
            data = {"sub": entry.sub, "player": entry.player, "result": _result(entry, flags)}
        case "completion.removed" as kind:
            data = {"sub": entry.sub, "player": entry.player, "day": entry.day}
        case "player.erased" as kind:
            data = {"sub": entry.sub, "player": entry.player}
        case _:
            raise ValueError(f"{entry.type} is not a type of event.")
    return {"id": entry.id, "type": kind, "timestamp": entry.happened_at, "data": data}


def _result(entry: feed.Entry, flags: Flags) -> Result:
    comparison = None
    if entry.elapsed_ms is not None:
        comparison = rules.comparison(entry.elapsed_ms // 1000, entry.percentile(), entry.earlier_s or [])
    return {
        "day": entry.day.isoformat(),
        "puzzle": None,
        "size": entry.size,
        "elapsed_ms": entry.elapsed_ms,
        "moves": entry.moves,
        "hints": entry.hints,
        "reworks": entry.reworks,
        "stars": entry.stars,
        "xp": rules.xp(entry.elapsed_ms) if flags.is_on(FULL_PRODUCT, entry.player) else None,
        "streak": entry.streak,
        "comparison": comparison,
    }


def cursor_at(position: int, key: UUID) -> str:
    packed = position.to_bytes(8)
    return (packed + hmac.digest(key.bytes, packed, "sha256")[:4]).hex()


def _position_in(cursor: str) -> int:
    if (match := _CURSOR.fullmatch(cursor)) is None:
        raise _bad_cursor()
    return int(match[1], 16)


def _bad_cursor() -> RefusalError:
    return bad_request("after must be the `next` of an earlier page of this feed, or be left out.")
