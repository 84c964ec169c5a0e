ALTER TABLE players
    ADD COLUMN time_zone text,
    ADD COLUMN zone_from_host boolean NOT NULL DEFAULT false,
    ADD COLUMN day_zone text NOT NULL DEFAULT 'UTC',
    ADD COLUMN left_zone text,
    ADD COLUMN skipped_to date;
COMMENT ON COLUMN players.time_zone IS 'From the host''s token or the device. It is kept under UTC days too.';
COMMENT ON COLUMN players.zone_from_host IS 'Whether the host''s latest token named a zone.';
COMMENT ON COLUMN players.day_zone IS 'The zone in which their days were last counted.';
COMMENT ON COLUMN players.left_zone IS 'After a move forward, the days before skipped_to last until they end here.';

ALTER TABLE starts ADD COLUMN day_ends_at timestamptz;
COMMENT ON COLUMN starts.day_ends_at IS 'When the day ends where it was played. Null means midnight UTC.';
