"""The routes for signing in and out."""

from functools import partial
from typing import Annotated

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute

from critical_path.server.accounts import cookies
from critical_path.server.accounts.handoff import hand_off, token_holder
from critical_path.server.accounts.local import LocalAccounts
from critical_path.server.accounts.revocation import Revocation
from critical_path.server.accounts.sessions import Sessions, claimed_player, refuse_other_player, token_hash, token_of
from critical_path.server.clock import Clock
from critical_path.server.config.settings import Settings
from critical_path.server.http.access import ANYONE
from critical_path.server.http.api import Done, Handler, api
from critical_path.server.stores.postgres import Postgres


def routes(
    postgres: Postgres, clock: Clock, settings: Settings, sessions: Sessions, revocation: Revocation
) -> list[BaseRoute]:
    async def logout(request: Request) -> Annotated[Response, Done]:
        """Ends the session that the request carries, if there is one, and clears its cookie."""
        token = token_of(request)
        if player := claimed_player(token):
            refuse_other_player(request, player)
            await revocation.end_one(player, token_hash(token))
        return cookies.signed_out(settings, request)

    local = LocalAccounts(postgres, clock, settings, sessions, revocation)
    visitors, owners = ANYONE, sessions.access
    if not settings.local_accounts:
        refusal = (403, "local_accounts_off", "This server has no accounts of its own. Use your app.")
        visitors, owners = visitors.turned_off(*refusal), owners.turned_off(*refusal)
    signing_in: dict[str, Handler] = {
        "POST /api/auth/register": local.register,
        "POST /api/auth/login": local.login,
        "POST /api/auth/recover": local.recover,
    }
    changing_secrets: dict[str, Handler] = {
        "POST /api/auth/password": local.change_password,
        "POST /api/auth/recovery-code": local.replace_recovery_code,
        "POST /api/auth/recovery-code/offered": local.note_code_offered,
    }
    return [
        *api(token_holder(clock, settings), {"POST /api/auth/handoff": partial(hand_off, postgres, clock, settings)}),
        *api(ANYONE, {"POST /api/auth/logout": logout}),
        *api(visitors, signing_in),
        *api(owners, changing_secrets),
    ]
