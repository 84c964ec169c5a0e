"""`PUT /api/me/language`: the account remembers the player's choice, and the language that they last played in."""

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import asdict
from starlette.routing import BaseRoute

from critical_path.server.accounts.players import AccountLanguage, save_languages
from critical_path.server.accounts.sessions import Player, Sessions
from critical_path.server.errors import bad_request
from critical_path.server.http.api import api
from critical_path.server.languages.wording import Languages
from critical_path.server.stores.postgres import Postgres


class LanguageChange(Struct):
    chosen: str | UnsetType | None = UNSET
    shown: str | UnsetType | None = UNSET


def routes(postgres: Postgres, sessions: Sessions, languages: Languages) -> list[BaseRoute]:
    async def save(player: Player, body: LanguageChange) -> AccountLanguage:
        """Saves the language that the player chose in Settings, and the one that their last page was shown in.

        A field that is left out stays as it is, and null clears it.
        """
        changes = {name: tag for name, tag in asdict(body).items() if tag is not UNSET}
        for name, tag in changes.items():
            if tag is not None and tag not in languages:
                raise bad_request(f"{name} must be one of {', '.join(languages)}, or null.")
        return await save_languages(postgres, player.id, changes)

    return api(sessions.access, {"PUT /api/me/language": save})
