"""A player's completions and theme, for their export."""

from critical_path.engine.events import unpack_log
from critical_path.server.core.postgres import as_json
from critical_path.server.results.themes import chosen_theme
from critical_path.server.services import Services

_COMPLETIONS = """
SELECT day, size, route, completed_at, elapsed_ms, moves, hints, reworks, stars, ranked, digest, log
FROM completions WHERE player = $1 ORDER BY day
"""


async def export(services: Services, player: str) -> dict[str, object]:
    rows = await services.postgres.fetch(_COMPLETIONS, player)
    completions = [
        plain | {"log": row["log"] and list(unpack_log(row["log"]))}
        for row, plain in zip(rows, as_json(rows), strict=True)
    ]
    return {"completions": completions, "theme": await chosen_theme(services, player)}
