"""A player's plays of the practice puzzles. None of it touches XP, the Stim Streak or rankings."""

from critical_path.engine import Attempt, parse_net_id
from critical_path.protocol.outbound import Result
from critical_path.server.core.errors import RefusalError
from critical_path.server.play.tickets import PracticeTicket
from critical_path.server.practice.catalog import Puzzle
from critical_path.server.results.score import score_of
from critical_path.server.services import Services

# The next play is the one after the last finished. If it is already under way, it keeps the board it began with.
_BEGIN = """
INSERT INTO practice_starts AS kept
SELECT $1, $2, coalesce(max(play), 0) + 1, $3, $4 FROM practice_completions WHERE player = $1 AND puzzle = $2
ON CONFLICT (player, puzzle, play) DO UPDATE SET net_id = kept.net_id
RETURNING play, net_id
"""

# The update changes nothing. It is there so that a repeat also gets the row that stands.
_RECORD = """
INSERT INTO practice_completions AS kept VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)
ON CONFLICT (player, puzzle, play) DO UPDATE SET size = kept.size
RETURNING *
"""


def find_puzzle(services: Services, puzzle: str) -> Puzzle:
    if services.catalog is None:
        raise RefusalError(404, "no_such_puzzle", "Practice is turned off.")
    if puzzle not in services.catalog.puzzles:
        raise RefusalError(404, "no_such_puzzle", "The catalog has no puzzle with that ID.")
    return services.catalog.puzzles[puzzle]


async def begin(services: Services, player: str, puzzle: str) -> PracticeTicket:
    net_id = find_puzzle(services, puzzle).board.net_id
    (row,) = await services.postgres.fetch(_BEGIN, player, puzzle, net_id, services.clock.now())
    return PracticeTicket(player, puzzle, row["play"], parse_net_id(row["net_id"]))


async def record(services: Services, ticket: PracticeTicket, attempt: Attempt) -> tuple[Result, bytes]:
    """Gives the Result that stands for this play, and the digest of its log."""
    play = (ticket.player, ticket.puzzle, ticket.play, ticket.dealt.width, services.clock.now())
    (row,) = await services.postgres.fetch(_RECORD, *play, *score_of(attempt))
    result: Result = {
        "day": None,
        "puzzle": ticket.puzzle,
        "size": row["size"],
        "elapsed_ms": row["elapsed_ms"],
        "moves": row["moves"],
        "hints": row["hints"],
        "reworks": row["reworks"],
        "stars": row["stars"],
        "xp": None,
        "streak": None,
        "comparison": None,
    }
    return result, row["digest"]


async def tickets_of(services: Services, player: str) -> list[PracticeTicket]:
    rows = await services.postgres.fetch("SELECT puzzle, play, net_id FROM practice_starts WHERE player = $1", player)
    return [PracticeTicket(player, puzzle, play, parse_net_id(net_id)) for puzzle, play, net_id in rows]
