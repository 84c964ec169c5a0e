"""A steady crowd for locust. Each user is one new player after another, and ten who only see the tile for each."""

import random
import time
from argparse import ArgumentParser
from typing import Any

from locust import User, events, task
from locust.env import Environment
from locust.runners import WorkerRunner

from loadtest.pages import VisitError
from loadtest.visit import SEEN_PER_PLAY, Plan, Visit

VISIT = ("visit", "GAME")  # The statistics' name and type for a whole visit.


@events.init_command_line_parser.add_listener
def _add_options(parser: ArgumentParser) -> None:
    add: Any = parser.add_argument  # Locust's parser takes more keywords than argparse's.
    add("--handoff-secret", env_var="CRITICAL_PATH_HANDOFF_SECRET", default="", is_secret=True, help="The server's")
    add("--seen", type=int, default=SEEN_PER_PLAY, help="Users who see the tile and do not play, for each who plays")
    add("--pace", type=float, default=2.0, help="Mean seconds between a player's taps")
    add("--patience", type=float, default=60.0, help="Seconds of retries before a visit fails")


@events.quitting.add_listener
def _fail_unless_every_visit_passed(environment: Environment, **_: object) -> None:
    if isinstance(environment.runner, WorkerRunner):
        return
    visits = environment.stats.get(*VISIT)
    print(f"{visits.num_requests - visits.num_failures} wins checked, {visits.num_failures} visits failed.")
    if visits.num_failures or not visits.num_requests:
        environment.process_exit_code = 1


class Player(User):
    @task
    def visit(self) -> None:
        options = self.environment.parsed_options
        game = (self.host or "").rstrip("/")
        plan = Plan(game, options.handoff_secret, options.pace, options.patience)
        began = time.perf_counter()
        failure = None
        try:
            if not plan.handoff_secret or not plan.host.startswith(("http://", "https://")):
                raise VisitError("give --host as an http(s) URL, and CRITICAL_PATH_HANDOFF_SECRET")
            Visit(plan, self._report, random.Random()).run()
            for _ in range(options.seen):
                Visit(plan, self._report, random.Random()).see_tile()
        except Exception as error:  # Locust would log it and go on, and a visit that crashed proves nothing.
            failure = error
        self._report(VISIT[1], VISIT[0], (time.perf_counter() - began) * 1000, failure)
        self.leave()

    def leave(self) -> None:
        time.sleep(self.environment.parsed_options.pace)

    def _report(self, kind: str, name: str, milliseconds: float, failure: Exception | None = None) -> None:
        self.environment.events.request.fire(
            request_type=kind, name=name, response_time=milliseconds, response_length=0, exception=failure
        )
