-- Each day's figures, kept by triggers, so that nodes of any release keep them and reading them costs the same for any
-- crowd. Nothing is counted here: the `figures` job fills in what was stored before.

-- A figure is the sum of its shards, any one of which may go negative.
CREATE TABLE daily_figures (
    day date,
    figure text,
    shard smallint,
    total integer NOT NULL,
    PRIMARY KEY (day, figure, shard)
) WITH (fillfactor = 40);

-- The funnel and the return rates each depend on several of a player's rows, which may commit at the same moment.
-- These two tables bring them into one row, whose lock puts those commits in order.
CREATE TABLE analytics_visits (
    player text COLLATE "C" REFERENCES players ON DELETE CASCADE,
    day date,
    tapped boolean NOT NULL,  -- On the tile, while the day's board was unsolved.
    started boolean NOT NULL,
    completed boolean NOT NULL,
    PRIMARY KEY (player, day)
);
CREATE INDEX ON analytics_visits (day);

CREATE TABLE first_days (
    player text COLLATE "C" PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    day date NOT NULL,  -- Of the player's first win. A restored or imported day has no time, and is not one.
    won bit(30) NOT NULL  -- From the left, whether they won that day and each of the next 29.
);

-- One row for as long as the figures are incomplete: where the job has got to among the players, and then the days.
CREATE TABLE figures_backfill (
    after_id text COLLATE "C",  -- Null once all players are done.
    before_day date NOT NULL
);
INSERT INTO figures_backfill SELECT '', '3000-01-01' WHERE EXISTS (SELECT FROM players);

CREATE FUNCTION add_to_figure(on_day date, name text, change bigint) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    own_shard integer := 0;
BEGIN
    IF change = 0 THEN
        RETURN;
    END IF;
    -- Take the first shard that no other transaction holds, so that no writer waits for another.
    WHILE NOT pg_try_advisory_xact_lock(1129337421, own_shard) LOOP
        own_shard := own_shard + 1;
    END LOOP;
    INSERT INTO daily_figures AS kept VALUES (on_day, name, own_shard, change)
    ON CONFLICT (day, figure, shard) DO UPDATE SET total = kept.total + excluded.total;
END $$;

-- Each of the next five is given a statement's rows as `changed`, and 1 if they came or -1 if they went.
CREATE FUNCTION count_starts() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM add_to_figure(day, 'players', TG_ARGV[0]::integer * count(*)) FROM changed GROUP BY day;
    RETURN NULL;
END $$;

CREATE FUNCTION count_completions() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM add_to_figure(day, 'completions', TG_ARGV[0]::integer * count(elapsed_ms)),
            add_to_figure(day, 'restored', TG_ARGV[0]::integer * count(*) FILTER (WHERE route = 'restore')),
            add_to_figure(day, 'excluded', TG_ARGV[0]::integer * count(*) FILTER (WHERE excluded))
    FROM changed GROUP BY day;
    RETURN NULL;
END $$;

CREATE FUNCTION count_first_days() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM add_to_figure(day, 'newcomers', TG_ARGV[0]::integer * count(*)),
            add_to_figure(day, 'returned_2', TG_ARGV[0]::integer * sum(get_bit(won, 1))),
            add_to_figure(day, 'returned_7', TG_ARGV[0]::integer * sum(get_bit(won, 6))),
            add_to_figure(day, 'returned_30', TG_ARGV[0]::integer * sum(get_bit(won, 29)))
    FROM changed GROUP BY day;
    RETURN NULL;
END $$;

CREATE FUNCTION count_analytics_wins() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM add_to_figure(day, 'provisional', TG_ARGV[0]::integer * count(*)),
            add_to_figure(day, 'confirmed', TG_ARGV[0]::integer * count(confirmed_at))
    FROM changed WHERE granted_at IS NOT NULL GROUP BY day;
    RETURN NULL;
END $$;

CREATE FUNCTION count_analytics_visits() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM add_to_figure(day, 'tapped', TG_ARGV[0]::integer * count(*)),
            add_to_figure(day, 'started', TG_ARGV[0]::integer * count(*) FILTER (WHERE started)),
            add_to_figure(day, 'completed', TG_ARGV[0]::integer * count(*) FILTER (WHERE started AND completed))
    FROM changed WHERE tapped GROUP BY day;
    RETURN NULL;
END $$;

-- Safe to repeat, and in any order. Rows are taken in the order of their keys, so that two writers never deadlock.
CREATE FUNCTION note_wins(winners text[], days date[]) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO first_days AS kept
    SELECT player, first, bit_or(B'1'::bit(30) >> (day - first))
    FROM (
        SELECT player COLLATE "C" AS player, day, min(day) OVER (PARTITION BY player COLLATE "C") AS first
        FROM unnest(winners, days) AS win (player, day)
    ) AS wins
    GROUP BY player, first ORDER BY player
    ON CONFLICT (player) DO UPDATE
    SET day = least(kept.day, excluded.day),
        won = (kept.won >> greatest(kept.day - excluded.day, 0)) | (excluded.won >> greatest(excluded.day - kept.day, 0))
    WHERE excluded.day < kept.day + 30;
END $$;

CREATE FUNCTION note_inserted_wins() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM note_wins(array_agg(player), array_agg(day)) FROM inserted WHERE elapsed_ms IS NOT NULL HAVING count(*) > 0;
    RETURN NULL;
END $$;

CREATE FUNCTION note_replacing_win() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM note_wins(ARRAY[NEW.player], ARRAY[NEW.day]);
    RETURN NULL;
END $$;

CREATE FUNCTION note_visits() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO analytics_visits AS kept
    SELECT player, day, bool_or(name = 'critical_path_tile_tapped'), bool_or(name = 'critical_path_puzzle_started'),
           bool_or(name = 'critical_path_puzzle_completed')
    FROM inserted
    WHERE name IN ('critical_path_puzzle_started', 'critical_path_puzzle_completed')
       OR name = 'critical_path_tile_tapped' AND properties -> 'is_played_today' = 'false'
    GROUP BY player, day ORDER BY player, day
    ON CONFLICT (player, day) DO UPDATE
    SET tapped = kept.tapped OR excluded.tapped, started = kept.started OR excluded.started,
        completed = kept.completed OR excluded.completed;
    RETURN NULL;
END $$;

CREATE TRIGGER note_inserted_wins AFTER INSERT ON completions
REFERENCING NEW TABLE AS inserted FOR EACH STATEMENT EXECUTE FUNCTION note_inserted_wins();

CREATE TRIGGER note_replacing_win AFTER UPDATE OF elapsed_ms ON completions
FOR EACH ROW WHEN (OLD.elapsed_ms IS NULL AND NEW.elapsed_ms IS NOT NULL) EXECUTE FUNCTION note_replacing_win();

CREATE TRIGGER note_visits AFTER INSERT ON analytics_events
REFERENCING NEW TABLE AS inserted FOR EACH STATEMENT EXECUTE FUNCTION note_visits();

DO $$
DECLARE
    statement text;
BEGIN
    FOR statement IN
        SELECT format(
            'CREATE TRIGGER %I AFTER %s ON %I REFERENCING %s TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION %I(%L)',
            lower(concat_ws('_', 'figures', event, side)), event, counted, side, 'count_' || counted, change
        )
        FROM unnest(ARRAY['starts', 'completions', 'first_days', 'analytics_wins', 'analytics_visits']) AS counted,
             (VALUES ('INSERT', 'NEW', 1), ('UPDATE', 'NEW', 1), ('UPDATE', 'OLD', -1), ('DELETE', 'OLD', -1))
                 AS way (event, side, change)
    LOOP
        EXECUTE statement;
    END LOOP;
END $$;

-- With every day in its list of common values, Postgres expects one row for a day that is newer than its statistics, as
-- today mostly is. It then finds one player's row by reading the whole day's. With a list of one, it expects a usual day.
ALTER TABLE starts ALTER day SET STATISTICS 1;
ALTER TABLE completions ALTER day SET STATISTICS 1;
ALTER TABLE analytics_events ALTER day SET STATISTICS 1;
ALTER TABLE analytics_wins ALTER day SET STATISTICS 1;
ALTER TABLE analytics_visits ALTER day SET STATISTICS 1;
DO $$
BEGIN
    IF EXISTS (SELECT FROM completions) THEN
        ANALYZE starts (day), completions (day), analytics_events (day), analytics_wins (day);  -- 300 rows of each.
    END IF;
END $$;
