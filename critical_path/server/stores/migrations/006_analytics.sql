-- Analytics events, and each win's way from the device to the server. Both are purged by `day`.

CREATE TABLE analytics_events (
    id uuid PRIMARY KEY,  -- Chosen by the sender, so that a retry counts once, here and in PostHog.
    player text COLLATE "C" NOT NULL REFERENCES players ON DELETE CASCADE,
    day date NOT NULL,  -- The board's day where the event names one, else the UTC day of `happened_at`.
    name text NOT NULL,
    once_a_day boolean CHECK (once_a_day),  -- Null for events that may repeat, since nulls never collide.
    happened_at timestamptz NOT NULL,
    properties jsonb NOT NULL,
    forward_after timestamptz,  -- Null once PostHog has it.
    UNIQUE (player, day, name, once_a_day)
);
CREATE INDEX ON analytics_events (day);
CREATE INDEX ON analytics_events (forward_after) WHERE forward_after IS NOT NULL;

-- Either half may come first, and either may never come.
CREATE TABLE analytics_wins (
    player text COLLATE "C" REFERENCES players ON DELETE CASCADE,
    day date,
    granted_at timestamptz,
    reported_at timestamptz,  -- When the server heard of the grant.
    verdict_ms integer,
    confirmed_at timestamptz,
    PRIMARY KEY (player, day)
);
CREATE INDEX ON analytics_wins (day);
CREATE INDEX ON analytics_wins (reported_at);
CREATE INDEX ON analytics_wins (granted_at) WHERE confirmed_at IS NULL;

-- A job fires `puzzle_completed`, so that a win never waits for analytics.
ALTER TABLE completions ADD announced boolean NOT NULL DEFAULT false;
CREATE INDEX ON completions (completed_at) WHERE NOT announced AND route <> 'restore';
