-- The schema that the migrations lead to. It is for reading: `make schema` writes it, and nothing runs it.

CREATE TABLE analytics_events (
    id uuid NOT NULL,
    player text COLLATE "C" NOT NULL,
    day date NOT NULL,
    name text NOT NULL,
    once_a_day boolean,
    happened_at timestamp with time zone NOT NULL,
    properties jsonb NOT NULL,
    forward_after timestamp with time zone,
    PRIMARY KEY (id),
    CHECK (once_a_day),
    UNIQUE (player, day, name, once_a_day),
    FOREIGN KEY (player) REFERENCES players(id) ON DELETE CASCADE
);
CREATE INDEX analytics_events_day_idx ON analytics_events USING btree (day);
CREATE INDEX analytics_events_forward_after_idx ON analytics_events USING btree (forward_after) WHERE forward_after IS NOT NULL;

CREATE TABLE analytics_wins (
    player text COLLATE "C" NOT NULL,
    day date NOT NULL,
    granted_at timestamp with time zone,
    reported_at timestamp with time zone,
    verdict_ms integer,
    confirmed_at timestamp with time zone,
    PRIMARY KEY (player, day),
    FOREIGN KEY (player) REFERENCES players(id) ON DELETE CASCADE
);
CREATE INDEX analytics_wins_day_idx ON analytics_wins USING btree (day);
CREATE INDEX analytics_wins_granted_at_idx ON analytics_wins USING btree (granted_at) WHERE confirmed_at IS NULL;
CREATE INDEX analytics_wins_reported_at_idx ON analytics_wins USING btree (reported_at);

CREATE TABLE boards (
    day date NOT NULL,
    net_id text NOT NULL,
    salt integer NOT NULL,
    from_pool boolean NOT NULL,
    made_at timestamp with time zone NOT NULL,
    PRIMARY KEY (day)
);

-- The queue of players' days that the figures have yet to count again.
CREATE TABLE changed_days (
    id bigint NOT NULL GENERATED ALWAYS AS IDENTITY,
    player text COLLATE "C" NOT NULL,
    day date NOT NULL,
    PRIMARY KEY (id),
    FOREIGN KEY (player) REFERENCES players(id) ON DELETE CASCADE
);
CREATE INDEX changed_days_player_idx ON changed_days USING btree (player);

CREATE TABLE chosen_themes (
    player text COLLATE "C" NOT NULL,
    theme text NOT NULL,
    PRIMARY KEY (player),
    FOREIGN KEY (player) REFERENCES players(id) ON DELETE CASCADE
);

-- One for each player and day. results/recording.py writes it, with the totals and the feed.
CREATE TABLE completions (
    player text COLLATE "C" NOT NULL,
    day date NOT NULL,
    size smallint NOT NULL,
    route text NOT NULL,  -- socket, receipt, recovery (found in Redis), restore (by an operator), import, or erased (won before an erasure).
    completed_at timestamp with time zone NOT NULL,
    elapsed_ms integer,  -- From here to the digest, all is null for a restored or imported day.
    moves integer,
    hints integer,
    reworks integer,
    stars smallint,
    digest bytea,  -- SHA-256 of the packed log, which it outlives.
    excluded boolean NOT NULL DEFAULT false,
    ranked boolean GENERATED ALWAYS AS (NOT excluded AND COALESCE(elapsed_ms >= (100 * size * size), false)) STORED,
    imported_ms integer,  -- The time in the host's earlier game. It earns XP, and is never ranked.
    xp smallint NOT NULL,
    PRIMARY KEY (player, day) INCLUDE (elapsed_ms, hints, reworks, size, stars),
    FOREIGN KEY (player) REFERENCES players(id) ON DELETE CASCADE
) WITH (autovacuum_vacuum_insert_scale_factor=0.01);
CREATE INDEX completions_day_idx ON completions USING btree (day);

-- The sums of figure_entries, with those that the purge has removed.
CREATE TABLE daily_figures (
    day date NOT NULL,
    figure text NOT NULL,
    total integer NOT NULL,
    PRIMARY KEY (day, figure)
);

-- All that is kept about a host's user who was erased. See accounts/erased.py.
CREATE TABLE erased_subs (
    sub_hash bytea NOT NULL,
    erased_on date NOT NULL,
    played_days date[],  -- The days that they had completed and could begin again. Null once those are over.
    PRIMARY KEY (sub_hash)
);
CREATE INDEX erased_subs_erased_on_idx ON erased_subs USING btree (erased_on) WHERE played_days IS NOT NULL;

CREATE TABLE erasure_salt (
    only_row boolean NOT NULL DEFAULT true,
    salt uuid NOT NULL DEFAULT gen_random_uuid(),
    PRIMARY KEY (only_row),
    CHECK (only_row)
);

CREATE TABLE fallback_uses (
    day date NOT NULL,
    salt integer NOT NULL,
    used_at timestamp with time zone NOT NULL,
    PRIMARY KEY (day, salt)
);

-- Events, for the host, its webhook and analytics. feed/entries.py explains their order.
CREATE TABLE feed (
    number bigint NOT NULL GENERATED ALWAYS AS IDENTITY,
    position bigint,  -- Null until place_in_feed() has seen that the event is committed.
    placed_at timestamp with time zone,
    id uuid NOT NULL DEFAULT gen_random_uuid(),
    type text NOT NULL,
    happened_at timestamp with time zone NOT NULL,
    player text COLLATE "C" NOT NULL,  -- No foreign key, since the news of an erasure outlives the player.
    sub text,  -- Null for a local player, whom the host never sees.
    day date,
    result json,  -- For completion.recorded: the Result as it was at the moment of the win.
    reminder json,  -- For reminder.due: what the host is to show, and until when.
    PRIMARY KEY (number)
);
CREATE INDEX feed_for_the_host ON feed USING btree ("position") WHERE "position" IS NOT NULL AND sub IS NOT NULL;
CREATE UNIQUE INDEX feed_in_order ON feed USING btree ("position") WHERE "position" IS NOT NULL;
CREATE INDEX feed_player_idx ON feed USING btree (player);
CREATE INDEX feed_unplaced ON feed USING btree (number) WHERE "position" IS NULL;

CREATE TABLE feed_cursors (
    reader text NOT NULL,
    position bigint NOT NULL,
    PRIMARY KEY (reader)
);

CREATE TABLE feed_state (
    only_row boolean NOT NULL DEFAULT true,
    newest bigint NOT NULL DEFAULT 0,
    newest_purged bigint NOT NULL DEFAULT 0,
    cursor_key uuid NOT NULL DEFAULT gen_random_uuid(),
    PRIMARY KEY (only_row),
    CHECK (only_row)
);

-- The daily figures to which each player has added one, for as long as those can change.
CREATE TABLE figure_entries (
    player text COLLATE "C",  -- Null from an erasure until the job has taken the entry out of the figures.
    source text COLLATE "C" NOT NULL,
    day date NOT NULL,
    figures text[] NOT NULL,
    FOREIGN KEY (player) REFERENCES players(id) ON DELETE SET NULL,
    UNIQUE (player, source, day)
);
CREATE INDEX figure_entries_source_day_idx ON figure_entries USING btree (source, day);

CREATE TABLE flags (
    name text NOT NULL,
    percent smallint NOT NULL,
    PRIMARY KEY (name),
    CHECK (percent >= 0 AND percent <= 100)
);

-- For each finished day, how many of a sample of its players stalled or gave up at each tile.
CREATE TABLE heat_maps (
    day date NOT NULL,
    solution text NOT NULL,
    character text,
    stalls integer[] NOT NULL,
    give_ups integer[] NOT NULL,
    PRIMARY KEY (day)
);

-- Each setting that the flag critical-path-offered has been given.
CREATE TABLE holdout_periods (
    id integer NOT NULL GENERATED ALWAYS AS IDENTITY,
    percent smallint NOT NULL,
    began_at timestamp with time zone NOT NULL,
    PRIMARY KEY (id)
);

-- The host's users who were first seen while a hold-out was running.
CREATE TABLE holdout_users (
    player text COLLATE "C" NOT NULL,
    period integer NOT NULL,
    place smallint NOT NULL,  -- From 0 to 99, by a hash. Those below their period's percent are offered the game.
    zone text NOT NULL,  -- The zone in which their days are counted. It never changes.
    first_day date NOT NULL,
    returned_on smallint[] NOT NULL DEFAULT '{}'::smallint[],  -- Those of days 2, 7 and 30 on which the host's product saw them.
    PRIMARY KEY (player),
    FOREIGN KEY (period) REFERENCES holdout_periods(id),
    FOREIGN KEY (player) REFERENCES players(id) ON DELETE CASCADE
);

CREATE TABLE incidents (
    alert text NOT NULL,
    message text NOT NULL,
    opened_at timestamp with time zone NOT NULL,
    seen_at timestamp with time zone NOT NULL,
    PRIMARY KEY (alert)
);

CREATE TABLE job_runs (
    name text NOT NULL,
    claimed_at timestamp with time zone NOT NULL,
    finished_at timestamp with time zone,
    PRIMARY KEY (name)
);

CREATE TABLE migrations (
    name text NOT NULL,
    PRIMARY KEY (name)
);

CREATE TABLE operator_actions (
    id integer NOT NULL GENERATED ALWAYS AS IDENTITY,
    kind text NOT NULL,
    player text COLLATE "C",
    day date,
    flag text,
    percent smallint,
    percent_before smallint,
    reason text NOT NULL,
    done_at timestamp with time zone NOT NULL,
    undo_reason text,
    undone_at timestamp with time zone,
    actor text,
    undo_actor text,
    request_key text,
    undo_request_key text,
    net_id text,
    net_id_before text,
    salt_before integer,
    from_pool_before boolean,
    part_of integer,  -- The exclude_suspects action that made this exclusion, if one did.
    parts integer,  -- How many times an exclude_suspects action excluded.
    PRIMARY KEY (id),
    FOREIGN KEY (part_of) REFERENCES operator_actions(id),
    FOREIGN KEY (player) REFERENCES players(id) ON DELETE CASCADE,
    UNIQUE (request_key)
);
CREATE INDEX operator_actions_part_of_id_idx ON operator_actions USING btree (part_of, id);
CREATE INDEX ops_actions_player_idx ON operator_actions USING btree (player);

CREATE TABLE players (
    id text COLLATE "C" NOT NULL,
    name text NOT NULL,
    name_key text,
    password_hash text,
    host_subject text,
    created_at timestamp with time zone NOT NULL,
    recovery_hash bytea,
    used_recovery_hash bytea,
    loose_key text,
    recovery_code_due boolean NOT NULL DEFAULT false,
    chosen_language text,
    claimed_language text,
    shown_language text,
    time_zone text,  -- From the host's token or the device. It is kept under UTC days too.
    zone_from_host boolean NOT NULL DEFAULT false,  -- Whether the host's latest token named a zone.
    day_zone text NOT NULL DEFAULT 'UTC'::text,  -- The zone in which their days were last counted.
    left_zone text,  -- After a move forward, the days before skipped_to last until they end here.
    skipped_to date,
    PRIMARY KEY (id),
    UNIQUE (host_subject),
    UNIQUE (name_key)
);
CREATE INDEX players_loose_key ON players USING btree (loose_key) WHERE name_key ~ '[^ -~]'::text;

CREATE TABLE practice_completions (
    player text COLLATE "C" NOT NULL,
    puzzle text NOT NULL,
    play integer NOT NULL,
    size smallint NOT NULL,
    completed_at timestamp with time zone NOT NULL,
    elapsed_ms integer NOT NULL,
    moves integer NOT NULL,
    hints integer NOT NULL,
    reworks integer NOT NULL,
    stars smallint NOT NULL,
    digest bytea NOT NULL,
    PRIMARY KEY (player, puzzle, play),
    FOREIGN KEY (player) REFERENCES players(id) ON DELETE CASCADE
);

CREATE TABLE practice_ratings (
    player text COLLATE "C" NOT NULL,
    puzzle text NOT NULL,
    rating smallint NOT NULL,
    rated_at timestamp with time zone NOT NULL,
    PRIMARY KEY (player, puzzle),
    FOREIGN KEY (player) REFERENCES players(id) ON DELETE CASCADE,
    CHECK (rating >= 1 AND rating <= 5)
);

CREATE TABLE practice_starts (
    player text COLLATE "C" NOT NULL,
    puzzle text NOT NULL,
    play integer NOT NULL,
    net_id text NOT NULL,
    started_at timestamp with time zone NOT NULL,
    PRIMARY KEY (player, puzzle, play),
    FOREIGN KEY (player) REFERENCES players(id) ON DELETE CASCADE
);

CREATE TABLE push_counts (
    outcome text NOT NULL,
    pushes bigint NOT NULL,
    PRIMARY KEY (outcome)
);

CREATE TABLE push_devices (
    endpoint text COLLATE "C" NOT NULL,
    player text COLLATE "C" NOT NULL,
    service text NOT NULL,
    p256dh text NOT NULL,
    auth text NOT NULL,
    added_at timestamp with time zone NOT NULL,
    send_at timestamp with time zone,
    send_by timestamp with time zone,
    show_by timestamp with time zone,
    tries smallint NOT NULL DEFAULT 0,
    session bytea,
    PRIMARY KEY (endpoint),
    FOREIGN KEY (player) REFERENCES players(id) ON DELETE CASCADE
);
CREATE INDEX push_devices_player_idx ON push_devices USING btree (player);
CREATE INDEX push_devices_session ON push_devices USING btree (session);
CREATE INDEX push_devices_waiting ON push_devices USING btree (service, send_at) WHERE send_at IS NOT NULL;

-- Each day's ranked times as a tree, which two triggers keep. 003_results.sql explains it.
CREATE TABLE rank_counts (
    day date NOT NULL,
    shift smallint NOT NULL,
    prefix integer NOT NULL,
    shard smallint NOT NULL,
    at_least integer[] NOT NULL,
    PRIMARY KEY (day, shift, prefix, shard)
) WITH (fillfactor=40);

CREATE TABLE rate_limits (
    key bytea NOT NULL,
    full_at timestamp with time zone NOT NULL,
    PRIMARY KEY (key)
);
CREATE INDEX rate_limits_full_at_idx ON rate_limits USING btree (full_at);

-- The packed log of each completion that was played, until the purge.
CREATE TABLE raw_logs (
    player text COLLATE "C" NOT NULL,
    day date NOT NULL,
    log bytea NOT NULL,
    PRIMARY KEY (player, day),
    FOREIGN KEY (player) REFERENCES players(id) ON DELETE CASCADE
);
CREATE INDEX raw_logs_day_idx ON raw_logs USING btree (day);

CREATE TABLE reminders (
    player text COLLATE "C" NOT NULL,
    local_time time without time zone NOT NULL,
    time_zone text NOT NULL,
    quiet_from time without time zone,
    quiet_until time without time zone,
    due_at timestamp with time zone,
    last_sent_at timestamp with time zone,
    PRIMARY KEY (player),
    FOREIGN KEY (player) REFERENCES players(id) ON DELETE CASCADE
);
CREATE INDEX reminders_due ON reminders USING btree (due_at) WHERE due_at IS NOT NULL;

CREATE TABLE revoked_sessions (
    token_hash bytea NOT NULL,
    ended_at timestamp with time zone NOT NULL,
    PRIMARY KEY (token_hash)
);
CREATE INDEX ended_sessions_ended_at_idx ON revoked_sessions USING btree (ended_at);

CREATE TABLE sessions (
    token_hash bytea NOT NULL,
    player text COLLATE "C" NOT NULL,
    created_at timestamp with time zone NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    browser bytea,  -- A hash that the sessions of a host's user in one browser share. See accounts/browsers.py.
    PRIMARY KEY (token_hash),
    FOREIGN KEY (player) REFERENCES players(id) ON DELETE CASCADE
);
CREATE INDEX sessions_browser_idx ON sessions USING btree (browser) WHERE browser IS NOT NULL;
CREATE INDEX sessions_expires_at_idx ON sessions USING btree (expires_at);
CREATE INDEX sessions_player_created_at_idx ON sessions USING btree (player, created_at);

CREATE TABLE starts (
    player text COLLATE "C" NOT NULL,
    day date NOT NULL,
    started_at timestamp with time zone NOT NULL,
    day_ends_at timestamp with time zone,  -- When the day ends where it was played. Null means midnight UTC.
    PRIMARY KEY (player, day),
    FOREIGN KEY (player) REFERENCES players(id) ON DELETE CASCADE
);
CREATE INDEX starts_day_idx ON starts USING btree (day, player);

-- What a player's completions add up to, so that a visit reads one row however long they have played.
CREATE TABLE totals (
    player text COLLATE "C" NOT NULL,
    xp bigint NOT NULL,
    days datemultirange NOT NULL,
    tree text NOT NULL DEFAULT ''::text,  -- A letter for each win, in the order of their arrival. It is only ever added to.
    best_ms integer[] NOT NULL DEFAULT '{NULL,NULL,NULL,NULL,NULL,NULL,NULL}'::integer[],  -- The best time on each weekday, from Monday.
    PRIMARY KEY (player),
    FOREIGN KEY (player) REFERENCES players(id) ON DELETE CASCADE
) WITH (fillfactor=80);

CREATE TABLE used_handoffs (
    jti_hash bytea NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    PRIMARY KEY (jti_hash)
);
CREATE INDEX used_handoffs_expires_at_idx ON used_handoffs USING btree (expires_at);

CREATE TABLE vapid_key (
    only_row boolean NOT NULL DEFAULT true,
    private_key text NOT NULL,
    PRIMARY KEY (only_row),
    CHECK (only_row)
);

-- The events that the webhook's cursor has passed, and its receiver has not yet taken.
CREATE TABLE webhook_queue (
    position bigint NOT NULL,
    due_at timestamp with time zone NOT NULL,
    tries integer NOT NULL DEFAULT 0,
    PRIMARY KEY ("position")
);
CREATE INDEX webhook_queue_due_at_position_idx ON webhook_queue USING btree (due_at, "position");

-- What the webhook's receiver has asked of every sender, and how it last answered.
CREATE TABLE webhook_receiver (
    only_row boolean NOT NULL DEFAULT true,
    address_hash bytea NOT NULL,  -- SHA-256, since the address may hold a secret.
    stopped_at timestamp with time zone,  -- When it answered 410.
    resumed_at timestamp with time zone,
    paused_until timestamp with time zone,
    most_at_once smallint,  -- Set to 1 by a pause, and raised by each delivery. Null for full speed.
    failure text,  -- Why the latest post failed. Null if it was taken.
    failed_at timestamp with time zone,
    PRIMARY KEY (only_row),
    CHECK (only_row)
);

CREATE OR REPLACE FUNCTION count_changed()
 RETURNS trigger
 LANGUAGE plpgsql
AS $function$
BEGIN
    IF OLD.ranked THEN
        PERFORM count_ranks(OLD.day, OLD.elapsed_ms / 1000, -1);
    END IF;
    IF NEW.ranked THEN
        PERFORM count_ranks(NEW.day, NEW.elapsed_ms / 1000, 1);
    END IF;
    RETURN NULL;
END $function$;

CREATE OR REPLACE FUNCTION count_inserted()
 RETURNS trigger
 LANGUAGE plpgsql
AS $function$
BEGIN
    PERFORM count_ranks(day, elapsed_ms / 1000, count(*)::integer)
    FROM inserted WHERE ranked GROUP BY day, elapsed_ms / 1000;
    RETURN NULL;
END $function$;

CREATE OR REPLACE FUNCTION count_ranks(on_day date, seconds integer, change integer)
 RETURNS void
 LANGUAGE plpgsql
AS $function$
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
END $function$;

CREATE OR REPLACE FUNCTION place_in_feed(at_time timestamp with time zone, most integer)
 RETURNS integer
 LANGUAGE plpgsql
AS $function$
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
END $function$;

CREATE OR REPLACE FUNCTION rank_among(on_day date, seconds integer)
 RETURNS TABLE(crowd bigint, slower bigint)
 LANGUAGE sql
 STABLE
AS $function$
    SELECT coalesce(sum(at_least[1]) FILTER (WHERE shift = 12), 0),
           coalesce(sum(at_least[((seconds >> shift) & 63) + 2]), 0)
    FROM (VALUES (12::smallint), (6::smallint), (0::smallint)) AS level (shift),
    LATERAL (
        SELECT at_least FROM rank_counts AS node
        WHERE node.day = on_day AND node.shift = level.shift AND node.prefix = seconds >> (level.shift + 6)
        OFFSET 0  -- Holds the plan to three index look-ups, whatever the statistics say.
    ) AS shards
$function$;

CREATE TRIGGER count_changed AFTER DELETE OR UPDATE OF day, size, elapsed_ms, excluded ON completions FOR EACH ROW EXECUTE FUNCTION count_changed();

CREATE TRIGGER count_inserted AFTER INSERT ON completions REFERENCING NEW TABLE AS inserted FOR EACH STATEMENT EXECUTE FUNCTION count_inserted();
