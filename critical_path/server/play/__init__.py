"""Playing a board: the actor, live attempts, daily boards and receipts."""
