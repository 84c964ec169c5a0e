-- The hold-out, and the figures of cohorts, streaks and boards.

INSERT INTO flags VALUES ('critical-path-offered', 100);

CREATE TABLE holdout_periods (
    id integer GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    percent smallint NOT NULL,
    began_at timestamptz NOT NULL
);
COMMENT ON TABLE holdout_periods IS 'Each setting that the flag critical-path-offered has been given.';

CREATE TABLE holdout_users (
    player text COLLATE "C" PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    period integer NOT NULL REFERENCES holdout_periods,
    place smallint NOT NULL,
    zone text NOT NULL,
    first_day date NOT NULL,
    returned_on smallint[] NOT NULL DEFAULT '{}'
);
COMMENT ON TABLE holdout_users IS 'The host''s users who were first seen while a hold-out was running.';
COMMENT ON COLUMN holdout_users.place IS 'From 0 to 99, by a hash. Those below their period''s percent are offered the game.';
COMMENT ON COLUMN holdout_users.zone IS 'The zone in which their days are counted. It never changes.';
COMMENT ON COLUMN holdout_users.returned_on IS 'Those of days 2, 7 and 30 on which the host''s product saw them.';

CREATE TABLE heat_maps (
    day date PRIMARY KEY,
    solution text NOT NULL,
    "character" text,
    stalls integer[] NOT NULL,
    give_ups integer[] NOT NULL
);
COMMENT ON TABLE heat_maps IS 'For each finished day, how many of a sample of its players stalled or gave up at each tile.';

-- The export and the heat map read a day's players in order.
DROP INDEX starts_day_idx;
CREATE INDEX starts_day_idx ON starts (day, player);

-- The job counts the new figures for these: each player's weeks and streaks, and the hints of the days that /ops shows.
INSERT INTO changed_days (player, day)
SELECT player, max(day) FROM completions WHERE elapsed_ms IS NOT NULL GROUP BY player
UNION
SELECT player, day FROM completions WHERE hints > 0 AND day > (SELECT max(day) FROM completions) - 50;
