"""A program written against the release: it knows the routes and the socket, and nothing of the server's inside."""

import base64
import json
import time
import uuid
from contextlib import contextmanager, suppress
from datetime import UTC, datetime

import httpx2
import jwt
import msgpack
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from critical_path.engine import Board, witness
from tests.support.process import PATIENCE

OPS_TOKEN = "the ops token of these tests"
HOST_KEY = "the-host-key-of-these-tests"
PASSWORD = "correct horse battery"
FLAG = "critical-path-full-product"
PUZZLES = ("start-at-the-walls", "follow-the-neighbours", "dead-ends-never-meet")
PUSH_KEY, PUSH_AUTH = ec.derive_private_key(2027, ec.SECP256R1()), b"sixteen byte key"
SETTINGS = {
    "CRITICAL_PATH_HANDOFF_SECRET": "the hand-off secret of these tests",
    "CRITICAL_PATH_OPS_TOKEN": OPS_TOKEN,
    "CRITICAL_PATH_HOST_KEYS": HOST_KEY,
    "CRITICAL_PATH_PRACTICE": "on",
    "CRITICAL_PATH_DRAIN_SECONDS": 0,
    "CRITICAL_PATH_VAPID_CONTACT": "mailto:ops@example.com",
}


class Caller:
    """Keeps no cookie and no connection, so that each request is only what it says, whichever server answers."""

    def __init__(self, url, program, settings):
        self.url = url
        self.program = program
        self.settings = settings
        self.day = datetime.fromtimestamp(program.time(), UTC).date()
        self._http = httpx2.Client(base_url=url, timeout=PATIENCE, trust_env=False, headers={"connection": "close"})

    def send(self, line, token=None, body=None, headers=None):
        method, path = line.split()
        content = body if isinstance(body, bytes | None) else json.dumps(body)
        usual = {"content-type": "application/json"} | ({"authorization": f"Bearer {token}"} if token else {})
        self._http.cookies.clear()
        request = self._http.build_request(method, path, content=content, headers=usual | (headers or {}))
        while (response := self._http.send(request)).status_code == 429 and "too_many_requests" in response.text:
            time.sleep(int(response.headers["retry-after"]))  # The tour asks far more than one player's share.
        return response

    def ok(self, line, token=None, body=None):
        response = self.send(line, token, body)
        assert response.status_code == 200, f"{line}: {response.text}"
        return response.json()

    def handoff_token(self, sub, **more):
        claims = {"sub": sub, "aud": "critical-path", "exp": int(self.program.time()) + 280, "jti": uuid.uuid4().hex}
        return jwt.encode(claims | more, SETTINGS["CRITICAL_PATH_HANDOFF_SECRET"])

    def hand_off(self, sub, **more):
        """A session's token."""
        return self.ok("POST /api/auth/handoff", body={"token": self.handoff_token(sub, **more)})["token"]

    def attempt(self, token, puzzle=None):
        return self.ok("POST /api/attempts", token, {"puzzle": puzzle} if puzzle else {"day": str(self.day)})

    def win(self, token, puzzle=None):
        return self.ok("POST /api/receipts", token, receipt_for(self.attempt(token, puzzle)))

    def analytics_event(self, name, **properties):
        at = int(self.program.time() * 1000)
        return {"id": str(uuid.uuid4()), "name": f"critical_path_{name}", "at": at, "properties": properties}

    @contextmanager
    def socket(self, **options):
        with connect(f"{self.url.replace('http', 'ws', 1)}/ws/play", proxy=None, **options) as connection:
            yield Socket(connection)

    @contextmanager
    def playing(self, token, puzzle=None):
        with self.socket() as socket:
            socket.ask(["hello", {"protocol": 1, "token": token, "device": "tab"}])
            _, socket.board, *_ = socket.ask(["start", {"puzzle": puzzle} if puzzle else {"day": str(self.day)}])
            yield socket


class Socket:
    _RELEASED = ("welcome", "board", "net", "hint", "solved", "pong", "error")

    def __init__(self, connection):
        self._connection = connection

    def ask(self, message):
        with suppress(ConnectionClosed):  # `receive` gives the code.
            self._connection.send(message if isinstance(message, bytes | str) else msgpack.packb(message))
        return self.receive()

    def receive(self):
        """The next message that the release knows, as the protocol has clients ignore others; or `["closed", code]`."""
        try:
            while (message := msgpack.unpackb(self._connection.recv(30)))[0] not in self._RELEASED:
                pass
        except ConnectionClosed as closed:
            return ["closed", closed.rcvd and closed.rcvd.code]
        return message


def winning_turns(view, ms=61_000):
    """The turns that solve a Board from where it stands."""
    tiles = bytes.fromhex(view["tiles"]) if isinstance(view["tiles"], str) else view["tiles"]
    turns = witness(Board(view["size"], view["size"], tiles))
    return [["turn", view["seq"] + seq, ms + seq, tile, quarters] for _, seq, _, tile, quarters in turns]


def receipt_for(view):
    return {"attempt": view["attempt"], "events": view["events"] + winning_turns(view)}


def push_subscription(origin):
    point = PUSH_KEY.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    keys = {"p256dh": point, "auth": PUSH_AUTH}
    encoded = {name: base64.urlsafe_b64encode(key).decode().rstrip("=") for name, key in keys.items()}
    return {"endpoint": f"{origin}/push/phone", "expirationTime": None, "keys": encoded}
