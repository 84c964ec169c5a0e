"""A host app that shows Critical Path to its own users. docs/embedding.md says how to run it."""

import json
import os
import threading
import time
import uuid
from collections import defaultdict
from html import escape
from pathlib import Path
from string import Template
from urllib.parse import parse_qs, quote, unquote, urlencode
from urllib.request import Request as Call
from urllib.request import urlopen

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


class Wins:
    """Follows the feed. A real host does so in a job, and stores the cursor in the same transaction as the wins."""

    def __init__(self) -> None:
        self._days: defaultdict[str, set[str]] = defaultdict(set)
        self._query: dict[str, str] = {}
        self._one_reader = threading.Lock()

    def count(self, user: str) -> int:
        with self._one_reader:
            while self._read_page():
                pass
            return len(self._days[user])

    def _read_page(self) -> bool:
        call = Call(f"{GAME}/api/host/events?{urlencode(self._query)}", headers={"Authorization": f"Bearer {HOST_KEY}"})
        with urlopen(call, timeout=10) as answer:
            page = json.load(answer)
        for event in page["events"]:
            days = self._days[event["data"]["sub"]]
            match event["type"]:
                case "completion.recorded":
                    days.add(event["data"]["result"]["day"])  # A set, because a day can be recorded again.
                case "completion.removed":
                    days.discard(event["data"]["day"])
                case "player.erased":
                    days.clear()
        self._query = {"after": page["next"]}
        return bool(page["events"])


wins = Wins()


def points(request: Request) -> Response:
    """Points come from the feed, and never from the browser's word."""
    try:
        text = f"You have {10 * wins.count(user_of(request))} points."
    except OSError as error:
        text = f"The feed cannot be read ({error}). Is the game running, with the same CRITICAL_PATH_HOST_KEYS?"
    return JSONResponse({"text": text}, headers=NO_STORE)


app = Starlette(
    routes=[
        Route("/", dashboard),
        Route("/critical-path-token", token, methods=["POST"]),
        Route("/sign-in", sign_in, methods=["GET", "POST"]),
        Route("/points", points),
    ]
)

if __name__ == "__main__":
    uvicorn.run(app, host="localhost", port=int(os.environ.get("HOST_PORT", "8001")))
