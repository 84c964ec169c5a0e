"""Finding players, for operators. Nothing here reads a credential."""

from collections.abc import Sequence

from critical_path.server.accounts.names import name_key
from critical_path.server.core.postgres import as_json
from critical_path.server.services import Services

_MOST_FOUND = 20
_SEARCH_WITHIN_S = 20

_PLAYERS = "SELECT id, name, host_subject, created_at FROM players"
_EXACT = f"{_PLAYERS} WHERE id = $1 OR host_subject = $1 OR name_key = $2 ORDER BY created_at"
_LIKE = f"""
{_PLAYERS} WHERE strpos(lower(name), lower($1)) > 0 OR strpos(name_key, nullif($2, '')) > 0
ORDER BY length(name), created_at LIMIT {_MOST_FOUND}
"""


async def exact_players(services: Services, text: str) -> list[dict[str, object]]:
    """Those whose ID, host's `sub` or sign-in name this is. An ID wins over a name that copies it."""
    found = as_json(await services.postgres.fetch(_EXACT, text.strip(), name_key(text)))
    return [each for each in found if each["id"] == text.strip()] or found


async def find_players(services: Services, text: str) -> list[dict[str, object]]:
    """The exact matches or, failing that, those whose name contains the text."""
    return await exact_players(services, text) or as_json(
        await services.postgres.fetch(_LIKE, text.strip(), name_key(text), timeout=_SEARCH_WITHIN_S)
    )


async def players_by_id(services: Services, ids: Sequence[str]) -> dict[str, dict[str, object]]:
    rows = as_json(await services.postgres.fetch(f"{_PLAYERS} WHERE id = ANY($1)", ids))
    return {str(row["id"]): row for row in rows}
