"""Level Select, practice stats and ratings. All answer 404 while practice is off."""

from typing import Annotated, TypedDict

from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.routing import BaseRoute

from critical_path.server.accounts.sessions import Sessions
from critical_path.server.clock import Clock
from critical_path.server.errors import RefusalError
from critical_path.server.http.api import Body, api
from critical_path.server.practice.catalog import Catalog, Track
from critical_path.server.practice.plays import PLAYED_MS, Practice
from critical_path.server.results import stats
from critical_path.server.stores.postgres import Postgres

_PROGRESS = """
SELECT puzzle, coalesce(max(stars), 0) AS stars, bool_or(stars IS NULL) AS started
FROM practice_starts LEFT JOIN practice_completions USING (player, puzzle, play)
WHERE player = $1 GROUP BY puzzle
"""
_FIRST_TRIES = f"""
SELECT puzzle, {PLAYED_MS}, hints, reworks, stars FROM practice_completions
WHERE player = $1 AND play = 1 ORDER BY completed_at
"""
_RATE = """
INSERT INTO practice_ratings
SELECT player, puzzle, $3, $4 FROM practice_completions WHERE player = $1 AND puzzle = $2 LIMIT 1
ON CONFLICT (player, puzzle) DO UPDATE SET rating = $3, rated_at = $4
RETURNING true
"""


class Rating(Struct):
    rating: Annotated[int, Meta(ge=1, le=5)]


class Rated(TypedDict):
    rating: int


class ListedPuzzle(TypedDict):
    id: str
    title: str
    size: int
    stars: int
    started: bool


class ListedTrack(TypedDict):
    id: str
    title: str
    puzzles: list[ListedPuzzle]


class Tracks(TypedDict):
    tracks: list[ListedTrack]


def routes(postgres: Postgres, clock: Clock, sessions: Sessions, practice: Practice) -> list[BaseRoute]:
    async def list_tracks(request: Request) -> Tracks:
        catalog = _catalog_of(practice)
        player = await sessions.signed_in(request)
        progress = {puzzle: (stars, started) for puzzle, stars, started in await postgres.fetch(_PROGRESS, player.id)}
        return {"tracks": [_listed(track, progress) for track in catalog.tracks]}

    async def read_stats(request: Request) -> stats.Summary:
        catalog = _catalog_of(practice)
        player = await sessions.signed_in(request)
        track_of = {puzzle.id: puzzle.track for puzzle in catalog.puzzles.values()}
        rows = await postgres.fetch(_FIRST_TRIES, player.id)
        solves = [stats.Solve(track_of.get(puzzle, ""), *figures) for puzzle, *figures in rows]
        return stats.summarise(solves, {track.id: track.title for track in catalog.tracks})

    async def rate(request: Request, body: Body[Rating]) -> Rated:
        puzzle = practice.puzzle(request.path_params["puzzle"])
        player = await sessions.signed_in(request)
        rating = (await body.read()).rating
        if not await postgres.fetchval(_RATE, player.id, puzzle.id, rating, clock.now()):
            raise RefusalError(409, "not_solved", "Solve the puzzle before rating it.")
        return {"rating": rating}

    return api(
        {
            "GET /api/practice": list_tracks,
            "GET /api/practice/stats": read_stats,
            "PUT /api/practice/{puzzle}/rating": rate,
        }
    )


def _catalog_of(practice: Practice) -> Catalog:
    if practice.catalog is None:
        raise RefusalError(404, "not_found", "Practice is turned off.")
    return practice.catalog


def _listed(track: Track, progress: dict[str, tuple[int, bool]]) -> ListedTrack:
    puzzles = []
    for each in track.puzzles:
        stars, started = progress.get(each.id, (0, False))
        puzzles.append(ListedPuzzle(id=each.id, title=each.title, size=each.board.width, stars=stars, started=started))
    return {"id": track.id, "title": track.title, "puzzles": puzzles}
