"""`POST /api/events`: the events that a device has been keeping."""

from datetime import timedelta
from typing import Annotated, Any, TypedDict
from uuid import UUID

from msgspec import UNSET, Meta, Struct, UnsetType
from starlette.routing import BaseRoute

from critical_path.server.accounts.sessions import Caller, Sessions
from critical_path.server.analytics.events import KEPT_FOR, Event
from critical_path.server.analytics.intake import Intake
from critical_path.server.analytics.schema import COMPLETED, checked_properties
from critical_path.server.days import Calendar, Days, date_in
from critical_path.server.errors import RefusalError, bad_request
from critical_path.server.http.api import api
from critical_path.server.http.fields import checked_day, read_fields
from critical_path.server.rate_limit import RateLimit
from critical_path.server.stores.postgres import Postgres

_BATCH = 100
_A_PLAYER, _PERIOD_S = 1000, 600
_LATEST_MS = 2**46  # Past the year 4000, and well within what a timedelta holds.

_EpochMs = Annotated[int, Meta(ge=0, le=_LATEST_MS, description="Milliseconds since 1970, by the device's clock.")]


class SentEvent(Struct):
    id: UUID
    name: str
    at: _EpochMs
    properties: dict[str, Any]


class Batch(Struct):
    """Each of `events` is read by itself as a SentEvent. To refuse a batch would block the device's queue for good."""

    events: Annotated[list[Any], Meta(max_length=_BATCH)]
    sent_at: _EpochMs | UnsetType = UNSET


class Rejection(TypedDict):
    index: int
    message: str


class Received(TypedDict):
    accepted: int
    rejected: list[Rejection]


def routes(postgres: Postgres, days: Days, sessions: Sessions) -> list[BaseRoute]:
    clock = days.clock
    limit = RateLimit(clock, _A_PLAYER, _PERIOD_S)
    intake = Intake(postgres, clock)

    async def receive(player: Caller, body: Batch) -> Received:
        """Takes analytics events, each `{id, name, at, properties}`. An `id` is a UUID, and is kept only once.

        A bad event is listed in `rejected`, and the others are still kept.
        """
        limit.spend("events", player.id, len(body.events))
        calendar = player.calendar
        now = calendar.now
        sent_at_ms = round(now.timestamp() * 1000) if body.sent_at is UNSET else body.sent_at
        events, rejected = [], []
        for index, fields in enumerate(body.events):
            try:
                event = _read_event(fields, player.id, days, calendar, sent_at_ms)
                if not now.date() - KEPT_FOR <= event.day <= days.newest():
                    raise bad_request(f"The event's day must be one of the last {KEPT_FOR.days}.")
                events.append(event)
            except RefusalError as refusal:
                rejected.append(Rejection(index=index, message=str(refusal)))
        await intake.keep(player.id, events)
        return {"accepted": len(events), "rejected": rejected}

    return api(sessions.access, {"POST /api/events": receive})


def _read_event(fields: object, player: str, days: Days, calendar: Calendar, sent_at_ms: int) -> Event:
    sent = read_fields(fields, SentEvent)
    if sent.name == COMPLETED:
        raise bad_request(f"Only the server fires {COMPLETED}.")
    properties = checked_properties(sent.name, sent.properties)
    # Both readings are the device's, so it does not matter how wrong its clock is.
    age = timedelta(milliseconds=max(0, sent_at_ms - sent.at))
    happened_at = calendar.now - min(age, 2 * KEPT_FOR)
    named = properties.get("puzzle_date")
    day = date_in(calendar.zone, happened_at) if named is None else checked_day("puzzle_date", named)
    return Event(sent.id, player, day, sent.name, max(happened_at, days.opens_at(day)), properties)
