"""What completions add up to, for operators. Restored and imported days have no time, and are not play."""

from collections.abc import Sequence
from datetime import date

from asyncpg import Record

from critical_path.server.clock import Clock
from critical_path.server.results.history import History, read_history
from critical_path.server.stores.postgres import Connection, Postgres

RETURN_DAYS = (2, 7, 30)  # A player's first win is their day 1. Triggers keep these: see 010_daily_figures.sql.

_BY_DAY = """
SELECT day, count(elapsed_ms) AS completions, count(*) FILTER (WHERE route = 'restore') AS restored,
       count(*) FILTER (WHERE excluded) AS excluded
FROM completions WHERE day BETWEEN $1 AND $2 GROUP BY day
"""

_RETURNED = "count((SELECT elapsed_ms FROM completions WHERE player = first.player AND day = first.day + {0} - 1))"
_COHORTS = f"""
SELECT day, count(*) AS newcomers, {", ".join(f"{_RETURNED.format(nth)} AS returned_{nth}" for nth in RETURN_DAYS)}
FROM (SELECT DISTINCT player FROM completions WHERE day BETWEEN $1 AND $2) AS active,
LATERAL (
    SELECT player, day FROM completions WHERE player = active.player AND elapsed_ms IS NOT NULL ORDER BY day LIMIT 1
) AS first
WHERE day BETWEEN $1 AND $2 GROUP BY day
"""
_NOTE_WINS = """
SELECT note_wins(array_agg(player), array_agg(day)) FROM completions WHERE player = ANY($1) AND elapsed_ms IS NOT NULL
"""

# The leaves of the ranking's tree hold every ranked time already.
_TIMES = """
SELECT prefix * 64 + slot, sum(at_least[slot + 1] - at_least[slot + 2])
FROM rank_counts, generate_series(0, 63) AS slot
WHERE day = $1 AND shift = 0 AND at_least[slot + 1] <> at_least[slot + 2]
GROUP BY 1 HAVING sum(at_least[slot + 1] - at_least[slot + 2]) > 0 ORDER BY 1
"""

_AMONG = """
SELECT player, day FROM completions JOIN unnest($1::text[], $2::date[]) AS asked (player, day) USING (player, day)
"""

_OF_PLAYER = """
SELECT day, size, route, completed_at, elapsed_ms, moves, hints, stars, excluded, ranked, digest
FROM completions WHERE player = $1
"""


async def count_completions(connection: Connection, first: date, last: date) -> list[Record]:
    return await connection.fetch(_BY_DAY, first, last)


async def count_cohorts(connection: Connection, first: date, last: date) -> list[Record]:
    """For each day, the players whose first win it was, and how many of them won on each return day."""
    return await connection.fetch(_COHORTS, first, last)


async def last_day_completed(connection: Connection, before: date) -> date | None:
    day: date | None = await connection.fetchval("SELECT max(day) FROM completions WHERE day < $1", before)
    return day


async def note_past_wins(connection: Connection, players: Sequence[str]) -> None:
    """Does for these players' stored wins what the trigger does for new ones. Safe to repeat."""
    await connection.execute(_NOTE_WINS, players)


async def ranked_times(postgres: Postgres, day: date) -> dict[int, int]:
    """How many players took each whole number of seconds, quickest first."""
    return {row[0]: row[1] for row in await postgres.fetch(_TIMES, day)}


async def completed_among(postgres: Postgres, plays: Sequence[tuple[str, date]]) -> set[tuple[str, date]]:
    rows = await postgres.fetch(_AMONG, [player for player, _ in plays], [day for _, day in plays])
    return {(player, day) for player, day in rows}


async def completions_of(postgres: Postgres, player: str) -> list[Record]:
    return await postgres.fetch(_OF_PLAYER, player)


async def history_of(postgres: Postgres, clock: Clock, player: str) -> History:
    """As the player would see it with the flag on."""
    return await read_history(postgres, player, clock.today())
