"""The hold-out: a share of a host's new users are not offered the game, so that its effect can be measured."""

RETURN_DAYS = (2, 7, 30)  # The first day is day 1.
