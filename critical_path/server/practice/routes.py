"""Level Select, practice stats and ratings. All answer 404 while practice is off."""

from typing import Annotated, TypedDict

from msgspec import Meta, Struct
from starlette.routing import BaseRoute

from critical_path.server.accounts.sessions import Player, Sessions
from critical_path.server.clock import Clock
from critical_path.server.errors import RefusalError
from critical_path.server.http.api import api
from critical_path.server.practice.catalog import Catalog, Track
from critical_path.server.practice.plays import Practice, played_ms
from critical_path.server.results import stats
from critical_path.server.stores.postgres import Postgres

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
    async def list_tracks(player: Player) -> Tracks:
        """Lists the practice tracks and their puzzles, with the player's best stars on each."""
        catalog = _catalog_of(practice)
        progress = {puzzle: (stars, started) for puzzle, stars, started in await postgres.fetch(_PROGRESS, player.id)}
        return {"tracks": [_listed(track, progress) for track in catalog.tracks]}

    async def read_stats(player: Player) -> stats.Summary:
        """The player's practice stats, counted over their first try at each puzzle."""
        catalog = _catalog_of(practice)
        track_of = {puzzle.id: puzzle.track for puzzle in catalog.puzzles.values()}
        rows = await postgres.fetch(_FIRST_TRIES, player.id)
        solves = [
            stats.Solve(track_of.get(puzzle, ""), played_ms(elapsed_ms, hints), hints, reworks, stars)
            for puzzle, elapsed_ms, hints, reworks, stars in rows
        ]
        return stats.summarise(solves, {track.id: track.title for track in catalog.tracks})

    async def rate(player: Player, puzzle: str, body: Rating) -> Rated:
        """Rates a practice puzzle from 1 to 5. 409 `not_solved` until the player has solved it."""
        if not await postgres.fetchval(_RATE, player.id, practice.puzzle(puzzle).id, body.rating, clock.now()):
            raise RefusalError(409, "not_solved", "Solve the puzzle before rating it.")
        return {"rating": body.rating}

    access = sessions.access
    return api(
        access if practice.catalog else access.turned_off(404, "not_found", "Practice is turned off."),
        {
            "GET /api/practice": list_tracks,
            "GET /api/practice/stats": read_stats,
            "PUT /api/practice/{puzzle}/rating": rate,
        },
    )


def _catalog_of(practice: Practice) -> Catalog:
    assert practice.catalog, "The routes refuse everyone while practice is off."
    return practice.catalog


def _listed(track: Track, progress: dict[str, tuple[int, bool]]) -> ListedTrack:
    puzzles = []
    for each in track.puzzles:
        stars, started = progress.get(each.id, (0, False))
        puzzles.append(ListedPuzzle(id=each.id, title=each.title, size=each.board.width, stars=stars, started=started))
    return {"id": track.id, "title": track.title, "puzzles": puzzles}
