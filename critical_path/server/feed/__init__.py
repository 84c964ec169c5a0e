"""The feed: what has happened to completions and players, in one order, and how far each reader has got."""
