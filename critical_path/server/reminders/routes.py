"""The routes behind Settings → Notifications. Each answers with the reminder as it now stands."""

from collections.abc import Awaitable, Callable, Mapping
from functools import partial

from asyncpg import ForeignKeyViolationError
from starlette.requests import Request
from starlette.routing import BaseRoute

from critical_path.server.accounts.sessions import sign_in_needed, signed_in
from critical_path.server.core.http import api, read_json, text_field
from critical_path.server.reminders import devices, preferences
from critical_path.server.reminders.vapid import load_vapid
from critical_path.server.services import Services

_Change = Callable[[Services, str, Mapping[str, object]], Awaitable[None]]


def routes(services: Services) -> list[BaseRoute]:
    return api(
        services,
        {
            "GET /api/reminder": partial(_answer, None),
            "PUT /api/reminder": partial(_answer, _choose),
            "POST /api/reminder/devices": partial(_answer, _add_device),
            "DELETE /api/reminder/devices": partial(_answer, _remove_device),
        },
    )


async def _answer(change: _Change | None, services: Services, request: Request) -> dict[str, object]:
    player = (await signed_in(services, request)).id
    if change:
        try:
            await change(services, player, await read_json(request))
        except ForeignKeyViolationError:
            raise sign_in_needed() from None  # The player has just been erased.
    return await preferences.load(services, player) | {
        "devices": await devices.endpoints_of(services, player),
        "public_key": (await load_vapid(services)).public_key,
    }


async def _choose(services: Services, player: str, body: Mapping[str, object]) -> None:
    await preferences.save(services, player, *preferences.read_choices(body))


async def _add_device(services: Services, player: str, body: Mapping[str, object]) -> None:
    await devices.add_device(services, player, devices.read_device(body, services.settings))


async def _remove_device(services: Services, player: str, body: Mapping[str, object]) -> None:
    await devices.remove_device(services, player, text_field(body, "endpoint"))
