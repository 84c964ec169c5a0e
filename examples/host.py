"""A host app that shows Critical Path to its own users. docs/embedding.md says how to run it."""

import os
import time
import uuid
from html import escape

import jwt
import uvicorn
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse
from starlette.routing import Route

GAME = os.environ.get("GAME_URL", "http://127.0.0.1:8000")
SECRET = os.environ["CRITICAL_PATH_HANDOFF_SECRET"]
USER = {"sub": "user-1", "name": "Example user"}  # A real host takes this from its own sign-in.

PAGE = f"""<!doctype html>
<html lang="en">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Example host</title>
<link rel="icon" href="data:,">
<script type="module" src="{escape(GAME)}/static/embed/tile.js"></script>
<main style="max-width: 28rem; margin: 2rem auto; font-family: system-ui">
  <h1>Your dashboard</h1>
  <critical-path-tile token-url="/critical-path-token"></critical-path-tile>
  <p role="status"></p>
</main>
<script>
  const say = (text) => document.querySelector('[role=status]').append(text);
  addEventListener('critical-path:completed', (event) => say(`Solved in ${{event.detail.moves}} moves. `));
  addEventListener('critical-path:closed', () => say('Welcome back. '));
</script>
"""


async def dashboard(request: Request) -> HTMLResponse:
    return HTMLResponse(PAGE)


async def token(request: Request) -> JSONResponse:
    claims = USER | {"aud": "critical-path", "exp": int(time.time()) + 60, "jti": uuid.uuid4().hex}
    return JSONResponse({"token": jwt.encode(claims, SECRET, "HS256")}, headers={"cache-control": "no-store"})


app = Starlette(routes=[Route("/", dashboard), Route("/critical-path-token", token, methods=["POST"])])

if __name__ == "__main__":
    uvicorn.run(app, host="localhost", port=int(os.environ.get("HOST_PORT", "8001")))
