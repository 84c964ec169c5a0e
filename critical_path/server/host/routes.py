"""`/api/host/*`, behind a key of the host's server."""

import hmac
from contextlib import suppress
from typing import Annotated

from msgspec import UNSET, Meta, Struct, UnsetType
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute

from critical_path.server.accounts.sessions import bearer_token
from critical_path.server.clock import Clock
from critical_path.server.config.settings import Settings
from critical_path.server.errors import RefusalError, SignInNeededError
from critical_path.server.flags import Flags
from critical_path.server.host.events import EventPage, page_after
from critical_path.server.host.subjects import SubRoute, no_such_player, player_named_by
from critical_path.server.http.api import Done, Query, api
from critical_path.server.me.overview import Overview, Overviews
from critical_path.server.me.personal_data import Export, PersonalData
from critical_path.server.stores.postgres import Postgres


class PageWanted(Struct):
    after: Annotated[str, Meta(description="the `next` of an earlier page")] | UnsetType = UNSET
    limit: Annotated[int, Meta(ge=1, le=1000)] = 100


def routes(
    postgres: Postgres,
    clock: Clock,
    settings: Settings,
    flags: Flags,
    overviews: Overviews,
    personal_data: PersonalData,
) -> list[BaseRoute]:
    async def read_player(request: Request) -> Overview:
        _check_key(settings, request)
        with suppress(SignInNeededError):  # They were erased just now.
            return await overviews.of(await player_named_by(postgres, request), recover=False)
        raise no_such_player()

    async def export(request: Request) -> Annotated[Response, Export]:
        _check_key(settings, request)
        with suppress(SignInNeededError):  # They were erased just now.
            return await personal_data.export((await player_named_by(postgres, request)).id)
        raise no_such_player()

    async def erase(request: Request) -> Done:
        _check_key(settings, request)
        await personal_data.erase((await player_named_by(postgres, request)).id)
        return {}

    async def read_events(request: Request, query: Query[PageWanted]) -> EventPage:
        _check_key(settings, request)
        wanted = query.read()
        return await page_after(postgres, clock, flags, None if wanted.after is UNSET else wanted.after, wanted.limit)

    return [
        SubRoute("GET /api/host/players/{sub}", read_player),
        SubRoute("GET /api/host/players/{sub}/export", export),
        SubRoute("DELETE /api/host/players/{sub}", erase),
        *api({"GET /api/host/events": read_events}),
    ]


def _check_key(settings: Settings, request: Request) -> None:
    if not settings.host_keys:
        raise RefusalError(404, "not_found", "The host API is off, since CRITICAL_PATH_HOST_KEYS is not set.")
    given = (bearer_token(request) or "").encode("latin-1")
    if not any(hmac.compare_digest(given, key.encode()) for key in settings.host_keys):
        raise RefusalError(401, "bad_host_key", "That is not a host's key.", {"www-authenticate": "Bearer"})
