-- The code that the last recovery used, so that a recovery whose answer was lost can be repeated.
ALTER TABLE players ADD used_recovery_hash bytea;

-- `name_key` without what other languages' case rules add or drop. A plain ASCII key is its own.
ALTER TABLE players ADD loose_key text;
CREATE INDEX players_loose_key ON players (loose_key) WHERE name_key ~ '[^ -~]';

-- A client was given a recovery code, and has yet to say that its player has seen it.
ALTER TABLE players ADD recovery_code_due boolean NOT NULL DEFAULT false;
