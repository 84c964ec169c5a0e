-- A job rolls up the figures of /ops (ops/roll_up.py). The triggers that kept them go, and what is stored is counted once.

LOCK players IN SHARE ROW EXCLUSIVE MODE;  -- Before the other tables, which is the order in which an erasure locks them.

-- CASCADE drops the triggers that call these.
DROP FUNCTION count_starts, count_completions, count_first_days, count_analytics_wins, count_analytics_visits,
    note_inserted_wins, note_replacing_win, note_visits, note_wins, add_to_figure CASCADE;
DROP TABLE daily_figures, first_days, figures_backfill;

CREATE TABLE changed_days (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    player text COLLATE "C" NOT NULL REFERENCES players ON DELETE CASCADE,
    day date NOT NULL
);
CREATE INDEX ON changed_days (player);
COMMENT ON TABLE changed_days IS 'The queue of players'' days that the figures have yet to count again.';

CREATE TABLE figure_entries (
    player text COLLATE "C",
    source text COLLATE "C" NOT NULL,
    day date NOT NULL,
    figures text[] NOT NULL
);
ALTER TABLE figure_entries REPLICA IDENTITY FULL;  -- Logical replication needs this of a table with no primary key.
COMMENT ON TABLE figure_entries IS 'The daily figures to which each player has added one, for as long as those can change.';
COMMENT ON COLUMN figure_entries.player IS 'Null from an erasure until the job has taken the entry out of the figures.';

CREATE TABLE daily_figures (
    day date,
    figure text,
    total integer NOT NULL,
    PRIMARY KEY (day, figure)
);
COMMENT ON TABLE daily_figures IS 'The sums of figure_entries, with those that the purge has removed.';

INSERT INTO figure_entries
SELECT player, 'play', day, array_remove(ARRAY[
    CASE WHEN started_at IS NOT NULL THEN 'players' END,
    CASE WHEN elapsed_ms IS NOT NULL THEN 'completions' END,
    CASE WHEN route = 'restore' THEN 'restored' END,
    CASE WHEN excluded THEN 'excluded' END
], NULL)
FROM starts FULL JOIN (SELECT * FROM completions WHERE route <> 'import') AS done USING (player, day);

INSERT INTO figure_entries
SELECT player, 'cohort', first, array_remove(ARRAY[
    'newcomers',
    CASE WHEN bool_or(day = first + 1) THEN 'returned_2' END,
    CASE WHEN bool_or(day = first + 6) THEN 'returned_7' END,
    CASE WHEN bool_or(day = first + 29) THEN 'returned_30' END
], NULL)
FROM (SELECT player, day, min(day) OVER (PARTITION BY player) AS first FROM completions WHERE elapsed_ms IS NOT NULL) AS wins
GROUP BY player, first;

-- A visit can outlive its events in the purge, and an older database has events with no visit, so both are read.
WITH steps AS (
    SELECT player, day, tapped, started, completed, false AS provisional, false AS confirmed FROM analytics_visits
    UNION ALL
    SELECT player, day, name = 'critical_path_tile_tapped' AND properties -> 'is_played_today' = 'false',
           name = 'critical_path_puzzle_started', name = 'critical_path_puzzle_completed', false, false
    FROM analytics_events
    WHERE name IN ('critical_path_tile_tapped', 'critical_path_puzzle_started', 'critical_path_puzzle_completed')
    UNION ALL
    SELECT player, day, false, false, false, true, confirmed_at IS NOT NULL FROM analytics_wins WHERE granted_at IS NOT NULL
)
INSERT INTO figure_entries
SELECT player, 'events', day, array_remove(ARRAY[
    CASE WHEN bool_or(tapped) THEN 'tapped' END,
    CASE WHEN bool_or(tapped) AND bool_or(started) THEN 'started' END,
    CASE WHEN bool_or(tapped) AND bool_or(started) AND bool_or(completed) THEN 'completed' END,
    CASE WHEN bool_or(provisional) THEN 'provisional' END,
    CASE WHEN bool_or(confirmed) THEN 'confirmed' END
], NULL)
FROM steps GROUP BY player, day HAVING bool_or(tapped) OR bool_or(provisional);
DROP TABLE analytics_visits;

INSERT INTO daily_figures SELECT day, figure, count(*) FROM figure_entries, unnest(figures) AS figure GROUP BY day, figure;

-- These come last, because building them once is much quicker than keeping them up row by row.
ALTER TABLE figure_entries
    ADD UNIQUE (player, source, day),
    ADD FOREIGN KEY (player) REFERENCES players ON DELETE SET NULL,
    ALTER day SET STATISTICS 1;  -- So that a day newer than the statistics is expected to be as large as any other.
CREATE INDEX ON figure_entries (source, day);
