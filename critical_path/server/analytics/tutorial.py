"""Whether a player has seen how to play, which only their analytics events record."""

from critical_path.server.stores.postgres import Postgres

_SEEN = "SELECT true FROM analytics_events WHERE player = $1 AND name = 'critical_path_tutorial_viewed' LIMIT 1"


async def has_seen_tutorial(postgres: Postgres, player: str) -> bool:
    return bool(await postgres.fetchval(_SEEN, player))
