"""One player's visit, as a browser makes it: the pages, the real board in 60 turns, the win and the analytics."""

import random
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, TypeVar

import msgpack
import websocket

from loadtest.browser import ANSWER_SECONDS, Browser
from loadtest.clients import CURRENT, Client, Way
from loadtest.pages import Pages, RetryError, VisitError
from loadtest.player import Turn, winning_log

_T = TypeVar("_T")
TURNS = 60
SEEN_PER_PLAY = 10  # For each user who plays by the tile, this many see it and do not play.
_TRY_AGAIN = (1012, 1013)
_BY_RECEIPT, _DROPPING = 0.15, 0.2  # Shares of the players.


@dataclass(frozen=True)
class Plan:
    host: str
    handoff_secret: str
    pace: float  # The mean seconds between taps.
    patience: float  # How long one step may keep failing.
    client: Client = CURRENT


class Visit:
    """`report(kind, name, milliseconds)` takes each measurement."""

    def __init__(self, plan: Plan, report: Callable[[str, str, float], None], rng: random.Random) -> None:
        self._plan = plan
        self._report = report
        self._rng = rng
        self._browser = Browser(plan.host)
        self._pages = Pages(self._browser, plan.handoff_secret, report, self._retrying)
        self._call = self._pages.call
        self._way = plan.client.tile
        self._socket: websocket.WebSocket | None = None
        self._attempt = ""
        self._log: list[Turn] = []
        self._acknowledged = 0
        self._ping_at = 0.0

    def run(self) -> None:
        """A new user comes by the tile, and wins by any of three routes. Checks that the win was kept exactly once."""
        with self._leaving():
            style = self._rng.random()
            self._check(
                self._visit(self._plan.client.tile, by_receipt=style < _BY_RECEIPT, drops=style > 1 - _DROPPING)
            )

    def see_tile(self, sub: str | None = None) -> None:
        """A user opens the host's page in a new tab, and does not play. With no `sub`, they are new."""
        self._pages.sub = sub or self._pages.sub
        with self._leaving():
            self._pages.take(self._plan.client.tile.first_page)

    def come_by_tile(self, sub: str) -> None:
        self._pages.sub = sub
        self._come_back(self._plan.client.tile)

    def come_by_home_page(self, token: str) -> None:
        self._browser.token = token
        self._come_back(self._plan.client.home)

    def _come_back(self, way: Way) -> None:
        """The visit alone, on one socket."""
        with self._leaving():
            if not self._visit(way):
                raise VisitError("a win was not told")

    def _visit(self, way: Way, *, by_receipt: bool = False, drops: bool = False) -> dict[str, Any] | None:
        self._way = way
        for page in (way.first_page, way.play_page):
            self._pages.take(page)
            self._think()
        told = self._win_by_receipt() if by_receipt else self._win_by_socket(drops)
        self._pages.take(way.after_win)
        return told

    @property
    def _today(self) -> dict[str, str]:
        return {"day": self._pages.me["day"]}

    def _win_by_receipt(self) -> dict[str, Any]:
        self._adopt_board(self._retrying(lambda: self._call("deal", "/api/attempts", self._today)))
        for _ in self._log:
            self._think()
        return self._retrying(lambda: self._send_receipt("win by receipt"))

    def _win_by_socket(self, drops: bool) -> dict[str, Any] | None:
        if drops:
            self._retrying(lambda: self._play(until=self._rng.uniform(0.2, 0.8)))
            self._hang_up()
            self._think()
        return self._retrying(self._play)

    def _play(self, until: float = 1) -> dict[str, Any] | None:
        """Plays that share of the log on a new socket. Gives the Result if this socket is told of the win."""
        if not self._open():
            return None
        for turn in self._log[self._acknowledged : int(len(self._log) * until)]:
            self._think()
            if turn is self._log[-1]:
                with self._timed("WS", "win"):
                    self._turn(turn)
                    result: dict[str, Any] = self._expect("solved")[1]
                self._hang_up(politely=True)
                return result
            self._turn(turn)
        return None

    def _turn(self, turn: Turn) -> None:
        self._acknowledged = self._exchange("turn", turn, "net")[1]
        self._ping_at = time.monotonic() + self._plan.client.pings_after_s

    def _open(self) -> bool:
        """False when the day is already played, as after a win whose answer was lost."""
        self._hang_up()
        with self._timed("WS", "connect"):
            self._socket = websocket.create_connection(
                f"ws{self._plan.host[4:]}/ws/play",
                ANSWER_SECONDS,
                cookie=self._browser.cookie,
                origin=self._browser.origin,
            )
        hello, step = {"protocol": 1, "device": "load"}, "resume" if self._log else "start"
        if self._plan.client.starts_in_hello:
            with self._timed("WS", step):
                self._exchange("hello", ["hello", hello | {"start": self._today}], "welcome")
                name, board = self._expect("board")
        else:
            self._exchange("hello", ["hello", hello], "welcome")
            name, board = self._exchange(step, ["start", self._today], "board")
        if name != "board":
            return False
        self._ping_at = time.monotonic()
        self._adopt_board(board)
        return True

    def _adopt_board(self, board: dict[str, Any]) -> None:
        if board["seq"] < self._acknowledged and board["seq"]:  # If Redis lost the whole log, it is sent again.
            raise VisitError("an acknowledged turn was lost")
        self._attempt = board["attempt"]
        self._acknowledged = board["seq"]
        if not self._log:
            self._pages.board_size, self._log = board["size"], winning_log(board, self._rng, turns=TURNS)
            self._pages.take(self._way.after_start)
            self._browser.hang_up()  # The server closes an idle connection before most games end.

    def _check(self, told: dict[str, Any] | None) -> None:
        solved = self._retrying(lambda: self._call("stats", "/api/stats"))["all"]["solved"]
        if solved != 1:
            raise VisitError("a win was doubled" if solved else "a win was lost")
        again = self._retrying(lambda: self._send_receipt("repeated receipt"))
        if again["duplicate"] or {again["elapsed_ms"], (told or again)["elapsed_ms"]} != {self._log[-1][2]}:
            raise VisitError("a win was changed")
        earned = (again["xp"] or {}).get("total")
        if self._retrying(lambda: self._call("me", "/api/me"))["xp"] != earned:
            raise VisitError("a win was doubled")

    def _send_receipt(self, name: str) -> dict[str, Any]:
        return self._call(name, "/api/receipts", {"attempt": self._attempt, "events": self._log})

    def _exchange(self, name: str, message: list[Any], expected: str) -> list[Any]:
        assert self._socket
        with self._timed("WS", name):
            self._socket.send_binary(msgpack.packb(message))
            return self._expect(expected)

    def _expect(self, expected: str) -> list[Any]:
        assert self._socket
        opcode, data = self._socket.recv_data()
        if opcode == websocket.ABNF.OPCODE_CLOSE:
            code = int.from_bytes(data[:2])
            raise RetryError(str(code)) if code in _TRY_AGAIN else VisitError(f"the socket was closed with {code}")
        message: list[Any] = msgpack.unpackb(data)
        found = message[1]["code"] if message[0] == "error" else message[0]
        if found != expected and (expected, found) != ("board", "already_played"):
            raise VisitError(f"{found} came in place of {expected}")
        return message

    def _retrying(self, step: Callable[[], _T]) -> _T:
        """Retries with jittered back-off, for as long as the game moves on or the patience lasts."""
        waited, reached = 0.0, self._acknowledged
        while True:
            try:
                return step()
            except (RetryError, OSError, websocket.WebSocketException) as error:
                cause = str(error) if isinstance(error, RetryError) else "broken link"
            if self._acknowledged > reached:
                waited, reached = 0, self._acknowledged
            if waited > self._plan.patience:
                raise VisitError(f"gave up after {cause}")
            pause = self._rng.uniform(0.25, min(1 + waited, 10))
            self._report("RETRY", cause, pause * 1000)
            time.sleep(pause)
            waited += pause

    @contextmanager
    def _timed(self, kind: str, name: str) -> Iterator[None]:
        began = time.perf_counter()
        yield
        self._report(kind, name, (time.perf_counter() - began) * 1000)

    @contextmanager
    def _leaving(self) -> Iterator[None]:
        try:
            yield
        finally:
            self._hang_up()
            self._browser.hang_up()

    def _think(self) -> None:
        """An open socket is pinged meanwhile."""
        until = time.monotonic() + self._plan.pace * self._rng.uniform(0.25, 1.75)
        while self._socket and self._ping_at < until:
            time.sleep(max(0, self._ping_at - time.monotonic()))
            self._ping_at = time.monotonic() + self._plan.client.pings_after_s
            self._exchange("ping", ["ping", self._log[max(0, self._acknowledged - 1)][2]], "pong")
        time.sleep(max(0, until - time.monotonic()))

    def _hang_up(self, *, politely: bool = False) -> None:
        """Unless `politely`, with no close frame, as when a phone loses its signal."""
        if self._socket:
            if politely:
                self._socket.close()
            self._socket.shutdown()
            self._socket = None
