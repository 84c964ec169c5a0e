"""The routes for signing in and out."""

from typing import Annotated

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute

from critical_path.server.accounts import browsers, cookies
from critical_path.server.accounts.handoff import HostUsers
from critical_path.server.accounts.local import LocalAccounts
from critical_path.server.accounts.revocation import Revocation
from critical_path.server.accounts.sessions import Sessions, claimed_player, refuse_other_player, token_hash, token_of
from critical_path.server.clock import Clock
from critical_path.server.config.settings import Settings
from critical_path.server.http.access import ANYONE
from critical_path.server.http.api import Done, Handler, api
from critical_path.server.http.fields import Text
from critical_path.server.stores.postgres import Postgres


class Browser(Struct):
    browser: Text


def routes(
    postgres: Postgres, clock: Clock, settings: Settings, sessions: Sessions, revocation: Revocation, users: HostUsers
) -> list[BaseRoute]:
    async def logout(request: Request) -> Annotated[Response, Done]:
        """Ends the session that the request carries, if there is one, and clears its cookie.

        A host's user is signed out of their other sessions in the same browser too.
        """
        token = token_of(request)
        if player := claimed_player(token):
            refuse_other_player(request, player)
            await revocation.end(await browsers.sessions_beside(postgres, request, token_hash(token)))
        return cookies.signed_out(settings, request)

    async def logout_browser(request: Request, body: Browser) -> Done:
        """Ends a host's user's sessions in one browser, given the `browser` that was sent with their hand-offs."""
        await revocation.end(await browsers.sessions_with_key(postgres, request, body.browser))
        return {}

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
        *api(users.token_holder, {"POST /api/auth/handoff": users.hand_off}),
        *api(ANYONE, {"POST /api/auth/logout": logout, "POST /api/auth/logout-browser": logout_browser}),
        *api(visitors, signing_in),
        *api(owners, changing_secrets),
    ]
