-- Language tags: the player's choice in Settings, the host's `locale` claim, and what their last page was shown in.
ALTER TABLE players ADD chosen_language text, ADD claimed_language text, ADD shown_language text;
