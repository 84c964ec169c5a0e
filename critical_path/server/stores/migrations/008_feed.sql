-- The feed of what happens to completions, its readers' cursors, and two more kinds of completion.
-- Triggers write the feed, so it commits with the completion, also when a node of the last release writes that.

LOCK players IN SHARE ROW EXCLUSIVE MODE;  -- Before completions, which is the order in which an erasure locks them.

ALTER TABLE completions
    -- The route `import` is a day from another game. It is empty as a restored day is, but for this, which earns XP.
    ADD imported_ms integer,
    -- Won before its day began, on a node whose clock had jumped. A win on the day itself replaces it.
    ADD early boolean NOT NULL DEFAULT false,
    -- Only nodes of the last release read this, and they now find nothing new in it. The next release can drop it.
    ALTER announced SET DEFAULT true;

-- `number` is taken before commit, so a reader that followed it would skip a row that commits late. Readers follow
-- `position`, which place_in_feed() gives to a row after it has committed.
CREATE TABLE feed (
    number bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    position bigint,
    placed_at timestamptz,
    id uuid NOT NULL DEFAULT gen_random_uuid(),
    type text NOT NULL,
    happened_at timestamptz NOT NULL,
    player text COLLATE "C" NOT NULL,  -- No foreign key, since the news of an erasure outlives the player.
    sub text,  -- Null for a local player, whom the host never sees.
    day date,
    -- The rest make a Result as it stood at that moment, so that an event reads the same each time.
    size smallint,
    elapsed_ms integer,
    moves integer,
    hints integer,
    reworks integer,
    stars smallint,
    ranked boolean,
    crowd integer,
    slower integer,
    streak integer,
    earlier_s integer[]
);
CREATE INDEX feed_unplaced ON feed (number) WHERE position IS NULL;
CREATE UNIQUE INDEX feed_in_order ON feed (position) WHERE position IS NOT NULL;
CREATE INDEX feed_for_the_host ON feed (position) WHERE position IS NOT NULL AND sub IS NOT NULL;
CREATE INDEX ON feed (player);

CREATE TABLE feed_state (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    newest bigint NOT NULL DEFAULT 0,
    newest_purged bigint NOT NULL DEFAULT 0,  -- Of those that the host could see.
    cursor_key uuid NOT NULL DEFAULT gen_random_uuid()  -- Tells this feed's cursors from mistyped ones and another's.
);
INSERT INTO feed_state DEFAULT VALUES;

CREATE TABLE feed_cursors (
    reader text PRIMARY KEY,
    position bigint NOT NULL
);
INSERT INTO feed_cursors VALUES ('analytics', 0), ('webhook', 0);

-- The events that the webhook's cursor has passed, and that its receiver has not yet taken.
CREATE TABLE webhook_queue (
    position bigint PRIMARY KEY,
    due_at timestamptz NOT NULL,
    tries integer NOT NULL DEFAULT 0
);
CREATE INDEX ON webhook_queue (due_at, position);

-- Gives positions to committed rows, and says how many. Callers take turns, and no completion is one of them.
CREATE FUNCTION place_in_feed(at_time timestamptz, most integer) RETURNS integer LANGUAGE plpgsql AS $$
DECLARE
    base bigint;
    placed integer;
BEGIN
    PERFORM FROM feed WHERE position IS NULL ORDER BY number LIMIT 1;
    IF NOT FOUND THEN
        RETURN 0;
    END IF;
    -- Never below the time in microseconds, so that after an older backup is restored no position is used again.
    SELECT greatest(newest, extract(epoch FROM clock_timestamp()) * 1000000) INTO base FROM feed_state FOR UPDATE;
    UPDATE feed SET position = base + waiting.place, placed_at = at_time
    FROM unnest(ARRAY(
        SELECT number FROM feed WHERE position IS NULL ORDER BY number LIMIT most FOR UPDATE SKIP LOCKED
    )) WITH ORDINALITY AS waiting (number, place)
    WHERE feed.number = waiting.number;
    GET DIAGNOSTICS placed = ROW_COUNT;
    UPDATE feed_state SET newest = base + placed;
    RETURN placed;
END $$;

-- How many ranked times a day has, and how many of them took more whole seconds than this.
CREATE FUNCTION rank_among(on_day date, seconds integer) RETURNS TABLE (crowd bigint, slower bigint)
LANGUAGE sql STABLE AS $$
    SELECT coalesce(sum(at_least[1]) FILTER (WHERE shift = 12), 0),
           coalesce(sum(at_least[((seconds >> shift) & 63) + 2]), 0)
    FROM (VALUES (12::smallint), (6::smallint), (0::smallint)) AS level (shift),
    LATERAL (
        SELECT at_least FROM rank_counts AS node
        WHERE node.day = on_day AND node.shift = level.shift AND node.prefix = seconds >> (level.shift + 6)
        OFFSET 0  -- Holds the plan to three index look-ups, whatever the statistics say.
    ) AS shards
$$;

-- The streak and the earlier times are those of results/history.py, and a test holds the two equal.
CREATE FUNCTION feed_completion(done completions) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    utc timestamp := done.completed_at AT TIME ZONE 'UTC';
    host_sub text := (SELECT host_subject FROM players WHERE id = done.player);
    run integer;
    times integer[];
BEGIN
    IF host_sub IS NOT NULL THEN
        SELECT count(*) INTO run FROM (
            SELECT day + row_number() OVER latest_first::integer - 1 AS run_end, max(day) OVER latest_first AS latest
            FROM completions
            WHERE player = done.player AND day <= (utc + interval '10 min')::date AND NOT (early AND day >= utc::date)
            WINDOW latest_first AS (ORDER BY day DESC)
        ) AS days WHERE run_end = latest AND latest >= utc::date - 1;
        SELECT array_agg(elapsed_ms / 1000 ORDER BY day) INTO times FROM (
            SELECT day, elapsed_ms FROM completions
            WHERE player = done.player AND day < done.day AND size = done.size AND elapsed_ms IS NOT NULL
            ORDER BY day DESC LIMIT 10
        ) AS earlier;
    END IF;
    INSERT INTO feed (type, happened_at, player, sub, day, size, elapsed_ms, moves, hints, reworks, stars, ranked,
                      crowd, slower, streak, earlier_s)
    SELECT 'completion.recorded', done.completed_at, done.player, host_sub, done.day, done.size, done.elapsed_ms,
           done.moves, done.hints, done.reworks, done.stars, done.ranked, place.crowd, place.slower, run, times
    FROM rank_among(done.day, done.elapsed_ms / 1000) AS place;
END $$;

CREATE FUNCTION feed_inserted() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM feed_completion(ROW(inserted.*)::completions) FROM inserted WHERE route <> 'import';
    RETURN NULL;
END $$;

CREATE FUNCTION feed_replaced() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM feed_completion(NEW);
    RETURN NULL;
END $$;

-- In an erasure the player has gone already, so this writes nothing.
CREATE FUNCTION feed_removed() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO feed (type, happened_at, player, sub, day)
    SELECT 'completion.removed', clock_timestamp(), id, host_subject, OLD.day FROM players WHERE id = OLD.player;
    RETURN NULL;
END $$;

CREATE FUNCTION feed_erased() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM feed WHERE player = OLD.id;
    IF OLD.host_subject IS NOT NULL THEN
        INSERT INTO feed (type, happened_at, player, sub)
        VALUES ('player.erased', clock_timestamp(), OLD.id, OLD.host_subject);
    END IF;
    RETURN NULL;
END $$;

-- Triggers fire in the order of their names, so these follow the cascades and the counts that they read.
CREATE TRIGGER feed_inserted AFTER INSERT ON completions
REFERENCING NEW TABLE AS inserted FOR EACH STATEMENT EXECUTE FUNCTION feed_inserted();

CREATE TRIGGER feed_replaced AFTER UPDATE OF route ON completions FOR EACH ROW
WHEN (OLD.route IN ('restore', 'import') AND NEW.route <> OLD.route OR OLD.early AND NOT NEW.early)
EXECUTE FUNCTION feed_replaced();

CREATE TRIGGER feed_removed AFTER DELETE ON completions FOR EACH ROW
WHEN (OLD.route = 'restore') EXECUTE FUNCTION feed_removed();

CREATE TRIGGER feed_erased AFTER DELETE ON players FOR EACH ROW EXECUTE FUNCTION feed_erased();

-- The wins that analytics had not yet heard of.
SELECT count(feed_completion(waiting.done)::text) FROM (
    SELECT completions AS done FROM completions WHERE NOT announced AND route <> 'restore' ORDER BY completed_at
) AS waiting;
