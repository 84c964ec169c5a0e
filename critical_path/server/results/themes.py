"""The theme that a player has chosen."""

from collections.abc import Sequence

from critical_path.server.errors import RefusalError, bad_request
from critical_path.server.results.history import History
from critical_path.server.results.rules import THEME_UNLOCKS
from critical_path.server.stores.postgres import Postgres


async def chosen_theme(postgres: Postgres, player: str) -> str:
    return (await chosen_themes(postgres, [player]))[player]


async def chosen_themes(postgres: Postgres, players: Sequence[str]) -> dict[str, str]:
    rows = await postgres.fetch("SELECT player, theme FROM chosen_themes WHERE player = ANY($1)", players)
    return dict.fromkeys(players, "default") | {row["player"]: row["theme"] for row in rows}


async def choose_theme(postgres: Postgres, player: str, history: History, theme: str) -> None:
    if theme not in THEME_UNLOCKS:
        raise bad_request(f"theme must be one of {', '.join(THEME_UNLOCKS)}.")
    if theme not in history.themes():
        raise RefusalError(403, "theme_locked", f"{theme.title()} unlocks with a {THEME_UNLOCKS[theme]}-day streak.")
    await postgres.execute(
        "INSERT INTO chosen_themes VALUES ($1, $2) ON CONFLICT (player) DO UPDATE SET theme = $2", player, theme
    )
