-- An event now holds its finished Result, so it reads the same for ever. Until now it held the parts, and each reader
-- put them together. This does so once, by the rules of the time, for the events that are there.

CREATE FUNCTION comparison_of(seconds integer, ranked boolean, crowd integer, slower integer, earlier_s integer[])
RETURNS json LANGUAGE sql STABLE AS $$
    SELECT CASE
        WHEN seconds IS NULL THEN NULL
        WHEN crowd >= 10 THEN json_build_object(
            'kind', 'ranked', 'percentile', least(99, greatest(1, 100::bigint * slower / (crowd - ranked::integer)))
        )
        WHEN cardinality(earlier_s) >= 3 THEN (
            SELECT json_build_object('kind', 'pace', 'usual_s', usual, 'delta_s', seconds - usual)
            FROM (
                SELECT floor(percentile_cont(0.5) WITHIN GROUP (ORDER BY each))::integer FROM unnest(earlier_s) AS each
            ) AS median (usual)
        )
        ELSE json_build_object('kind', 'first')
    END
$$;

-- Changing a column's type rewrites the table in one pass, where an UPDATE would leave it twice the size.
ALTER TABLE feed ADD result json;
ALTER TABLE feed ALTER result TYPE json USING CASE WHEN type = 'completion.recorded' THEN json_build_object(
    'day', day, 'puzzle', NULL, 'size', size, 'elapsed_ms', elapsed_ms, 'moves', moves, 'hints', hints,
    'reworks', reworks, 'stars', stars,
    'xp', json_build_object('base', 50, 'bonus', xp_for(elapsed_ms) - 50, 'total', xp_for(elapsed_ms)),
    'streak', streak, 'comparison', comparison_of(elapsed_ms / 1000, ranked, crowd, slower, earlier_s)
) END;
ALTER TABLE feed
    DROP size, DROP elapsed_ms, DROP moves, DROP hints, DROP reworks, DROP stars, DROP ranked, DROP crowd, DROP slower,
    DROP streak, DROP earlier_s;

DROP FUNCTION comparison_of, xp_for;

COMMENT ON TABLE feed IS 'Events, for the host, its webhook and analytics. feed/entries.py explains their order.';
COMMENT ON COLUMN feed.position IS 'Null until place_in_feed() has seen that the event is committed.';
COMMENT ON COLUMN feed.player IS 'No foreign key, since the news of an erasure outlives the player.';
COMMENT ON COLUMN feed.sub IS 'Null for a local player, whom the host never sees.';
COMMENT ON COLUMN feed.result IS 'For completion.recorded: the Result as it was at the moment of the win.';
COMMENT ON TABLE webhook_queue IS 'The events that the webhook''s cursor has passed, and its receiver has not yet taken.';
