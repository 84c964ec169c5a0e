"""The routes behind Settings → Notifications. Each answers with the reminder as it now is."""

from starlette.requests import Request
from starlette.routing import BaseRoute

from critical_path.server.accounts.sessions import Player, Sessions, token_hash, token_of
from critical_path.server.clock import Clock
from critical_path.server.config.settings import Settings
from critical_path.server.errors import RefusalError
from critical_path.server.http.api import Body, api
from critical_path.server.reminders import devices, preferences
from critical_path.server.reminders.vapid import load_vapid
from critical_path.server.stores.postgres import Postgres


class ReminderSetup(preferences.Reminder):
    devices: list[str]
    public_key: str


def routes(postgres: Postgres, clock: Clock, settings: Settings, sessions: Sessions) -> list[BaseRoute]:
    async def setup_of(player: str) -> ReminderSetup:
        return {
            **await preferences.load(postgres, player),
            "devices": await devices.endpoints_of(postgres, player),
            "public_key": (await load_vapid(postgres, settings)).public_key,
        }

    async def read(request: Request) -> ReminderSetup:
        player = await sessions.signed_in(request)
        return await setup_of(player.id)

    async def player_to_remind(request: Request) -> Player:
        player = await sessions.signed_in(request)
        if not player.local and "reminders" in settings.host_handles:
            raise RefusalError(403, "left_to_host", "Reminders are set in the app that you came from.")
        return player

    async def choose(request: Request, body: Body[preferences.Choices]) -> ReminderSetup:
        player = await player_to_remind(request)
        await preferences.save(postgres, clock, player.id, await body.read())
        return await setup_of(player.id)

    async def change(request: Request, body: Body[preferences.Changes]) -> ReminderSetup:
        player = await player_to_remind(request)
        await preferences.save(postgres, clock, player.id, await body.read())
        return await setup_of(player.id)

    async def add_device(request: Request, body: Body[devices.Subscription]) -> ReminderSetup:
        player = await player_to_remind(request)
        device = devices.read_device(await body.read(), settings)
        await devices.add_device(postgres, clock, player.id, token_hash(token_of(request)), device)
        return await setup_of(player.id)

    async def remove_device(request: Request, body: Body[devices.Endpoint]) -> ReminderSetup:
        player = await sessions.signed_in(request)
        await devices.remove_device(postgres, player.id, (await body.read()).endpoint)
        return await setup_of(player.id)

    return api(
        {
            "GET /api/reminder": read,
            "PUT /api/reminder": choose,
            "PATCH /api/reminder": change,
            "POST /api/reminder/devices": add_device,
            "DELETE /api/reminder/devices": remove_device,
        }
    )
