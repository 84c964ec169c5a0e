-- What operators have done, and the alerts that are open.

CREATE TABLE ops_actions (
    id integer GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    kind text NOT NULL,  -- restore, exclude and include name a player's day; flag names a flag.
    player text COLLATE "C" REFERENCES players ON DELETE CASCADE,
    day date,
    flag text,
    percent smallint,
    percent_before smallint,
    reason text NOT NULL,
    done_at timestamptz NOT NULL,
    undo_reason text,
    undone_at timestamptz
);
CREATE INDEX ON ops_actions (player);

CREATE TABLE incidents (
    alert text PRIMARY KEY,
    message text NOT NULL,
    opened_at timestamptz NOT NULL,
    seen_at timestamptz NOT NULL
);

-- The purge finds its work without reading the years that it has done already.
CREATE INDEX ON completions (day) WHERE log IS NOT NULL;

-- Kept here because a `worker` process sends pushes too, and has no /metrics of its own.
CREATE TABLE push_counts (
    outcome text PRIMARY KEY,
    pushes bigint NOT NULL
);
