"""Private: the server. Its public surface is its commands, settings, routes and messages, not these modules."""

from critical_path.server import compiled

__all__: list[str] = []

compiled.use()
