-- Players and how they sign in. Every table that names a player cascades, so erasure is one DELETE.

CREATE TABLE players (
    id text COLLATE "C" PRIMARY KEY,
    name text NOT NULL,
    name_key text UNIQUE,  -- The name as sign-in matches it. Null for a host's player.
    password_hash text,
    host_subject text UNIQUE,  -- The `sub` of the host's hand-off token.
    created_at timestamptz NOT NULL,
    recovery_hash bytea
);

CREATE TABLE sessions (
    token_hash bytea PRIMARY KEY,
    player text COLLATE "C" NOT NULL REFERENCES players ON DELETE CASCADE,
    created_at timestamptz NOT NULL,
    expires_at timestamptz NOT NULL
);
CREATE INDEX ON sessions (player, created_at);
CREATE INDEX ON sessions (expires_at);

-- Every node reads the newest of these, to close their sockets.
CREATE TABLE ended_sessions (
    token_hash bytea PRIMARY KEY,
    ended_at timestamptz NOT NULL
);
CREATE INDEX ON ended_sessions (ended_at);

CREATE TABLE used_handoffs (
    jti_hash bytea PRIMARY KEY,
    expires_at timestamptz NOT NULL
);
CREATE INDEX ON used_handoffs (expires_at);

-- A token bucket a row. The key is a keyed hash, so that no name or address can be read from it.
CREATE TABLE rate_limits (
    key bytea PRIMARY KEY,
    full_at timestamptz NOT NULL
);
CREATE INDEX ON rate_limits (full_at);
