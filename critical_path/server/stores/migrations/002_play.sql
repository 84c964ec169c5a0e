-- Daily boards, first starts, flags and the scheduled jobs.

CREATE TABLE boards (
    day date PRIMARY KEY,
    net_id text NOT NULL,
    salt integer NOT NULL,
    from_pool boolean NOT NULL,
    made_at timestamptz NOT NULL
);

-- One row for each time that generation failed.
CREATE TABLE fallback_uses (
    day date,
    salt integer,
    used_at timestamptz NOT NULL,
    PRIMARY KEY (day, salt)
);

CREATE TABLE starts (
    player text COLLATE "C" REFERENCES players ON DELETE CASCADE,
    day date,
    started_at timestamptz NOT NULL,
    PRIMARY KEY (player, day)
);
CREATE INDEX ON starts (day);

CREATE TABLE flags (
    name text PRIMARY KEY,
    percent smallint NOT NULL CHECK (percent BETWEEN 0 AND 100)
);
INSERT INTO flags VALUES ('critical-path-full-product', 100);

CREATE TABLE job_runs (
    name text PRIMARY KEY,
    claimed_at timestamptz NOT NULL,
    finished_at timestamptz
);
