-- What each player's completions add up to, so that a visit costs the same however long they have played. A trigger
-- keeps it, for nodes of any release. A player from before this table gets their row with their next completion.

CREATE TABLE totals (
    player text COLLATE "C" PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    xp bigint NOT NULL,
    days datemultirange NOT NULL
) WITH (fillfactor = 80);

-- The XP of results/rules.py, and a test holds the two equal.
CREATE FUNCTION xp_for(ms integer) RETURNS integer LANGUAGE sql IMMUTABLE AS $$
    SELECT 50 + CASE
        WHEN ms / 1000 <= 90 THEN 50
        WHEN ms / 1000 <= 180 THEN 25 + (25 * (180 - ms / 1000) + 45) / 90
        WHEN ms / 1000 <= 300 THEN (25 * (300 - ms / 1000) + 60) / 120
        ELSE 0
    END
$$;

CREATE FUNCTION added_up(who text, OUT xp bigint, OUT days datemultirange) LANGUAGE plpgsql STABLE AS $$
BEGIN
    SELECT coalesce(sum(xp_for(coalesce(elapsed_ms, imported_ms))), 0), coalesce(range_agg(daterange(day, day + 1)), '{}')
    INTO xp, days FROM completions WHERE player = who COLLATE "C";
END $$;

-- Both branches give the same answer. The second is reached only for a player with no row.
CREATE FUNCTION totals_of(who text) RETURNS TABLE (xp bigint, days datemultirange) LANGUAGE sql STABLE AS $$
    SELECT xp, days FROM totals WHERE player = who UNION ALL SELECT * FROM added_up(who) LIMIT 1
$$;

CREATE FUNCTION count_totals() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    who text COLLATE "C" := coalesce(NEW.player, OLD.player);
BEGIN
    IF TG_OP = 'INSERT' THEN
        UPDATE totals
        SET xp = xp + xp_for(coalesce(NEW.elapsed_ms, NEW.imported_ms)),
            days = days + multirange(daterange(NEW.day, NEW.day + 1))
        WHERE player = who AND NOT days @> NEW.day;
        IF FOUND THEN
            RETURN NULL;
        END IF;
        -- The first of a statement's rows may have added up all the others too.
        IF EXISTS (SELECT FROM totals WHERE player = who AND days @> NEW.day) THEN
            RETURN NULL;
        END IF;
    END IF;
    -- The lock comes first, so that the sum sees what its last holder wrote. In an erasure the player has gone already.
    INSERT INTO totals SELECT id, 0, '{}' FROM players WHERE id = who ON CONFLICT (player) DO UPDATE SET xp = 0;
    IF FOUND THEN
        UPDATE totals SET (xp, days) = (SELECT * FROM added_up(who)) WHERE player = who;
    END IF;
    RETURN NULL;
END $$;

-- By its name it fires before the feed's triggers, which read it.
CREATE TRIGGER count_totals AFTER INSERT OR DELETE OR UPDATE OF day, elapsed_ms, imported_ms ON completions
FOR EACH ROW EXECUTE FUNCTION count_totals();

-- As before, but the streak comes from the totals, and earlier times are read only when there is no rank to show.
CREATE OR REPLACE FUNCTION feed_completion(done completions) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    utc timestamp := done.completed_at AT TIME ZONE 'UTC';
    host_sub text;
    place record;
    run integer;
    times integer[];
BEGIN
    SELECT host_subject INTO host_sub FROM players WHERE id = done.player;
    SELECT * INTO place FROM rank_among(done.day, done.elapsed_ms / 1000);
    IF host_sub IS NOT NULL THEN
        SELECT CASE WHEN max(upper(span)) >= utc::date THEN max(upper(span)) - max(lower(span)) ELSE 0 END INTO run
        FROM totals_of(done.player), unnest(
            days * multirange(daterange(NULL, (utc + interval '10 min')::date + 1)) - coalesce((
                SELECT range_agg(daterange(day, day + 1)) FROM completions
                WHERE player = done.player AND day >= (SELECT utc::date) AND early
            ), '{}')
        ) AS span;
    END IF;
    IF host_sub IS NOT NULL AND place.crowd < 10 THEN
        SELECT array_agg(elapsed_ms / 1000 ORDER BY day) INTO times FROM (
            SELECT day, elapsed_ms FROM completions
            WHERE player = done.player AND day < done.day AND size = done.size AND elapsed_ms IS NOT NULL
            ORDER BY day DESC LIMIT 10
        ) AS earlier;
    END IF;
    INSERT INTO feed (type, happened_at, player, sub, day, size, elapsed_ms, moves, hints, reworks, stars, ranked,
                      crowd, slower, streak, earlier_s)
    VALUES ('completion.recorded', done.completed_at, done.player, host_sub, done.day, done.size, done.elapsed_ms,
            done.moves, done.hints, done.reworks, done.stars, done.ranked, place.crowd, place.slower, run, times);
END $$;

-- As before, but it passes over players whose first 30 days are behind them.
CREATE OR REPLACE FUNCTION note_inserted_wins() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM note_wins(array_agg(player), array_agg(day)) FROM inserted
    WHERE elapsed_ms IS NOT NULL
      AND day < coalesce((SELECT first.day + 30 FROM first_days AS first WHERE first.player = inserted.player), 'infinity')
    HAVING count(*) > 0;
    RETURN NULL;
END $$;
