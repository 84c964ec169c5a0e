"""The routes for signing in and out, and for a player's own data."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute

from critical_path.server.accounts import cookies, revocation, sessions
from critical_path.server.accounts.handoff import hand_off
from critical_path.server.accounts.local import LocalAccounts
from critical_path.server.core.http import api, json_response
from critical_path.server.me import personal_data
from critical_path.server.reminders.devices import remove_devices
from critical_path.server.services import Services


def routes(services: Services) -> list[BaseRoute]:
    return api(
        services,
        {
            "POST /api/auth/handoff": hand_off,
            "POST /api/auth/logout": _logout,
            "POST /api/auth/logout-everywhere": _logout_everywhere,
            "GET /api/me/export": _export,
            "DELETE /api/me": _erase,
        },
    ) + api(
        LocalAccounts(services),
        {
            "POST /api/auth/register": LocalAccounts.register,
            "POST /api/auth/login": LocalAccounts.login,
            "POST /api/auth/recover": LocalAccounts.recover,
            "POST /api/auth/password": LocalAccounts.change_password,
            "POST /api/auth/recovery-code": LocalAccounts.replace_recovery_code,
        },
    )


async def _logout(services: Services, request: Request) -> Response:
    token = sessions.token_of(request)
    if player := sessions.claimed_player(token):
        await revocation.end_session(services, player, sessions.token_hash(token))
    return cookies.signed_out(services, request)


async def _logout_everywhere(services: Services, request: Request) -> Response:
    player = await sessions.signed_in(services, request)
    async with revocation.ending_sessions(services, player.id) as connection:
        await remove_devices(connection, player.id)
    return cookies.signed_out(services, request)


async def _export(services: Services, request: Request) -> Response:
    player = await sessions.signed_in(services, request)
    download = {"content-disposition": 'attachment; filename="critical-path-export.json"'}
    return json_response(await personal_data.export(services, player.id), headers=download)


async def _erase(services: Services, request: Request) -> Response:
    await personal_data.erase(services, (await sessions.signed_in(services, request)).id)
    return cookies.signed_out(services, request, forget_device=True)
