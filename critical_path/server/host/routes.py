"""`/api/host/*`, behind a key of the host's server."""

import hmac
from contextlib import suppress
from typing import Annotated

from msgspec import UNSET, Meta, Struct, UnsetType
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute

from critical_path.server.accounts.handoff import HostUsers
from critical_path.server.accounts.host_players import LONGEST_SUB
from critical_path.server.accounts.revocation import Revocation
from critical_path.server.accounts.sessions import bearer_token
from critical_path.server.clock import Clock
from critical_path.server.config.settings import Settings
from critical_path.server.errors import RefusalError, SignInNeededError, bad_request
from critical_path.server.host.events import EventPage, page_after
from critical_path.server.host.subjects import SubRoute, no_such_player, player_named_by, sub_named_by
from critical_path.server.http.access import Access
from critical_path.server.http.api import Done, api
from critical_path.server.me.overview import Overview, Overviews
from critical_path.server.me.personal_data import Export, PersonalData
from critical_path.server.stores.postgres import Postgres


class PageWanted(Struct):
    after: Annotated[str, Meta(description="The `next` of an earlier page.")] | UnsetType = UNSET
    limit: Annotated[int, Meta(ge=1, le=1000)] = 100


def routes(
    postgres: Postgres,
    clock: Clock,
    settings: Settings,
    overviews: Overviews,
    personal_data: PersonalData,
    revocation: Revocation,
    users: HostUsers,
) -> list[BaseRoute]:
    async def read_player(request: Request) -> Overview:
        """A user's day, streak and XP, as their own `/api/me` gives them. 404 `no_such_player` for an unknown `sub`."""
        with suppress(SignInNeededError):  # They were erased just now.
            return await overviews.of(await player_named_by(postgres, request), recover=False)
        raise no_such_player()

    async def note_seen(request: Request) -> Overview:
        """Says that a user opened the host's product today, which a hold-out measures. It makes the player if need be.

        Call it for every user, whether or not they are offered the game. It answers as reading the player does.
        """
        if (sub := sub_named_by(request)) is None:
            raise bad_request(f"A sub is UTF-8 text of 1 to {LONGEST_SUB} characters, with no NUL.")
        with suppress(SignInNeededError):  # They were erased just now.
            if player := await users.meet(sub):
                return await overviews.of(player, recover=False, seen=True)
        raise no_such_player()

    async def export(request: Request) -> Annotated[Response, Export]:
        """Downloads everything that is kept about a user."""
        with suppress(SignInNeededError):  # They were erased just now.
            return await personal_data.export((await player_named_by(postgres, request)).id)
        raise no_such_player()

    async def erase(request: Request) -> Done:
        """Erases a user's player and all that is kept about them. It cannot be undone."""
        await personal_data.erase((await player_named_by(postgres, request)).id)
        return {}

    async def end_sessions(request: Request) -> Done:
        """Signs a user out of the game on every device, and closes their sockets."""
        await revocation.end_all((await player_named_by(postgres, request)).id)
        return {}

    async def read_events(query: PageWanted) -> EventPage:
        """Reads the feed of events, oldest first. To go on, pass a page's `next` as `after`.

        410 `cursor_expired` when events after that cursor have been purged.
        """
        return await page_after(postgres, clock, None if query.after is UNSET else query.after, query.limit)

    host = host_access(settings)
    return [
        SubRoute(host, "GET /api/host/players/{sub}", read_player),
        SubRoute(host, "POST /api/host/players/{sub}/seen", note_seen),
        SubRoute(host, "GET /api/host/players/{sub}/export", export),
        SubRoute(host, "DELETE /api/host/players/{sub}", erase),
        SubRoute(host, "DELETE /api/host/players/{sub}/sessions", end_sessions),
        *api(host, {"GET /api/host/events": read_events}),
    ]


def host_access(settings: Settings) -> Access:
    async def check(request: Request) -> None:
        given = (bearer_token(request) or "").encode("latin-1")
        if not any(hmac.compare_digest(given, key.encode()) for key in settings.host_keys):
            raise RefusalError(401, "bad_host_key", "That is not a host's key.", {"www-authenticate": "Bearer"})

    scheme = {"type": "http", "scheme": "bearer", "description": "One of CRITICAL_PATH_HOST_KEYS."}
    access = Access("the host's server", check, security_schemes={"hostKey": scheme})
    if not settings.host_keys:
        return access.turned_off(404, "not_found", "The host API is off, since CRITICAL_PATH_HOST_KEYS is not set.")
    return access
