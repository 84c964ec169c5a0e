"""Private: the server. Its public surface is its commands, settings, routes and messages, not these modules."""

__all__: list[str] = []
