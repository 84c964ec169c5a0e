"""The requests that a player's pages make, as `clients.py` lists them."""

import time
import uuid
from collections.abc import Callable
from functools import partial
from typing import Any

from loadtest.browser import Browser
from loadtest.clients import Steps
from loadtest.player import handoff_token

Json = dict[str, Any]


class RetryError(Exception):
    """The server asked for a retry, or the link broke. The browser would quietly try again."""


class VisitError(Exception):
    """The server broke a promise. The message is the same for every such visit, so that locust groups them."""


class Pages:
    """`report(kind, name, milliseconds)` takes each measurement, and `retrying` runs a step until it succeeds."""

    def __init__(
        self,
        browser: Browser,
        handoff_secret: str,
        report: Callable[[str, str, float], None],
        retrying: Callable[[Callable[[], None]], None],
    ) -> None:
        self.sub = f"load-{uuid.uuid4().hex}"
        self.me: Json = {}
        self.board_size = 0
        self._browser = browser
        self._handoff_secret = handoff_secret
        self._report = report
        self._retrying = retrying
        self._browser_key = str(uuid.uuid4())

    def take(self, steps: Steps) -> None:
        for step in steps:
            self._retrying(partial(self._take, *step.split()))

    def call(self, name: str, path: str, body: Json | None = None, method: str = "") -> Json:
        method = method or ("POST" if body else "GET")
        began = time.perf_counter()
        status, fields = self._browser.ask(path, body, method)
        if status in (502, 503, 504):
            raise RetryError(str(status))
        if status not in (200, 304) and method != "OPTIONS":  # A server that allows no such origin refuses those.
            raise VisitError(f"{name} was answered with {status}")
        self._report(method, name, (time.perf_counter() - began) * 1000)
        return fields or {}

    def _take(self, method: str, path: str, *details: str) -> None:
        if method == "OPTIONS":
            self.call("preflight", path, method=method)
        elif path == "/api/me":
            self.me = self.call("me", path)
        elif path == "/api/auth/handoff":
            self._browser.token = self.call("sign in", path, self._hand_off())["token"]
        elif path == "/api/tile":
            answer = self.call("tile", path, self._hand_off() | {"time_zone": "UTC", "seen": "seen" in details})
            self.me, self._browser.token = answer["me"], answer["token"]
        elif path == "/api/events":
            now_ms = round(1000 * time.time())
            batch = {"events": [self._event(name, now_ms) for name in details], "sent_at": now_ms}
            if self.call("events", path, batch)["rejected"]:
                raise VisitError("an event was rejected")
        else:
            self.call("file", path)

    def _hand_off(self) -> Json:
        return {"token": handoff_token(self._handoff_secret, self.sub), "browser": self._browser_key}

    def _event(self, name: str, now_ms: int) -> Json:
        day = self.me["day"]
        properties = {
            "tile_tapped": {"is_played_today": False},
            "puzzle_started": {"node_count": self.board_size**2, "puzzle_date": day, "theme_active": self.me["theme"]},
            "win_granted": {"verdict_ms": 40, "online": True, "puzzle_date": day},
        }[name]
        return {"id": str(uuid.uuid4()), "name": f"critical_path_{name}", "at": now_ms, "properties": properties}
