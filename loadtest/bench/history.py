"""A simulated crowd's history, written straight into Postgres, with rows as wide as real ones."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import date

import asyncpg

from critical_path.engine import Attempt, witness
from critical_path.server.app import Services
from critical_path.server.stores.postgres import Connection

SLOW_S = 3600
LOG = bytes([1, 1, 0, 0, 0, 0, 0, 0]) * 60  # Sixty turns, of no board.

PLAYERS = """
INSERT INTO players (id, name, host_subject, created_at)
SELECT left(md5(n::text), 24), 'Player ' || n, n, now() FROM generate_series(1, $1::integer) AS n
"""
# The same players come for the same day in every run.
STARTS = """
INSERT INTO starts SELECT id, $1, $1::date + interval '1 second' * (hashtext(id) & 1023), $1::date + 1 FROM players
WHERE (hashtext(id || $1::date) & 1023) < 1024 * $2::float
"""
# Each of the next statements writes the days from $1 to $2. Times are log-normal, about two minutes.
COMPLETIONS = """
INSERT INTO completions (player, day, size, route, completed_at, elapsed_ms, moves, hints, reworks, stars, digest, xp)
SELECT player, day, ('{5,5,6,6,6,7,7}'::smallint[])[(day - date '2001-01-01') % 7 + 1], 'socket',
       started_at + interval '2 min', 120000 * exp(0.5 * sqrt(-2 * ln(1 - random())) * cos(2 * pi() * random())), 60,
       (random() < 0.2)::integer, 1, 2 + (random() < 0.5)::integer, (SELECT sha256($4)), 90
FROM starts WHERE day BETWEEN $1 AND $2 AND random() < $3
"""
TOTALS = f"""
INSERT INTO totals
SELECT player, sum(xp), range_agg(daterange(day, day + 1)), string_agg(chr(97 + 4 * (size - 5) + stars), ''),
       ARRAY[{", ".join(f"min(elapsed_ms) FILTER (WHERE (day - date '2001-01-01') % 7 = {nth})" for nth in range(7))}]
FROM completions WHERE day BETWEEN $1 AND $2 GROUP BY player
ON CONFLICT (player) DO UPDATE
SET xp = totals.xp + excluded.xp, days = totals.days + excluded.days, tree = totals.tree || excluded.tree
"""
_LOGS = "INSERT INTO raw_logs SELECT player, day, $3 FROM completions WHERE day BETWEEN $1 AND $2"
# $3 says whether the job has announced the wins.
_EVENTS = """
INSERT INTO analytics_events
SELECT gen_random_uuid(), player, day, 'critical_path_' || name, once_a_day, started_at, properties::jsonb, started_at
FROM starts LEFT JOIN completions USING (player, day), (VALUES
    (1, 'tile_tapped', NULL, '{"is_played_today": false}'),
    (2, 'puzzle_started', true, '{"node_count": 36, "puzzle_date": "2027-05-15", "theme_active": "default"}'),
    (3, 'win_granted', true, '{"verdict_ms": 40, "online": true, "puzzle_date": "2027-05-15"}'),
    (4, 'puzzle_completed', true, '{"time_taken_seconds": 120, "path_moves": 60, "grid_size": "6x6", "percentile": 50,
                                    "stim_xp_earned": 90, "theme_active": "default"}')
) AS kind (step, name, once_a_day, properties)
WHERE day BETWEEN $1 AND $2 AND step <= CASE WHEN elapsed_ms IS NULL THEN 2 WHEN $3 THEN 4 ELSE 3 END
"""
# One in a thousand of those who did not finish reports a win all the same, and so waits to be confirmed.
_WINS = """
INSERT INTO analytics_wins SELECT player, day, started_at, started_at, 40, CASE WHEN $3 THEN completed_at END
FROM starts LEFT JOIN completions USING (player, day)
WHERE day BETWEEN $1 AND $2 AND (elapsed_ms IS NOT NULL OR random() < 0.001)
"""
_FEED = """
INSERT INTO feed (position, placed_at, type, happened_at, player, sub, day, result)
SELECT CASE WHEN $3 THEN (SELECT newest FROM feed_state) + row_number() OVER (ORDER BY day) END,
       CASE WHEN $3 THEN completed_at END, 'completion.recorded', completed_at, player, player, day,
       '{"day": "2027-05-15", "puzzle": null, "size": 6, "elapsed_ms": 120000, "moves": 60, "hints": 0, "reworks": 1, '
       '"stars": 2, "xp": {"base": 50, "bonus": 40, "total": 90}, "streak": 5, '
       '"comparison": {"kind": "ranked", "percentile": 50}}'
FROM completions WHERE day BETWEEN $1 AND $2
"""
_FEED_IS_READ = """
UPDATE feed_state SET newest = coalesce((SELECT max(position) FROM feed), 0);
UPDATE feed_cursors SET position = (SELECT newest FROM feed_state)
"""
# The players were first seen evenly over the days from $1, and about half came back on each day that is measured.
_HOLDOUT = """
WITH period AS (INSERT INTO holdout_periods (percent, began_at) VALUES (90, $1::date) RETURNING id), enrolled AS (
    INSERT INTO holdout_users
    SELECT players.id, period.id, abs(hashtext(name) % 100), 'UTC', $1::date + abs(hashtext(players.id) % $2),
           ARRAY(SELECT nth FROM unnest('{2,7,30}'::smallint[]) AS nth WHERE hashtext(name || nth) > 0)
    FROM players, period RETURNING player, first_day
)
INSERT INTO changed_days (player, day) SELECT * FROM enrolled
"""
# What the roll-up would have made of these days' play and events.
ENTRIES = """
WITH entered AS (
    INSERT INTO figure_entries
    SELECT player, source, day, figures::text[] FROM completions, (VALUES
        ('play', '{players,completions}'), ('events', '{tapped,started,completed,provisional,confirmed}')
    ) AS kind (source, figures)
    WHERE day BETWEEN $1 AND $2 RETURNING *
)
INSERT INTO daily_figures SELECT day, figure, count(*) FROM entered, unnest(figures) AS figure GROUP BY 1, 2
"""
CHANGES = "INSERT INTO changed_days (player, day) SELECT player, day FROM starts WHERE day = $1"


@asynccontextmanager
async def connected(database_url: str) -> AsyncIterator[Connection]:
    """With no time limit. The pool would put a long statement in a transaction, where VACUUM cannot run."""
    connection = await asyncpg.connect(database_url)
    try:
        yield connection
    finally:
        await connection.close()


async def vacuum(database_url: str) -> None:
    async with connected(database_url) as connection:
        await connection.execute("VACUUM ANALYZE")


async def add_players(services: Services, players: int) -> None:
    await services.postgres.execute(PLAYERS, players, timeout=SLOW_S)


async def hold_out(services: Services, first: date, days: int) -> None:
    await services.postgres.execute(_HOLDOUT, first, days, timeout=SLOW_S)


async def play_day(
    services: Services,
    day: date,
    share: float,
    *,
    finishing: float = 0.85,
    announced: bool = True,
    solved: bool = False,
) -> None:
    """`share` of the players start the day. All send the same log, which with `solved` does solve the day's board."""
    log = LOG
    if solved:
        board = await services.boards.get(day)
        log = bytes(Attempt.replay(board, witness(board)).log)
    async with services.postgres.transaction(SLOW_S) as connection:
        await connection.execute(STARTS, day, share)
        await connection.execute(COMPLETIONS, day, day, finishing, log)
        await connection.execute(TOTALS, day, day)
        await write_traces(connection, day, day, log, announced=announced)
        await connection.execute(CHANGES, day)


async def write_traces(connection: Connection, first: date, last: date, log: bytes, *, announced: bool) -> None:
    """All that these days' play leaves for 45 days: logs, analytics and the feed."""
    await connection.execute(_LOGS, first, last, log)
    for sql in (_EVENTS, _WINS, _FEED):
        await connection.execute(sql, first, last, announced)
    if announced:
        await connection.execute(_FEED_IS_READ)
