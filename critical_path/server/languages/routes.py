"""`PUT /api/me/language`: the account remembers the player's choice, and the language that they last played in."""

from typing import TypedDict

from msgspec import UNSET, Struct, UnsetType
from starlette.requests import Request
from starlette.routing import BaseRoute

from critical_path.server.accounts.sessions import Sessions
from critical_path.server.errors import SignInNeededError, bad_request
from critical_path.server.http.api import Body, api
from critical_path.server.languages.wording import Languages
from critical_path.server.stores.postgres import Postgres

_SAVE = """
UPDATE players SET chosen_language = CASE WHEN $2 THEN $3 ELSE chosen_language END, shown_language = $4 WHERE id = $1
RETURNING chosen_language AS chosen, claimed_language AS claimed, shown_language AS shown
"""


class LanguageChange(Struct):
    chosen: str | UnsetType | None = UNSET
    shown: str | None = None


class AccountLanguage(TypedDict):
    chosen: str | None
    claimed: str | None
    shown: str | None


def routes(postgres: Postgres, sessions: Sessions, languages: Languages) -> list[BaseRoute]:
    async def save(request: Request, body: Body[LanguageChange]) -> AccountLanguage:
        player = await sessions.signed_in(request)
        change = await body.read()
        chosen = None if change.chosen is UNSET else change.chosen
        for name, tag in (("chosen", chosen), ("shown", change.shown)):
            if tag is not None and tag not in languages:
                raise bad_request(f"{name} must be one of {', '.join(languages)}, or null.")
        row = await postgres.fetchrow(_SAVE, player.id, change.chosen is not UNSET, chosen, change.shown)
        if row is None:
            raise SignInNeededError
        return {"chosen": row["chosen"], "claimed": row["claimed"], "shown": row["shown"]}

    return api({"PUT /api/me/language": save})
