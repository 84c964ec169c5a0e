-- The server now records a win itself, in results/recording.py, so the triggers that did it go.

LOCK players IN SHARE ROW EXCLUSIVE MODE;  -- Before completions, which is the order in which an erasure locks them.

DROP FUNCTION feed_inserted, feed_replaced, feed_removed, feed_erased, feed_completion, count_totals, totals_of,
    added_up, drop_devices_of_session, drop_devices_without_session CASCADE;

-- A node of release 1 would change completions and players, and leave the totals and the feed behind. Each of its
-- writes that could do so must fail. Its corrections write the first of these tables, its erasures write the second,
-- and its wins and imports lack the `xp` below.
ALTER TABLE ops_actions RENAME TO operator_actions;
ALTER TABLE ended_sessions RENAME TO revoked_sessions;

-- A generated column is filled in one pass over the table, which fires no trigger and leaves no dead rows.
ALTER TABLE completions
    DROP announced,
    DROP early,
    ADD xp smallint NOT NULL GENERATED ALWAYS AS (xp_for(coalesce(elapsed_ms, imported_ms))) STORED;
ALTER TABLE completions ALTER xp DROP EXPRESSION;

-- Until now a player got their row only with their next win.
INSERT INTO totals (player, xp, days)
SELECT player, sum(xp), range_agg(daterange(day, day + 1)) FROM completions
WHERE NOT EXISTS (SELECT FROM totals WHERE totals.player = completions.player)
GROUP BY player;

COMMENT ON TABLE completions IS 'One for each player and day. results/recording.py writes it, with the totals and the feed.';
COMMENT ON COLUMN completions.route IS 'socket, receipt, recovery (found in Redis), restore (by an operator) or import.';
COMMENT ON COLUMN completions.elapsed_ms IS 'From here to the log, all is null for a restored or imported day.';
COMMENT ON COLUMN completions.digest IS 'SHA-256 of the packed log, which it outlives.';
COMMENT ON COLUMN completions.imported_ms IS 'The time in the host''s earlier game. It earns XP, and is never ranked.';
COMMENT ON TABLE totals IS 'What a player''s completions add up to, so that a visit reads one row however long they have played.';
COMMENT ON TABLE rank_counts IS 'Each day''s ranked times as a tree, which two triggers keep. 003_results.sql explains it.';
