-- The daily reminder.

CREATE TABLE reminders (
    player text COLLATE "C" PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    local_time time NOT NULL,
    time_zone text NOT NULL,
    quiet_from time,
    quiet_until time,
    due_at timestamptz,  -- Null while the reminder is off.
    last_sent_at timestamptz
);
CREATE INDEX reminders_due ON reminders (due_at) WHERE due_at IS NOT NULL;

-- A browser's push subscription, and the one push that may be waiting for it.
CREATE TABLE push_devices (
    endpoint text COLLATE "C" PRIMARY KEY,
    player text COLLATE "C" NOT NULL REFERENCES players ON DELETE CASCADE,
    service text NOT NULL,  -- The allowed host that the endpoint matched. Each is sent to apart from the others.
    p256dh text NOT NULL,
    auth text NOT NULL,
    added_at timestamptz NOT NULL,
    send_at timestamptz,  -- Null unless a push is waiting.
    send_by timestamptz,
    show_by timestamptz,
    tries smallint NOT NULL DEFAULT 0
);
CREATE INDEX ON push_devices (player);
CREATE INDEX push_devices_waiting ON push_devices (service, send_at) WHERE send_at IS NOT NULL;

-- One row: the key that signs pushes, unless the operator gives one.
CREATE TABLE vapid_key (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    private_key text NOT NULL
);
