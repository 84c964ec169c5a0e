"""`PUT /api/me/language`: the account remembers the player's choice, and the language that they last played in."""

from typing import TypedDict

from msgspec import UNSET, Struct, UnsetType
from starlette.routing import BaseRoute

from critical_path.server.accounts.sessions import Player, Sessions
from critical_path.server.errors import SignInNeededError, bad_request
from critical_path.server.http.api import api
from critical_path.server.languages.wording import Languages
from critical_path.server.stores.postgres import Postgres

_SAVE = """
UPDATE players SET chosen_language = CASE WHEN $2 THEN $3 ELSE chosen_language END,
                   shown_language = CASE WHEN $4 THEN $5 ELSE shown_language END
WHERE id = $1
RETURNING chosen_language AS chosen, claimed_language AS claimed, shown_language AS shown
"""


class LanguageChange(Struct):
    chosen: str | UnsetType | None = UNSET
    shown: str | UnsetType | None = UNSET


class AccountLanguage(TypedDict):
    chosen: str | None
    claimed: str | None
    shown: str | None


def routes(postgres: Postgres, sessions: Sessions, languages: Languages) -> list[BaseRoute]:
    async def save(player: Player, body: LanguageChange) -> AccountLanguage:
        """Saves the language that the player chose in Settings, and the one that their last page was shown in.

        A field that is left out stays as it is, and null clears it.
        """
        values: list[object] = []
        for name, tag in (("chosen", body.chosen), ("shown", body.shown)):
            if isinstance(tag, str) and tag not in languages:
                raise bad_request(f"{name} must be one of {', '.join(languages)}, or null.")
            values += (False, None) if tag is UNSET else (True, tag)
        row = await postgres.fetchrow(_SAVE, player.id, *values)
        if row is None:
            raise SignInNeededError
        return {"chosen": row["chosen"], "claimed": row["claimed"], "shown": row["shown"]}

    return api(sessions.access, {"PUT /api/me/language": save})
