"""The routes that reach across features for the signed-in player."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute

from critical_path.server.accounts import cookies
from critical_path.server.accounts.revocation import Revocation
from critical_path.server.accounts.sessions import Sessions
from critical_path.server.core.clock import Clock
from critical_path.server.core.http import api, json_response
from critical_path.server.core.postgres import Postgres
from critical_path.server.core.settings import Settings
from critical_path.server.me.overview import Overview, overview
from critical_path.server.me.personal_data import PersonalData
from critical_path.server.play.day_status import DayStatus
from critical_path.server.reminders.devices import remove_devices

_AS_DOWNLOAD = {"content-disposition": 'attachment; filename="critical-path-export.json"'}


def routes(
    postgres: Postgres,
    clock: Clock,
    settings: Settings,
    sessions: Sessions,
    revocation: Revocation,
    day_status: DayStatus,
    personal_data: PersonalData,
) -> list[BaseRoute]:
    async def me(request: Request) -> Overview:
        return await overview(postgres, clock, day_status, await sessions.signed_in(request))

    async def export(request: Request) -> Response:
        player = await sessions.signed_in(request)
        return json_response(await personal_data.export(player.id), headers=_AS_DOWNLOAD)

    async def erase(request: Request) -> Response:
        player = await sessions.signed_in(request)
        await personal_data.erase(player.id)
        return cookies.signed_out(settings, request, forget_device=True)

    async def logout_everywhere(request: Request) -> Response:
        player = await sessions.signed_in(request)
        async with revocation.ending_all(player.id) as connection:
            await remove_devices(connection, player.id)
        return cookies.signed_out(settings, request)

    return api(
        {
            "GET /api/me": me,
            "GET /api/me/export": export,
            "DELETE /api/me": erase,
            "POST /api/auth/logout-everywhere": logout_everywhere,
        }
    )
