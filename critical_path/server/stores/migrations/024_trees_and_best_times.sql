-- Each player's tree and best times join their totals, and are worked out here for the wins that are already stored.

ALTER TABLE totals
    ADD COLUMN tree text NOT NULL DEFAULT '',
    ADD COLUMN best_ms integer[] NOT NULL DEFAULT '{NULL,NULL,NULL,NULL,NULL,NULL,NULL}';
COMMENT ON COLUMN totals.tree IS 'A letter for each win, in the order of their arrival. It is only ever added to.';
COMMENT ON COLUMN totals.best_ms IS 'The best time on each weekday, from Monday.';

UPDATE totals SET tree = grown.tree, best_ms = grown.best_ms
FROM (
    SELECT player,
           string_agg(chr(97 + 4 * (size - 5) + coalesce(stars, 0)), '' ORDER BY completed_at, day) AS tree,
           ARRAY[
               min(elapsed_ms) FILTER (WHERE extract(isodow FROM day) = 1),
               min(elapsed_ms) FILTER (WHERE extract(isodow FROM day) = 2),
               min(elapsed_ms) FILTER (WHERE extract(isodow FROM day) = 3),
               min(elapsed_ms) FILTER (WHERE extract(isodow FROM day) = 4),
               min(elapsed_ms) FILTER (WHERE extract(isodow FROM day) = 5),
               min(elapsed_ms) FILTER (WHERE extract(isodow FROM day) = 6),
               min(elapsed_ms) FILTER (WHERE extract(isodow FROM day) = 7)
           ] AS best_ms
    FROM completions GROUP BY player
) AS grown
WHERE totals.player = grown.player;
