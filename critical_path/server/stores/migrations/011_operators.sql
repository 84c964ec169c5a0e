-- Who took each action, and actions that replace a coming day's board: the kinds reroll and set_board.

ALTER TABLE ops_actions
    ADD actor text,  -- Null for what was done before operators had names.
    ADD undo_actor text,
    -- Chosen by the caller, so that a request that is sent again after a lost answer acts once.
    ADD request_key text UNIQUE,
    ADD undo_request_key text,
    ADD net_id text,
    -- The row of `boards` that an undo puts back.
    ADD net_id_before text,
    ADD salt_before integer,
    ADD from_pool_before boolean;
