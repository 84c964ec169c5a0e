"""A user's reminder, as the host's server reads and sets it."""

from contextlib import suppress

from starlette.requests import Request
from starlette.routing import BaseRoute

from critical_path.server.config.settings import Settings
from critical_path.server.days import Days
from critical_path.server.errors import RefusalError, SignInNeededError
from critical_path.server.host.routes import host_access
from critical_path.server.host.subjects import SubRoute, no_such_player, player_named_by
from critical_path.server.reminders import preferences
from critical_path.server.reminders.routes import ReminderSetup, read_setup
from critical_path.server.stores.postgres import Postgres


def routes(postgres: Postgres, days: Days, settings: Settings) -> list[BaseRoute]:
    async def read(request: Request) -> ReminderSetup:
        """A user's reminder, as their own `/api/reminder` gives it."""
        with suppress(SignInNeededError):  # They were erased just now.
            return await read_setup(postgres, days, settings, (await player_named_by(postgres, request)).id)
        raise no_such_player()

    async def choose(request: Request, body: preferences.Choices) -> ReminderSetup:
        """Replaces a user's reminder. A field that is left out takes its default."""
        if "reminders" in settings.host_handles and "push" not in settings.host_handles:
            message = "The game sends no reminder to a host's players. Add push to CRITICAL_PATH_HOST_HANDLES."
            raise RefusalError(403, "left_to_host", message)
        with suppress(SignInNeededError):  # They were erased just now.
            player = await player_named_by(postgres, request)
            await preferences.save(postgres, days.clock, player.id, body)
            return await read_setup(postgres, days, settings, player.id)
        raise no_such_player()

    host = host_access(settings)
    return [
        SubRoute(host, "GET /api/host/players/{sub}/reminder", read),
        SubRoute(host, "PUT /api/host/players/{sub}/reminder", choose),
    ]
