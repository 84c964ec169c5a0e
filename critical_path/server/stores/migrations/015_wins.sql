-- The server now records a win itself, in results/recording.py, so the triggers that did it go.

LOCK players IN SHARE ROW EXCLUSIVE MODE;  -- Before completions, which is the order in which an erasure locks them.

DROP FUNCTION feed_inserted, feed_replaced, feed_removed, feed_erased, feed_completion, count_totals, totals_of,
    added_up, drop_devices_of_session, drop_devices_without_session CASCADE;

-- A node of release 1 would change completions and players, and leave the totals and the feed behind. Each of its
-- writes that could do so must fail. Its corrections write the first of these tables, its erasures write the second,
-- and its wins and imports lack the `xp` below.
ALTER TABLE ops_actions RENAME TO operator_actions;
ALTER TABLE ended_sessions RENAME TO revoked_sessions;

-- Logs get a table of their own. Autovacuum waits until a fifth of a table is dead, so in a table that grows for ever
-- the room of purged logs would lie unused for months.
CREATE TABLE raw_logs AS SELECT player, day, log FROM completions WHERE log IS NOT NULL;
ALTER TABLE raw_logs
    ADD PRIMARY KEY (player, day),
    ADD FOREIGN KEY (player) REFERENCES players ON DELETE CASCADE,
    ALTER log SET NOT NULL,
    ALTER day SET STATISTICS 1;  -- So that a day newer than the statistics is expected to be as large as any other.
CREATE INDEX ON raw_logs (day);

-- A player's days lie on as many pages of the table, but side by side in its key. So the key carries what Stats adds up.
-- Postgres can use that only for rows that it has vacuumed, which it now does whenever the table has grown by 1%.
-- A generated column is filled in one pass over the table, which fires no trigger and leaves no dead rows.
ALTER TABLE completions
    DROP announced,
    DROP early,
    DROP log,
    DROP CONSTRAINT completions_pkey,
    ADD PRIMARY KEY (player, day) INCLUDE (elapsed_ms, hints, reworks, size, stars),
    SET (autovacuum_vacuum_insert_scale_factor = 0.01),
    ADD xp smallint NOT NULL GENERATED ALWAYS AS (xp_for(coalesce(elapsed_ms, imported_ms))) STORED;
ALTER TABLE completions ALTER xp DROP EXPRESSION;

-- Until now a player got their row only with their next win.
INSERT INTO totals (player, xp, days)
SELECT player, sum(xp), range_agg(daterange(day, day + 1)) FROM completions
WHERE NOT EXISTS (SELECT FROM totals WHERE totals.player = completions.player)
GROUP BY player;

COMMENT ON TABLE completions IS 'One for each player and day. results/recording.py writes it, with the totals and the feed.';
COMMENT ON COLUMN completions.route IS 'socket, receipt, recovery (found in Redis), restore (by an operator) or import.';
COMMENT ON COLUMN completions.elapsed_ms IS 'From here to the digest, all is null for a restored or imported day.';
COMMENT ON COLUMN completions.digest IS 'SHA-256 of the packed log, which it outlives.';
COMMENT ON COLUMN completions.imported_ms IS 'The time in the host''s earlier game. It earns XP, and is never ranked.';
COMMENT ON TABLE raw_logs IS 'The packed log of each completion that was played, until the purge.';
COMMENT ON TABLE totals IS 'What a player''s completions add up to, so that a visit reads one row however long they have played.';
COMMENT ON TABLE rank_counts IS 'Each day''s ranked times as a tree, which two triggers keep. 003_results.sql explains it.';
