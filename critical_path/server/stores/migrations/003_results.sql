-- Completions, and the counts that rank them.

CREATE TABLE completions (
    player text COLLATE "C" REFERENCES players ON DELETE CASCADE,
    day date,
    size smallint NOT NULL,
    route text NOT NULL,  -- socket, receipt, recovery (found in Redis) or restore (by an operator).
    completed_at timestamptz NOT NULL,
    -- A restored day has none of the next seven.
    elapsed_ms integer,
    moves integer,
    hints integer,
    reworks integer,
    stars smallint,
    digest bytea,  -- SHA-256 of the packed log, which it outlives.
    log bytea,
    excluded boolean NOT NULL DEFAULT false,
    -- Whether other players are compared with it: it has a time, of at least 0.1 s a tile.
    ranked boolean GENERATED ALWAYS AS (NOT excluded AND coalesce(elapsed_ms >= 100 * size * size, false)) STORED,
    PRIMARY KEY (player, day)
);
CREATE INDEX ON completions (day);

CREATE TABLE chosen_themes (
    player text COLLATE "C" PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    theme text NOT NULL
);

-- A day's ranked times as a tree, three levels deep and 64 wide, over whole seconds (below 2^18).
-- A node covers the seconds that share `prefix`, and splits them by the 6 bits above `shift`.
-- `at_least[i + 1]` counts those in slot i or later, so a rank reads one cell of three nodes,
-- whatever the crowd. Each node is the sum of its shards, any one of which may go negative.
CREATE TABLE rank_counts (
    day date,
    shift smallint,
    prefix integer,
    shard smallint,
    at_least integer[] NOT NULL,
    PRIMARY KEY (day, shift, prefix, shard)
) WITH (fillfactor = 40);

CREATE FUNCTION count_ranks(on_day date, seconds integer, change integer) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    own_shard integer := 0;
BEGIN
    -- Take the first shard that no other transaction holds, so that no completion waits for another.
    WHILE NOT pg_try_advisory_xact_lock(1129337419, own_shard) LOOP
        own_shard := own_shard + 1;
    END LOOP;
    INSERT INTO rank_counts AS node
    SELECT on_day, shift, seconds >> (shift + 6), own_shard,
           array_fill(change, ARRAY[slot + 1]) || array_fill(0, ARRAY[64 - slot])
    FROM unnest(ARRAY[12, 6, 0]) AS shift, LATERAL (SELECT (seconds >> shift) & 63 AS slot) AS place
    ON CONFLICT (day, shift, prefix, shard) DO UPDATE
    SET at_least = ARRAY(SELECT was + added FROM unnest(node.at_least, excluded.at_least) AS cell (was, added));
END $$;

-- Triggers keep the counts, so exclusions, restored days and erasures need no code of their own.
CREATE FUNCTION count_inserted() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM count_ranks(day, elapsed_ms / 1000, count(*)::integer)
    FROM inserted WHERE ranked GROUP BY day, elapsed_ms / 1000;
    RETURN NULL;
END $$;

CREATE FUNCTION count_changed() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF OLD.ranked THEN
        PERFORM count_ranks(OLD.day, OLD.elapsed_ms / 1000, -1);
    END IF;
    IF NEW.ranked THEN
        PERFORM count_ranks(NEW.day, NEW.elapsed_ms / 1000, 1);
    END IF;
    RETURN NULL;
END $$;

CREATE TRIGGER count_inserted AFTER INSERT ON completions
REFERENCING NEW TABLE AS inserted FOR EACH STATEMENT EXECUTE FUNCTION count_inserted();

CREATE TRIGGER count_changed AFTER DELETE OR UPDATE OF day, size, elapsed_ms, excluded ON completions
FOR EACH ROW EXECUTE FUNCTION count_changed();
