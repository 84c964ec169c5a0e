ALTER TABLE feed ADD COLUMN reminder json;
COMMENT ON COLUMN feed.reminder IS 'For reminder.due: what the host is to show, and until when.';

CREATE TABLE webhook_receiver (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    address_hash bytea NOT NULL,
    stopped_at timestamptz,
    resumed_at timestamptz,
    paused_until timestamptz,
    most_at_once smallint,
    failure text,
    failed_at timestamptz
);
COMMENT ON TABLE webhook_receiver IS 'What the webhook''s receiver has asked of every sender, and how it last answered.';
COMMENT ON COLUMN webhook_receiver.address_hash IS 'SHA-256, since the address may hold a secret.';
COMMENT ON COLUMN webhook_receiver.stopped_at IS 'When it answered 410.';
COMMENT ON COLUMN webhook_receiver.most_at_once IS 'Set to 1 by a pause, and raised by each delivery. Null for full speed.';
COMMENT ON COLUMN webhook_receiver.failure IS 'Why the latest post failed. Null if it was taken.';
