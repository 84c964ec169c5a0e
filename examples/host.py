"""A host app that shows Critical Path to its own users. docs/how-to/embed.md says how to run it."""

import json
import os
import threading
import time
import uuid
from collections import defaultdict
from datetime import UTC, datetime, timedelta
from html import escape
from pathlib import Path
from string import Template
from typing import Any
from urllib.parse import parse_qs, quote, unquote, urlencode
from urllib.request import Request as Call
from urllib.request import urlopen
from zoneinfo import ZoneInfo

import jwt
import uvicorn
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, RedirectResponse, Response
from starlette.routing import Route

GAME = os.environ.get("GAME_URL", "http://127.0.0.1:8000").rstrip("/")
SECRET = os.environ["CRITICAL_PATH_HANDOFF_SECRET"]
HOST_KEY = os.environ.get("CRITICAL_PATH_HOST_KEYS", "").split(",")[0]
DASHBOARD = Template(Path(__file__).with_name("dashboard.html").read_text("utf-8"))
SIGN_IN = Path(__file__).with_name("sign-in.html").read_text("utf-8")
NO_STORE = {"cache-control": "no-store"}


def user_of(request: Request) -> str:
    """This stands in for a real sign-in. A real host answers 401 to a stranger, and believes no bare cookie."""
    return unquote(request.cookies.get("user", "user-1"))


def handoff_token(user: str) -> str:
    """The game runs on local days, and follows the device. A host that knows its user's zone adds `zoneinfo`."""
    claims = {"sub": user, "name": user, "aud": "critical-path", "exp": int(time.time()) + 60, "jti": uuid.uuid4().hex}
    return jwt.encode(claims, SECRET, "HS256")


async def dashboard(request: Request) -> Response:
    look, scheme = ("night", "dark") if request.query_params.get("look") == "night" else ("day", "light")
    user = user_of(request)
    response = HTMLResponse(DASHBOARD.substitute(game=escape(GAME), user=escape(user), look=look, scheme=scheme))
    response.set_cookie("user", quote(user), httponly=True)  # So that `sign_in` knows them too.
    return response


async def token(request: Request) -> Response:
    return JSONResponse({"token": handoff_token(user_of(request))}, headers=NO_STORE)


async def sign_in(request: Request) -> Response:
    """CRITICAL_PATH_SIGN_IN_URL leads here. It signs the visitor in if need be, and hands them back to the game."""
    form = parse_qs((await request.body()).decode(errors="replace"))
    if "user" not in form and "user" not in request.cookies:
        return HTMLResponse(SIGN_IN)
    user = form["user"][0] if "user" in form else user_of(request)
    response = RedirectResponse(f"{GAME}/play#handoff={handoff_token(user)}", 303, NO_STORE)
    response.set_cookie("user", quote(user), httponly=True)
    return response


def call_game(method: str, path: str, body: object = None) -> Any:
    data = None if body is None else json.dumps(body).encode()
    call = Call(f"{GAME}/api/host/{path}", data, {"Authorization": f"Bearer {HOST_KEY}"}, method=method)
    with urlopen(call, timeout=10) as answer:
        return json.load(answer)


class Feed:
    """Follows the feed. A real host does so in a job, and stores the cursor in the same transaction as the wins."""

    def __init__(self) -> None:
        self.days_won: defaultdict[str, set[str]] = defaultdict(set)
        self._reminders: dict[str, dict[str, str]] = {}
        self._query: dict[str, str] = {}
        self._one_reader = threading.Lock()

    def catch_up(self) -> None:
        with self._one_reader:
            while self._read_page():
                pass

    def reminder_for(self, user: str) -> dict[str, str] | None:
        reminder = self._reminders.get(user)
        if not reminder or reminder["day"] in self.days_won[user]:
            return None
        return reminder if datetime.now(UTC) < datetime.fromisoformat(reminder["expires_at"]) else None

    def _read_page(self) -> bool:
        page = call_game("GET", f"events?{urlencode(self._query)}")
        for event in page["events"]:
            data, user = event["data"], event["data"]["sub"]
            match event["type"]:
                case "completion.recorded":
                    self.days_won[user].add(data["result"]["day"])  # A set, because a day can be recorded again.
                case "completion.removed":
                    self.days_won[user].discard(data["day"])
                case "reminder.due":
                    self._reminders[user] = data  # A real host sends it here, by its own push service or by email.
                case "player.erased":
                    self.days_won.pop(user, None)
                    self._reminders.pop(user, None)
        self._query = {"after": page["next"]}
        return bool(page["events"])


feed = Feed()


def news(request: Request) -> Response:
    """Points and reminders come from the feed, and never from the browser's word."""
    user = user_of(request)
    try:
        feed.catch_up()
        text = f"You have {10 * len(feed.days_won[user])} points."
    except OSError as error:
        text = f"The feed cannot be read ({error}). Is the game running, with the same CRITICAL_PATH_HOST_KEYS?"
    return JSONResponse({"text": text, "reminder": feed.reminder_for(user)}, headers=NO_STORE)


def remind_soon(request: Request) -> Response:
    """Sets the user's daily reminder to the next minute. They can also set it in the game's Settings."""
    zone = request.query_params["zone"]
    at = f"{datetime.now(ZoneInfo(zone)) + timedelta(minutes=1):%H:%M}"
    path = f"players/{quote(user_of(request), safe='')}/reminder"
    saved = call_game("PUT", path, {"enabled": True, "time": at, "time_zone": zone})
    return JSONResponse({"next_at": saved["next_at"]})


app = Starlette(
    routes=[
        Route("/", dashboard),
        Route("/critical-path-token", token, methods=["POST"]),
        Route("/sign-in", sign_in, methods=["GET", "POST"]),
        Route("/news", news),
        Route("/remind-soon", remind_soon, methods=["POST"]),
    ]
)

if __name__ == "__main__":
    uvicorn.run(app, host="localhost", port=int(os.environ.get("HOST_PORT", "8001")))
