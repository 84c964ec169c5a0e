-- Practice. `play` counts a player's plays of one puzzle from 1: stats read the first, stars the best.

CREATE TABLE practice_starts (
    player text COLLATE "C" REFERENCES players ON DELETE CASCADE,
    puzzle text,
    play integer,
    net_id text NOT NULL,  -- As dealt then. An operator may change the catalog later.
    started_at timestamptz NOT NULL,
    PRIMARY KEY (player, puzzle, play)
);

CREATE TABLE practice_completions (
    player text COLLATE "C" REFERENCES players ON DELETE CASCADE,
    puzzle text,
    play integer,
    size smallint NOT NULL,
    completed_at timestamptz NOT NULL,
    elapsed_ms integer NOT NULL,
    moves integer NOT NULL,
    hints integer NOT NULL,
    reworks integer NOT NULL,
    stars smallint NOT NULL,
    digest bytea NOT NULL,
    PRIMARY KEY (player, puzzle, play)
);

CREATE TABLE practice_ratings (
    player text COLLATE "C" REFERENCES players ON DELETE CASCADE,
    puzzle text,
    rating smallint NOT NULL CHECK (rating BETWEEN 1 AND 5),
    rated_at timestamptz NOT NULL,
    PRIMARY KEY (player, puzzle)
);
