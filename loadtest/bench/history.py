"""A simulated crowd's history, written straight into Postgres."""

from datetime import date

from critical_path.engine import Attempt, witness
from critical_path.server.app import Services
from critical_path.server.results.score import score_of

SLOW_S = 3600

_PLAYERS = """
INSERT INTO players (id, name, host_subject, created_at)
SELECT left(md5(n::text), 24), 'Player ' || n, n, now() FROM generate_series(1, $1::integer) AS n
"""
# The same players come for the same day in every run. Times are log-normal, about two minutes.
_STARTS = """
INSERT INTO starts SELECT id, $1, $1::date + interval '1 second' * (hashtext(id) & 1023) FROM players
WHERE (hashtext(id || $1::date) & 1023) < 1024 * $2::float
"""
_COMPLETIONS = """
INSERT INTO completions (player, day, size, route, completed_at, elapsed_ms, digest, log, xp, hints)
SELECT player, day, 6, 'socket', started_at + interval '2 min',
       120000 * exp(0.5 * sqrt(-2 * ln(1 - random())) * cos(2 * pi() * random())), $2, $3, 90,
       (random() < 0.2)::integer
FROM starts WHERE day = $1 AND random() < 0.85
"""
_EVENTS = """
INSERT INTO analytics_events (id, player, day, name, happened_at, properties)
SELECT gen_random_uuid(), player, day, 'critical_path_' || name, started_at, '{"is_played_today": false}'
FROM starts LEFT JOIN completions USING (player, day),
     unnest('{tile_tapped,puzzle_started,win_granted,puzzle_completed}'::text[]) AS name
WHERE day = $1 AND (name IN ('tile_tapped', 'puzzle_started') OR elapsed_ms IS NOT NULL)
"""
# One in a thousand of those who did not finish reports a win all the same, and so waits to be confirmed.
_WINS = """
INSERT INTO analytics_wins SELECT player, day, started_at, started_at, 40, completed_at
FROM starts LEFT JOIN completions USING (player, day) WHERE day = $1 AND (elapsed_ms IS NOT NULL OR random() < 0.001)
"""
_TOTALS = """
INSERT INTO totals SELECT player, xp, multirange(daterange(day, day + 1)) FROM completions WHERE day = $1
ON CONFLICT (player) DO UPDATE SET xp = totals.xp + excluded.xp, days = totals.days + excluded.days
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
_CHANGES = "INSERT INTO changed_days (player, day) SELECT player, day FROM starts WHERE day = $1"


async def add_players(services: Services, players: int) -> None:
    await services.postgres.execute(_PLAYERS, players, timeout=SLOW_S)


async def hold_out(services: Services, first: date, days: int) -> None:
    await services.postgres.execute(_HOLDOUT, first, days, timeout=SLOW_S)


async def play_day(services: Services, day: date, share: float, *, with_logs: bool = False) -> None:
    """`share` of the players start the day. With logs, all send the same one, so the audit doubts every win."""
    digest = log = None
    if with_logs:
        board = await services.boards.get(day)
        attempt = Attempt.replay(board, witness(board))
        digest, log = score_of(attempt).digest, bytes(attempt.log)
    for sql, *args in ((_STARTS, share), (_COMPLETIONS, digest, log), (_TOTALS,), (_EVENTS,), (_WINS,), (_CHANGES,)):
        await services.postgres.execute(sql, day, *args, timeout=SLOW_S)
