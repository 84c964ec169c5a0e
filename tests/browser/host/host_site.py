"""A host's site whose page and user a test can change, and the hands that work its tile."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from playwright.async_api import expect

from tests.browser.driver import button, start
from tests.support.server import eventually

_PAGE = """<!doctype html><html lang="en"><title>Host</title><link rel="icon" href="data:,">
<meta name="viewport" content="width=device-width"><style>{style}</style>
<script type="module" src="{game}/static/embed/tile.js"></script>
<script>
  window.heard = [];
  for (const name of ['completed', 'closed']) {{
    addEventListener(`critical-path:${{name}}`, (event) => heard.push([name, event.detail]));
  }}
  window.errors = [];
  addEventListener('critical-path:error', ({{ detail }}) => errors.push(detail.code));
</script>
<main>{body}</main>"""


class Site:
    """Set `server` and `game`, the game's address, before a page is opened. A `user` of None is signed out."""

    def __init__(self, port):
        self.url = f"http://localhost:{port}"
        self.server = self.game = None
        self.user = "ada"
        self.zoneinfo = None
        self.sign_ins = 0
        self.style = ""
        self.headers = {}
        self.body = '<critical-path-tile token-url="/token"></critical-path-tile>'


@contextmanager
def running_site():
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            if self.path == "/sign-in":
                site.sign_ins += 1
                fragment = f"#handoff={site.server.handoff_token(sub=site.user, name=site.user)}" if site.user else ""
                self.send_response(303)
                self.send_header("location", f"{site.game}/play{fragment}")
                self.end_headers()
                return
            self._answer(200, "text/html", _PAGE.format(style=site.style, game=site.game, body=site.body))

        def do_POST(self):
            token = site.user and site.server.handoff_token(sub=site.user, zoneinfo=site.zoneinfo)
            self._answer(200 if token else 401, "application/json", json.dumps({"token": token}))

        def _answer(self, status, media_type, text):
            self.send_response(status)
            self.send_header("content-type", media_type)
            for name, value in site.headers.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(text.encode())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as listener:
        site = Site(listener.server_port)
        threading.Thread(target=listener.serve_forever, args=[0.02], daemon=True).start()
        yield site
        listener.shutdown()


def host_tile(page):
    return page.locator("critical-path-tile [part=tile]")


async def begin(game):
    """A first visit begins with how-to-play."""
    await button(game, "Skip the lesson").click()
    await start(game)


async def open_game(page):
    """Gives the tile's frame, once the game has drawn itself there."""
    await host_tile(page).click()
    await expect(page.frame_locator("iframe").get_by_role("banner", include_hidden=True)).to_be_visible()
    return await (await page.locator("iframe").element_handle()).content_frame()


async def close_dialog(page):
    await page.locator("dialog .close").click()
    await expect(page.locator("iframe")).to_have_count(0)


async def refreshed(page):
    await page.locator("critical-path-tile").evaluate("(tile) => tile.refresh()")


async def completed(*pages):
    """The results that these pages have been told of."""
    return [detail for page in pages for name, detail in await page.evaluate("heard") if name == "completed"]


async def completed_once(*pages):
    """Waits for the event, lets every tile catch up, and gives the one result."""
    await eventually(lambda: completed(*pages))
    for page in pages:
        await refreshed(page)
    (result,) = await completed(*pages)
    return result
