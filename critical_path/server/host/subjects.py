"""Finding a host's player by `sub`, in an address and in Postgres."""

import re
from urllib.parse import quote, unquote_to_bytes

from starlette.requests import Request
from starlette.routing import Match
from starlette.types import Scope

from critical_path.server.accounts.host_players import LONGEST_SUB, player_with_sub
from critical_path.server.accounts.sessions import Player
from critical_path.server.errors import RefusalError
from critical_path.server.http.api import JsonRoute
from critical_path.server.stores.postgres import Postgres

_PLAYERS = "/api/host/players/"
_RAW_TAIL = re.compile(rb"%s(?P<sub>.+?)(?P<part>/export|/sessions|/reminder|/seen)?\Z" % _PLAYERS.encode())


class SubRoute(JsonRoute):
    """Matches the address as it was sent, since once it is decoded `a%2Fexport` cannot be told from `a/export`."""

    def matches(self, scope: Scope) -> tuple[Match, Scope]:
        before, players, _ = scope["path"].partition(_PLAYERS)
        if not players or (tail := _RAW_TAIL.search(scope["raw_path"])) is None:
            return Match.NONE, {}
        encoded = quote(unquote_to_bytes(tail["sub"]), safe="")
        return super().matches({**scope, "path": before + players + encoded + (tail["part"] or b"").decode()})


def sub_named_by(request: Request) -> str | None:
    """For a request that a SubRoute has matched. None if no user can have that `sub`."""
    try:
        sub = unquote_to_bytes(request.path_params["sub"]).decode()
    except UnicodeDecodeError:
        return None
    return None if "\0" in sub or len(sub) > LONGEST_SUB else sub


async def player_named_by(postgres: Postgres, request: Request) -> Player:
    sub = sub_named_by(request)
    if sub is None or (player := await player_with_sub(postgres, sub)) is None:
        raise no_such_player()
    return player


def no_such_player() -> RefusalError:
    return RefusalError(404, "no_such_player", "No player has that sub.")
