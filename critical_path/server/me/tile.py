"""`POST /api/tile`: all that the host's tile needs in order to be seen, in one request."""

from contextlib import suppress
from typing import Annotated

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute

from critical_path.server.accounts import cookies
from critical_path.server.accounts.calendars import save_zone
from critical_path.server.accounts.cookies import SignedIn
from critical_path.server.accounts.handoff import Claims, HandOff, HostUsers
from critical_path.server.accounts.sessions import Player
from critical_path.server.config.settings import Settings
from critical_path.server.days import Days, zone_names
from critical_path.server.errors import SignInNeededError
from critical_path.server.http.addresses import address_of
from critical_path.server.http.api import api
from critical_path.server.http.fields import Text
from critical_path.server.me.overview import Overview, Overviews
from critical_path.server.play.standing import Standings
from critical_path.server.stores.postgres import Postgres


class TileVisit(HandOff):
    """`session` is the token that this user's last visit was given, and `time_zone` is the device's.

    `seen` says that the user has just opened the host's page, or come back to it. A hold-out measures that.
    """

    session: Text | None = None
    time_zone: Text | None = None
    seen: bool = False


class TileAnswer(SignedIn):
    me: Overview


def routes(
    postgres: Postgres, days: Days, settings: Settings, standings: Standings, users: HostUsers, overviews: Overviews
) -> list[BaseRoute]:
    async def session_for(request: Request, claims: Claims, body: TileVisit) -> tuple[str, Player]:
        token = body.session or ""
        with suppress(SignInNeededError):
            standing = await standings.of_session(token, address_of(request.scope))
            if standing.sub == claims.sub:  # The host's token says who the user is, whatever the page has kept.
                return token, standing
        signed_in = await users.sign_in(request, claims, body, body.time_zone)
        return signed_in["token"], signed_in["player"]

    async def visit(request: Request, claims: Claims, body: TileVisit) -> Annotated[Response, TileAnswer]:
        """For the tile and its frame: a hand-off, unless `session` is still this user's, and then `/api/me`.

        Everything is in the body, which may be sent as `text/plain`, so that a browser sends no preflight request.
        """
        token, player = await session_for(request, claims, body)
        zone = body.time_zone
        me = await overviews.of(player, seen=body.seen)
        if zone and zone in zone_names() and zone != (me["time_zone"] or "UTC") and not me["time_zone_from_host"]:
            await save_zone(postgres, days, player.id, zone)
            me = await overviews.of(player.shown())  # Their standing is read again, in the new zone.
        return cookies.signed_in_as(settings, request, TileAnswer(token=token, player=player.shown(), me=me))

    return api(users.token_holder, {"POST /api/tile": visit})
