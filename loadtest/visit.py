"""One player's visit: sign in, solve the real board, and check that the win was kept exactly once."""

import random
import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, TypeVar

import msgpack
import requests
import websocket

from loadtest.player import Turn, handoff_token, winning_log

_T = TypeVar("_T")
_ANSWER_SECONDS = 20
_PING_SECONDS = 15
_TRY_AGAIN = (1012, 1013)
_BY_RECEIPT, _DROPPING = 0.15, 0.2  # Shares of the players.


class RetryError(Exception):
    """The server asked for a retry, or the link broke. The browser would quietly try again."""


class VisitError(Exception):
    """The server broke a promise. The message is the same for every such visit, so that locust groups them."""


@dataclass(frozen=True)
class Plan:
    host: str
    handoff_secret: str
    pace: float  # The mean seconds between taps.
    patience: float  # How long one step may keep failing.


class Visit:
    """`report(kind, name, milliseconds)` takes each measurement."""

    def __init__(self, plan: Plan, report: Callable[[str, str, float], None], rng: random.Random) -> None:
        self._plan = plan
        self._report = report
        self._rng = rng
        self._http = requests.Session()
        self._socket: websocket.WebSocket | None = None
        self._token = self._day = self._attempt = ""
        self._log: list[Turn] = []
        self._acknowledged = 0

    def run(self) -> None:
        try:
            self._retrying(self._sign_in)
            style = self._rng.random()
            told = self._win_by_receipt() if style < _BY_RECEIPT else self._win_by_socket(style > 1 - _DROPPING)
            self._check(told)
        finally:
            self._hang_up()
            self._http.close()

    def _sign_in(self) -> None:
        token = handoff_token(self._plan.handoff_secret, f"load-{uuid.uuid4().hex}")
        self._token = self._call("sign in", "/api/auth/handoff", {"token": token})["token"]
        self._day = self._call("me", "/api/me")["day"]

    def _win_by_receipt(self) -> dict[str, Any]:
        board = self._retrying(lambda: self._call("deal", "/api/attempts", {"day": self._day}))
        self._adopt_board(board)
        for _ in self._log:
            self._think()
        return self._retrying(lambda: self._send_receipt("win by receipt"))

    def _win_by_socket(self, drops: bool) -> dict[str, Any] | None:
        if drops:
            self._retrying(lambda: self._play(until=self._rng.uniform(0.2, 0.8)))
            self._think()
        return self._retrying(self._play)

    def _play(self, until: float = 1) -> dict[str, Any] | None:
        """Plays that share of the log on a new socket. Gives the Result if this socket is told of the win."""
        if not self._open():
            return None
        pinged = time.monotonic()
        for turn in self._log[self._acknowledged : int(len(self._log) * until)]:
            self._think()
            if time.monotonic() > pinged + _PING_SECONDS:
                self._exchange("ping", ["ping", turn[2]], "pong")
                pinged = time.monotonic()
            if turn is self._log[-1]:
                with self._timed("WS", "win"):
                    self._turn(turn)
                    result: dict[str, Any] = self._expect("solved")[1]
                return result
            self._turn(turn)
        return None

    def _turn(self, turn: Turn) -> None:
        self._acknowledged = self._exchange("turn", turn, "net")[1]

    def _open(self) -> bool:
        """False when the day is already played, as after a win whose answer was lost."""
        self._hang_up()
        with self._timed("WS", "connect"):
            self._socket = websocket.create_connection(f"ws{self._plan.host[4:]}/ws/play", timeout=_ANSWER_SECONDS)
        self._exchange("hello", ["hello", {"protocol": 1, "token": self._token, "device": "load"}], "welcome")
        name, board = self._exchange("resume" if self._log else "start", ["start", {"day": self._day}], "board")
        if name == "board":
            self._adopt_board(board)
        return bool(name == "board")

    def _adopt_board(self, board: dict[str, Any]) -> None:
        if board["seq"] < self._acknowledged and board["seq"]:  # If Redis lost the whole log, it is sent again.
            raise VisitError("an acknowledged turn was lost")
        self._attempt = board["attempt"]
        self._acknowledged = board["seq"]
        self._log = self._log or winning_log(board, self._rng, single_taps=True)

    def _check(self, told: dict[str, Any] | None) -> None:
        self._hang_up()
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

    def _call(self, name: str, path: str, body: dict[str, Any] | None = None) -> dict[str, Any]:
        method = "POST" if body else "GET"
        headers = {"Authorization": f"Bearer {self._token}"} if self._token else {}
        with self._timed(method, name):
            url = self._plan.host + path
            answer = self._http.request(method, url, json=body, headers=headers, timeout=_ANSWER_SECONDS)
            if answer.status_code in (502, 503, 504):
                raise RetryError(str(answer.status_code))
            if answer.status_code != 200:
                raise VisitError(f"{name} was answered with {answer.status_code}")
        fields: dict[str, Any] = answer.json()
        return fields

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

    def _think(self) -> None:
        time.sleep(self._plan.pace * self._rng.uniform(0.25, 1.75))

    def _hang_up(self) -> None:
        """With no close frame, as when a phone loses its signal."""
        if self._socket:
            self._socket.shutdown()
            self._socket = None
