"""A player's plays of the practice puzzles. None of it touches XP, the Stim Streak or rankings."""

from dataclasses import dataclass

from critical_path.engine import Attempt, Board, parse_net_id
from critical_path.engine.tally import HINT_COST_MS
from critical_path.protocol.outbound import Result
from critical_path.server.clock import Clock
from critical_path.server.errors import RefusalError
from critical_path.server.practice.catalog import Catalog, Puzzle
from critical_path.server.results.score import score_of
from critical_path.server.stores.postgres import Postgres, as_json

HAS_PRACTISED_SQL = "EXISTS (SELECT FROM practice_starts WHERE player = $1)"
# The next play is the one after the last finished. If it is already under way, it keeps the board it began with.
_BEGIN = """
INSERT INTO practice_starts AS kept
SELECT $1, $2, coalesce(max(play), 0) + 1, $3, $4 FROM practice_completions WHERE player = $1 AND puzzle = $2
ON CONFLICT (player, puzzle, play) DO UPDATE SET net_id = kept.net_id
RETURNING play, net_id
"""

# The update changes nothing. It makes a repeated insert return the row that is already there.
_RECORD = """
INSERT INTO practice_completions AS kept VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)
ON CONFLICT (player, puzzle, play) DO UPDATE SET size = kept.size
RETURNING *
"""


@dataclass(frozen=True, slots=True)
class PracticeTicket:
    """Carries its own board, so that a receipt stays good when the catalog changes."""

    player: str
    puzzle: str
    play: int
    dealt: Board

    def __str__(self) -> str:
        return f"{self.player}.p.{self.puzzle}.{self.play}.{self.dealt.net_id}"


class Practice:
    """`catalog` is None while practice is off. Plays from before that are still recorded and exported."""

    def __init__(self, postgres: Postgres, clock: Clock, catalog: Catalog | None) -> None:
        self._postgres = postgres
        self._clock = clock
        self.catalog = catalog

    def puzzle(self, puzzle_id: str) -> Puzzle:
        if self.catalog is None:
            raise RefusalError(404, "no_such_puzzle", "Practice is turned off.")
        if puzzle_id not in self.catalog.puzzles:
            raise RefusalError(404, "no_such_puzzle", "The catalog has no puzzle with that ID.")
        return self.catalog.puzzles[puzzle_id]

    async def begin(self, player: str, puzzle_id: str) -> PracticeTicket:
        net_id = self.puzzle(puzzle_id).board.net_id
        (row,) = await self._postgres.fetch(_BEGIN, player, puzzle_id, net_id, self._clock.now())
        return PracticeTicket(player, puzzle_id, row["play"], parse_net_id(row["net_id"]))

    async def record(self, ticket: PracticeTicket, attempt: Attempt) -> tuple[Result, bytes]:
        """Saves the win, unless this play has one. Returns the stored Result, and the digest of its log."""
        play = (ticket.player, ticket.puzzle, ticket.play, ticket.dealt.width, self._clock.now())
        (row,) = await self._postgres.fetch(_RECORD, *play, *score_of(attempt))
        result: Result = {
            "day": None,
            "puzzle": ticket.puzzle,
            "size": row["size"],
            "elapsed_ms": played_ms(row["elapsed_ms"], row["hints"]),
            "moves": row["moves"],
            "hints": row["hints"],
            "reworks": row["reworks"],
            "stars": row["stars"],
            "xp": None,
            "streak": None,
            "comparison": None,
        }
        return result, row["digest"]


def played_ms(elapsed_ms: int, hints: int) -> int:
    """The stored time includes the cost of hints. Practice shows no clock, so there a hint costs no time."""
    return elapsed_ms - hints * HINT_COST_MS


async def tickets_of(postgres: Postgres, player: str) -> list[PracticeTicket]:
    rows = await postgres.fetch("SELECT puzzle, play, net_id FROM practice_starts WHERE player = $1", player)
    return [PracticeTicket(player, puzzle, play, parse_net_id(net_id)) for puzzle, play, net_id in rows]


async def export(postgres: Postgres, player: str) -> dict[str, object]:
    return {
        table: as_json(await postgres.fetch(f"SELECT * FROM {table} WHERE player = $1 ORDER BY puzzle", player))
        for table in ("practice_starts", "practice_completions", "practice_ratings")
    }
