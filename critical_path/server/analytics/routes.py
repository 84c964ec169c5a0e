"""`POST /api/events`: the events that a device has been keeping."""

from datetime import datetime, timedelta
from functools import partial
from uuid import UUID

from asyncpg import ForeignKeyViolationError
from starlette.requests import Request
from starlette.routing import BaseRoute

from critical_path.server.accounts.sessions import sign_in_needed, signed_in
from critical_path.server.analytics.events import KEPT_FOR, Event, keep
from critical_path.server.analytics.schema import COMPLETED, SchemaError, checked_properties, read_day
from critical_path.server.core.clock import start_of
from critical_path.server.core.http import api, bad_request, int_field, read_json
from critical_path.server.core.rate_limit import RateLimit
from critical_path.server.services import Services

_BATCH = 100
_A_PLAYER, _PERIOD_S = 1000, 600
_LATEST_MS = 2**46  # Past the year 4000, and well within what a timedelta holds.


def routes(services: Services) -> list[BaseRoute]:
    return api(services, {"POST /api/events": partial(_receive, RateLimit(services.clock, _A_PLAYER, _PERIOD_S))})


async def _receive(allowance: RateLimit, services: Services, request: Request) -> dict[str, object]:
    """A bad event is named and dropped. To refuse its batch would block the device's queue for good."""
    player = await signed_in(services, request)
    fields = await read_json(request)
    sent = fields.get("events")
    if not isinstance(sent, list) or len(sent) > _BATCH:
        raise bad_request(f"events must be an array of at most {_BATCH}.")
    allowance.spend("events", player.id, len(sent))
    now = services.clock.now()
    device_ms = int_field(fields, "sent_at", 0, _LATEST_MS) if "sent_at" in fields else round(now.timestamp() * 1000)
    events, rejected = [], []
    for index, each in enumerate(sent):
        try:
            events.append(_read_event(each, player.id, now, device_ms))
        except SchemaError as error:
            rejected.append({"index": index, "message": str(error)})
    try:
        await keep(services, events)
    except ForeignKeyViolationError:
        raise sign_in_needed() from None
    return {"accepted": len(events), "rejected": rejected}


def _read_event(fields: object, player: str, now: datetime, device_ms: int) -> Event:
    if not isinstance(fields, dict):
        raise SchemaError("An event must be an object.")
    if fields.get("name") == COMPLETED:
        raise SchemaError(f"Only the server fires {COMPLETED}.")
    properties = checked_properties(fields.get("name"), fields.get("properties"))
    happened_at = now - _age(fields.get("at"), device_ms)
    day = read_day(properties.get("puzzle_date")) or happened_at.date()
    if not now.date() - KEPT_FOR <= day <= now.date():
        raise SchemaError(f"The event's day must be one of the last {KEPT_FOR.days}.")
    return Event(_uuid(fields.get("id")), player, day, fields["name"], max(happened_at, start_of(day)), properties)


def _age(at_ms: object, device_ms: int) -> timedelta:
    """Both readings are the device's, so it does not matter how wrong its clock is."""
    if type(at_ms) is not int or not 0 <= at_ms <= _LATEST_MS:
        raise SchemaError("at must be a time in whole milliseconds since 1970.")
    return min(timedelta(milliseconds=max(0, device_ms - at_ms)), 2 * KEPT_FOR)


def _uuid(value: object) -> UUID:
    try:
        return UUID(value if isinstance(value, str) else "")
    except ValueError:
        raise SchemaError("id must be a UUID.") from None
