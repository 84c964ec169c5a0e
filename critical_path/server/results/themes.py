"""The theme that a player has chosen."""

from collections.abc import Sequence

from critical_path.server.errors import RefusalError, bad_request
from critical_path.server.results.history import History
from critical_path.server.results.rules import THEME_UNLOCKS
from critical_path.server.stores.postgres import Postgres

CHOSEN = "coalesce((SELECT theme FROM chosen_themes WHERE player = $1), 'default') AS theme"


async def chosen_theme(postgres: Postgres, player: str) -> str:
    theme: str = await postgres.fetchval(f"SELECT {CHOSEN}", player)
    return theme


async def chosen_themes(postgres: Postgres, players: Sequence[str]) -> dict[str, str]:
    """Leaves out players who have been erased."""
    sql = "SELECT id, coalesce(theme, 'default') FROM players LEFT JOIN chosen_themes ON player = id WHERE id = ANY($1)"
    return {row[0]: row[1] for row in await postgres.fetch(sql, players)}


async def choose_theme(postgres: Postgres, player: str, history: History, theme: str) -> None:
    if theme not in THEME_UNLOCKS:
        raise bad_request(f"theme must be one of {', '.join(THEME_UNLOCKS)}.")
    if theme not in history.themes():
        raise RefusalError(403, "theme_locked", f"{theme.title()} unlocks with a {THEME_UNLOCKS[theme]}-day streak.")
    await postgres.execute(
        "INSERT INTO chosen_themes VALUES ($1, $2) ON CONFLICT (player) DO UPDATE SET theme = $2", player, theme
    )
