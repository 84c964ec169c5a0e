"""Signed-in players with a history, written straight into the tables that every release has."""

import hashlib
import secrets

import asyncpg

# A host's user has their ID as their `sub` too.
_PLAYERS = """
INSERT INTO players (id, name, host_subject, created_at)
SELECT id, 'Player ' || n, id, now() - n % 180 * interval '1 day' FROM unnest($1::text[]) WITH ORDINALITY AS new (id, n)
"""
_SESSIONS = """
INSERT INTO sessions (token_hash, player, created_at, expires_at)
SELECT *, now(), now() + interval '100 days' FROM unnest($1::bytea[], $2::text[])
"""
# Day by day, so that a player's rows lie as far apart as in life. These wins are no news to the feed or to analytics.
_HISTORY = """
INSERT INTO starts (player, day, started_at)
SELECT id, current_date - back, current_date - back FROM generate_series(1, 180) AS back, players
WHERE created_at::date <= current_date - back AND abs(hashtext(id || back) % 100) < 85 ORDER BY back DESC;
INSERT INTO completions (player, day, size, route, completed_at, elapsed_ms, moves, hints, reworks, stars, digest,
                         {last_columns})
SELECT player, day, (ARRAY[5, 5, 6, 6, 6, 7, 7])[extract(isodow FROM day)], 'socket', started_at,
       60000 + 10000 * abs(hashtext(player || day) % 20), 60, 0, 1, 2, sha256(player::bytea),
       {last_values}
FROM starts WHERE abs(hashtext(day || player) % 100) < 95 ORDER BY day;
"""
_TOTALS = """
INSERT INTO totals (player, xp, days, tree)
SELECT player, sum(xp), range_agg(daterange(day, day + 1)), repeat('c', count(*)::integer) FROM completions GROUP BY 1
"""
_LOG = "CASE WHEN day > current_date - 45 THEN repeat(player, 20)::bytea END"
_LOGS = f"INSERT INTO raw_logs SELECT player, day, {_LOG} FROM completions WHERE {_LOG} IS NOT NULL;"
_TODAYS_HISTORY = _HISTORY.format(last_columns="xp", last_values=75) + _LOGS + _TOTALS
# The release's triggers make its totals.
_RELEASED_HISTORY = f"""
ALTER TABLE completions DISABLE TRIGGER feed_inserted;
{_HISTORY.format(last_columns="log, announced", last_values=_LOG + ", true")}
ALTER TABLE completions ENABLE TRIGGER feed_inserted
"""


async def add_regulars(database_url: str, count: int) -> list[str]:
    """Gives their tokens. They are a host's users, who joined up to 180 days ago, and have won four days in five."""
    players = [hashlib.sha256(b"%d" % number).hexdigest()[:24] for number in range(count)]
    tokens = [f"{player}.{secrets.token_urlsafe(32)}" for player in players]
    database = await asyncpg.connect(database_url)
    try:
        await database.execute(_PLAYERS, players)
        await database.execute(_SESSIONS, [hashlib.sha256(token.encode()).digest() for token in tokens], players)
        is_todays = await database.fetchval("SELECT to_regclass('changed_days')")
        await database.execute(_TODAYS_HISTORY if is_todays else _RELEASED_HISTORY)
        await database.execute("VACUUM ANALYZE")
    finally:
        await database.close()
    return tokens
