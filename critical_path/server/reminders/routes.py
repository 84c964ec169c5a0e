"""The routes behind Settings → Notifications. Each answers with the reminder as it now is."""

from functools import partial

from starlette.requests import Request
from starlette.routing import BaseRoute

from critical_path.server.accounts.sessions import Player, Sessions, token_hash, token_of
from critical_path.server.config.settings import Settings
from critical_path.server.days import Days
from critical_path.server.errors import RefusalError
from critical_path.server.http.api import api
from critical_path.server.reminders import devices, preferences
from critical_path.server.reminders.vapid import load_vapid
from critical_path.server.stores.postgres import Postgres


class ReminderSetup(preferences.Reminder):
    devices: list[str]
    public_key: str


async def read_setup(postgres: Postgres, days: Days, settings: Settings, player: str) -> ReminderSetup:
    return {
        **await preferences.load(postgres, days, player),
        "devices": await devices.endpoints_of(postgres, player),
        "public_key": (await load_vapid(postgres, settings)).public_key,
    }


def routes(postgres: Postgres, days: Days, settings: Settings, sessions: Sessions) -> list[BaseRoute]:
    clock = days.clock
    setup_of = partial(read_setup, postgres, days, settings)

    async def read(player: Player) -> ReminderSetup:
        """The player's reminder, the devices that get it, and the public key that a browser subscribes with."""
        return await setup_of(player.id)

    def refuse_if_left_to_host(player: Player) -> None:
        if not player.local and "reminders" in settings.host_handles:
            raise RefusalError(403, "left_to_host", "Reminders are set in the app that you came from.")

    async def choose(player: Player, body: preferences.Choices) -> ReminderSetup:
        """Replaces the reminder's settings. A field that is left out takes its default."""
        refuse_if_left_to_host(player)
        await preferences.save(postgres, clock, player.id, body)
        return await setup_of(player.id)

    async def change(player: Player, body: preferences.Changes) -> ReminderSetup:
        """Changes only the given settings of the reminder."""
        refuse_if_left_to_host(player)
        await preferences.save(postgres, clock, player.id, body)
        return await setup_of(player.id)

    async def add_device(request: Request, player: Player, body: devices.Subscription) -> ReminderSetup:
        """Adds a browser's push subscription, as `PushSubscription.toJSON()` gives it."""
        refuse_if_left_to_host(player)
        if not player.local and "push" in settings.host_handles:
            raise RefusalError(403, "left_to_host", "The app that you came from delivers your reminder.")
        device = devices.read_device(body, settings)
        await devices.add_device(postgres, clock, player.id, token_hash(token_of(request)), device)
        return await setup_of(player.id)

    async def remove_device(player: Player, body: devices.Endpoint) -> ReminderSetup:
        """Stops the reminder on one device."""
        await devices.remove_device(postgres, player.id, body.endpoint)
        return await setup_of(player.id)

    return api(
        sessions.access,
        {
            "GET /api/reminder": read,
            "PUT /api/reminder": choose,
            "PATCH /api/reminder": change,
            "POST /api/reminder/devices": add_device,
            "DELETE /api/reminder/devices": remove_device,
        },
    )
