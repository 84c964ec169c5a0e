"""Level Select, practice stats and ratings. All answer 404 while practice is off."""

from starlette.requests import Request
from starlette.routing import BaseRoute

from critical_path.server.accounts.sessions import signed_in
from critical_path.server.core.errors import RefusalError
from critical_path.server.core.http import api, int_field, read_json
from critical_path.server.practice.catalog import Catalog
from critical_path.server.practice.plays import find_puzzle
from critical_path.server.results import stats
from critical_path.server.services import Services

_PROGRESS = """
SELECT puzzle, coalesce(max(stars), 0) AS stars, bool_or(stars IS NULL) AS started
FROM practice_starts LEFT JOIN practice_completions USING (player, puzzle, play)
WHERE player = $1 GROUP BY puzzle
"""
_FIRST_TRIES = """
SELECT puzzle, elapsed_ms, hints, reworks, stars FROM practice_completions
WHERE player = $1 AND play = 1 ORDER BY completed_at
"""
_RATE = """
INSERT INTO practice_ratings
SELECT player, puzzle, $3, $4 FROM practice_completions WHERE player = $1 AND puzzle = $2 LIMIT 1
ON CONFLICT (player, puzzle) DO UPDATE SET rating = $3, rated_at = $4
RETURNING true
"""


def routes(services: Services) -> list[BaseRoute]:
    return api(
        services,
        {"GET /api/practice": _tracks, "GET /api/practice/stats": _stats, "PUT /api/practice/{puzzle}/rating": _rate},
    )


def _catalog(services: Services) -> Catalog:
    if services.catalog is None:
        raise RefusalError(404, "not_found", "Practice is turned off.")
    return services.catalog


async def _tracks(services: Services, request: Request) -> dict[str, object]:
    catalog = _catalog(services)
    rows = await services.postgres.fetch(_PROGRESS, (await signed_in(services, request)).id)
    progress = {row["puzzle"]: {"stars": row["stars"], "started": row["started"]} for row in rows}
    untouched = {"stars": 0, "started": False}
    return {
        "tracks": [
            {
                "id": track.id,
                "title": track.title,
                "puzzles": [
                    {"id": each.id, "title": each.title, "size": each.board.width, **progress.get(each.id, untouched)}
                    for each in track.puzzles
                ],
            }
            for track in catalog.tracks
        ]
    }


async def _stats(services: Services, request: Request) -> dict[str, object]:
    catalog = _catalog(services)
    rows = await services.postgres.fetch(_FIRST_TRIES, (await signed_in(services, request)).id)
    track_of = {puzzle.id: track.id for track in catalog.tracks for puzzle in track.puzzles}
    solves = [stats.Solve(track_of.get(puzzle, ""), *figures) for puzzle, *figures in rows]
    return stats.summarise(solves, {track.id: track.title for track in catalog.tracks})


async def _rate(services: Services, request: Request) -> dict[str, object]:
    puzzle = find_puzzle(services, request.path_params["puzzle"])
    player = await signed_in(services, request)
    rating = int_field(await read_json(request), "rating", 1, 5)
    if not await services.postgres.fetchval(_RATE, player.id, puzzle.id, rating, services.clock.now()):
        raise RefusalError(409, "not_solved", "Solve the puzzle before rating it.")
    return {"rating": rating}
