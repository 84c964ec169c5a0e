"""A player's practice, for their export."""

from critical_path.server.core.postgres import as_json
from critical_path.server.services import Services


async def export(services: Services, player: str) -> dict[str, object]:
    fetch = services.postgres.fetch
    return {
        table: as_json(await fetch(f"SELECT * FROM {table} WHERE player = $1 ORDER BY puzzle", player))
        for table in ("practice_starts", "practice_completions", "practice_ratings")
    }
