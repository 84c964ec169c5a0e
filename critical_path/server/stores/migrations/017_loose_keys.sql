-- Gives older accounts their `loose_key`, as loose_key() in accounts/names.py does for a new one.
-- Postgres can normalise text only in UTF8. In any other database these accounts sign in by their exact key.
UPDATE players SET loose_key = normalize(regexp_replace(
    regexp_replace(normalize(name_key, NFD), '\u0131', 'i', 'g'),
    '(?:(?<=[ij])|(?<=i\u0328))\u0307+|(?<=[\u03b1-\u03c9])[\u0300-\u036f]+', '', 'g'
), NFKC)
WHERE name_key ~ '[^ -~]' AND loose_key IS NULL AND current_setting('server_encoding') = 'UTF8';

DELETE FROM job_runs WHERE name IN ('name_keys', 'early_wins');  -- Or they would be reported as overdue for ever.
