-- Sessions know their browser, so that signing out of the host can end all of them. An erasure leaves a trace.

ALTER TABLE sessions ADD browser bytea;
CREATE INDEX sessions_browser_idx ON sessions (browser) WHERE browser IS NOT NULL;

CREATE TABLE erasure_salt (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    salt uuid NOT NULL DEFAULT gen_random_uuid()
);
INSERT INTO erasure_salt DEFAULT VALUES;

CREATE TABLE erased_subs (
    sub_hash bytea PRIMARY KEY,
    erased_on date NOT NULL,
    played_days date[]
);
CREATE INDEX erased_subs_erased_on_idx ON erased_subs (erased_on) WHERE played_days IS NOT NULL;

-- The feed still tells of the erasures of the last 45 days.
INSERT INTO erased_subs
SELECT sha256(uuid_send(salt) || convert_to(sub, 'UTF8')), max((happened_at AT TIME ZONE 'UTC')::date)
FROM feed, erasure_salt WHERE type = 'player.erased' AND sub IS NOT NULL GROUP BY 1;

COMMENT ON COLUMN sessions.browser IS 'A hash that the sessions of a host''s user in one browser share. See accounts/browsers.py.';
COMMENT ON TABLE erased_subs IS 'All that is kept about a host''s user who was erased. See accounts/erased.py.';
COMMENT ON COLUMN erased_subs.played_days IS 'The days that they had completed and could begin again. Null once those are over.';
COMMENT ON COLUMN completions.route IS
    'socket, receipt, recovery (found in Redis), restore (by an operator), import, or erased (won before an erasure).';
