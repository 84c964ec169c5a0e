-- Excluding all that an audit lists is one action, with a part for each time that it excluded.
ALTER TABLE operator_actions ADD COLUMN part_of integer REFERENCES operator_actions, ADD COLUMN parts integer;
CREATE INDEX ON operator_actions (part_of, id);

COMMENT ON COLUMN operator_actions.part_of IS 'The exclude_suspects action that made this exclusion, if one did.';
COMMENT ON COLUMN operator_actions.parts IS 'How many times an exclude_suspects action excluded.';
