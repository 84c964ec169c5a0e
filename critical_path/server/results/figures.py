"""What operators read from the completions: outcomes, first wins, the day's times and a player's days."""

from collections.abc import Collection
from datetime import date
from typing import NamedTuple

from asyncpg import Record

from critical_path.server.accounts.calendars import calendar_of
from critical_path.server.changed_days import PlayerDay, as_columns
from critical_path.server.days import DAY, Days
from critical_path.server.results.history import History, read_history
from critical_path.server.results.rules import Run
from critical_path.server.stores.postgres import Connection, Postgres

_OUTCOMES = """
SELECT player, day, elapsed_ms IS NOT NULL, route = 'restore', excluded, coalesce(hints, 0)
FROM completions JOIN unnest($1::text[], $2::date[]) AS asked (player, day) USING (player, day)
"""

_EARLY_WINS = """
SELECT player, ARRAY(
    SELECT day FROM completions WHERE player = asked.player AND elapsed_ms IS NOT NULL
    AND day >= first.day AND day < first.day + $2::integer ORDER BY day
) FROM unnest($1::text[]) AS asked (player),
LATERAL (SELECT day FROM completions WHERE player = asked.player AND elapsed_ms IS NOT NULL ORDER BY day LIMIT 1) first
"""

_RESULTS = """
SELECT done.* FROM unnest($2::text[]) AS asked (player), LATERAL (
    SELECT player, completed_at, route, size, elapsed_ms, imported_ms, moves, hints, reworks, stars, excluded, ranked,
           crowd, slower
    FROM completions, rank_among(day, elapsed_ms / 1000) WHERE player = asked.player AND day = $1 OFFSET 0
) AS done
"""

# The leaves of the ranking's tree hold every ranked time already.
_TIMES = """
SELECT prefix * 64 + slot, sum(at_least[slot + 1] - at_least[slot + 2])
FROM rank_counts, generate_series(0, 63) AS slot
WHERE day = $1 AND shift = 0 AND at_least[slot + 1] <> at_least[slot + 2]
GROUP BY 1 HAVING sum(at_least[slot + 1] - at_least[slot + 2]) > 0 ORDER BY 1
"""

_OF_PLAYER = """
SELECT day, size, route, completed_at, elapsed_ms, moves, hints, stars, excluded, ranked, digest
FROM completions WHERE player = $1
"""


class Outcome(NamedTuple):
    won: bool  # It was played here. A restored or an imported day was not.
    restored: bool
    excluded: bool
    hints: int


async def outcomes_on(store: Connection | Postgres, player_days: Collection[PlayerDay]) -> dict[PlayerDay, Outcome]:
    """For those of these days that have a completion."""
    rows = await store.fetch(_OUTCOMES, *as_columns(player_days))
    return {(player, day): Outcome(*outcome) for player, day, *outcome in rows}


async def early_wins(connection: Connection, players: Collection[str], within_days: int) -> dict[str, list[date]]:
    """The days that each player won, from their first win on, for those who have won any."""
    return {row[0]: row[1] for row in await connection.fetch(_EARLY_WINS, players, within_days)}


async def runs_of(store: Connection | Postgres, players: Collection[str]) -> dict[str, list[Run]]:
    """Each player's streaks, oldest first, for those who have completed any day."""
    rows = await store.fetch("SELECT player, days FROM totals WHERE player = ANY($1)", players)
    return {player: [(span.lower, span.upper - DAY) for span in spans] for player, spans in rows}


async def results_on(postgres: Postgres, day: date, players: Collection[str]) -> dict[str, Record]:
    """The completions that these players have on a day, each with its place in the ranking."""
    return {row["player"]: row for row in await postgres.fetch(_RESULTS, day, players)}


async def ranked_times(postgres: Postgres, day: date) -> dict[int, int]:
    """How many players took each whole number of seconds, quickest first."""
    return {row[0]: row[1] for row in await postgres.fetch(_TIMES, day)}


async def completions_of(postgres: Postgres, player: str) -> list[Record]:
    return await postgres.fetch(_OF_PLAYER, player)


async def history_of(postgres: Postgres, days: Days, player: str) -> History:
    """As the player would see it with the flag on."""
    return await read_history(postgres, player, await calendar_of(postgres, days, player))
