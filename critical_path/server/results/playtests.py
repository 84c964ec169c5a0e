"""What completions say about how hard a day's board was."""

from collections.abc import Sequence
from datetime import date

from asyncpg import Record

from critical_path.server.stores.postgres import Connection

_SOLVES = """
SELECT count(*) AS solves, percentile_cont(0.5) WITHIN GROUP (ORDER BY elapsed_ms) AS median_ms,
       avg(reworks)::float AS mean_reworks
FROM completions WHERE day = ANY ($1) AND ranked AND moves IS NOT NULL
"""
_FINISHED = "SELECT count(*), count(moves) FROM completions WHERE day = $1 AND player = ANY ($2)"


async def solve_figures(connection: Connection, days: Sequence[date]) -> Record:
    """Only ranked times count, since the others cannot be trusted."""
    (figures,) = await connection.fetch(_SOLVES, days)
    return figures


async def count_finished(connection: Connection, day: date, players: Sequence[str]) -> tuple[int, int]:
    """How many of these players have the day complete, and how many of those by playing it."""
    ((complete, played),) = await connection.fetch(_FINISHED, day, players)
    return complete, played
