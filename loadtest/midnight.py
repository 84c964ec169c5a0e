"""The midnight spike for locust: everyone arrives within seconds and plays once. The run ends with the last win."""

from argparse import ArgumentParser
from typing import Any

from gevent.event import Event
from locust import LoadTestShape, events

from loadtest import locustfile


@events.init_command_line_parser.add_listener
def _add_options(parser: ArgumentParser) -> None:
    parser.add_argument("--arrive-within", type=float, default=10.0, help="Seconds in which all --users arrive")


class MidnightPlayer(locustfile.Player):
    def leave(self) -> None:
        """Stays, idle, or locust would send a new player in this one's place."""
        Event().wait()


class Spike(LoadTestShape):
    use_common_options = True

    def tick(self) -> tuple[int, float] | None:
        assert self.runner
        environment = self.runner.environment
        options: Any = environment.parsed_options
        users = options.num_users or 1
        if environment.stats.get(*locustfile.VISIT).num_requests >= users:
            return None
        if options.run_time and self.get_run_time() > options.run_time:
            print("Some players had not finished by --run-time.")
            environment.process_exit_code = 1
            return None
        return users, users / max(options.arrive_within, 0.1)
