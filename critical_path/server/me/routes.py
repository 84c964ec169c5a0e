"""The routes that reach across features for the signed-in player."""

from typing import Annotated

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute

from critical_path.server.accounts import cookies
from critical_path.server.accounts.revocation import Revocation
from critical_path.server.accounts.sessions import Player, Sessions
from critical_path.server.config.settings import Settings
from critical_path.server.errors import RefusalError
from critical_path.server.http.api import Done, api
from critical_path.server.me.overview import Overview, Overviews
from critical_path.server.me.personal_data import Export, PersonalData


def routes(
    settings: Settings,
    sessions: Sessions,
    revocation: Revocation,
    overviews: Overviews,
    personal_data: PersonalData,
) -> list[BaseRoute]:
    async def me(player: Player) -> Overview:
        """The player's day at a glance: its state and result, their streak, XP, themes and language."""
        return await overviews.of(player)

    async def export(player: Player) -> Annotated[Response, Export]:
        """Downloads everything that is kept about the player."""
        return await personal_data.export(player.id)

    async def erase(request: Request, player: Player) -> Annotated[Response, Done]:
        """Erases the player and all that is kept about them. It cannot be undone."""
        if "erasure" in settings.host_handles and not player.local:
            raise RefusalError(403, "left_to_host", "This account is erased from the app that you came from.")
        await personal_data.erase(player.id)
        return cookies.signed_out(settings, request, forget_device=True)

    async def logout_everywhere(request: Request, player: Player) -> Annotated[Response, Done]:
        """Ends all of the player's sessions, closes their sockets, and stops reminders on every device."""
        await revocation.end_all(player.id)
        return cookies.signed_out(settings, request)

    return [
        # The query that checks the session reads the player's standing too.
        *api(sessions.access_by(overviews.day_status.standings.of_session), {"GET /api/me": me}),
        *api(
            sessions.access,
            {
                "GET /api/me/export": export,
                "DELETE /api/me": erase,
                "POST /api/auth/logout-everywhere": logout_everywhere,
            },
        ),
    ]
