"""Limits on the work that one player's games may ask of a node. Each is far above what real play needs."""

from critical_path.server.clock import SteadyClock
from critical_path.server.rate_limit import RateLimit


class RateLimits:
    def __init__(self) -> None:
        clock = SteadyClock()
        self.starts = RateLimit(clock, 200, 40)
        self.hints = RateLimit(clock, 120, 120)
        self.replayed_events = RateLimit(clock, 40_000, 80)  # In receipts, resumed logs and fresh boards.
        self.burst_messages = RateLimit(clock, 18_000, 450)  # Over all sockets, so that reconnecting gains nothing.
