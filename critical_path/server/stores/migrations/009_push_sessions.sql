-- A push device ends with the session that added it. This is no foreign key, because a host's player keeps their
-- reminder when a hand-off trims their older sessions.
ALTER TABLE push_devices ADD session bytea;  -- Null if release 1.0 added the device.
CREATE INDEX push_devices_session ON push_devices (session);

CREATE FUNCTION drop_devices_of_session() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM push_devices WHERE session = NEW.token_hash;
    RETURN NULL;
END $$;

CREATE TRIGGER drop_devices AFTER INSERT ON ended_sessions FOR EACH ROW EXECUTE FUNCTION drop_devices_of_session();

-- A new password ends the other sessions, and a device with none recorded may be any of theirs.
CREATE FUNCTION drop_devices_without_session() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM push_devices WHERE player = NEW.id AND session IS NULL;
    RETURN NULL;
END $$;

CREATE TRIGGER drop_devices AFTER UPDATE OF password_hash ON players
FOR EACH ROW EXECUTE FUNCTION drop_devices_without_session();
