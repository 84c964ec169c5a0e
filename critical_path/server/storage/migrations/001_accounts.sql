-- Players and how they sign in. Every table that names a player cascades, so erasure is one DELETE.

CREATE TABLE players (
    id text COLLATE "C" PRIMARY KEY,
    name text NOT NULL,
    name_key text UNIQUE,  -- The name as sign-in matches it. Null for a host's player.
    password_hash text,
    host_subject text UNIQUE,  -- The `sub` of the host's hand-off token.
    created_at timestamptz NOT NULL
);

CREATE TABLE sessions (
    token_hash bytea PRIMARY KEY,
    player text COLLATE "C" NOT NULL REFERENCES players ON DELETE CASCADE,
    created_at timestamptz NOT NULL,
    expires_at timestamptz NOT NULL
);
CREATE INDEX ON sessions (player);

CREATE TABLE used_handoffs (
    jti_hash bytea PRIMARY KEY,
    expires_at timestamptz NOT NULL
);
