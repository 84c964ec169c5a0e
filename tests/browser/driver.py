"""A player's browser, and their hands on the game's page."""

import json
import re
import shutil
from datetime import date
from itertools import groupby

from playwright.async_api import expect

from critical_path.engine import Board, witness

PATIENCE_MS = 45_000
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
_FEATURES_OFF = [
    # These take two thirds of the CPU that a new profile costs.
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess"),
    # Our list replaces Playwright's own, which has these.
    *("AvoidUnnecessaryBeforeUnloadCheckSync", "AvoidCorsURLLoaderRestartOnRedirect", "DestroyProfileOnBrowserClose"),
    *("HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "PaintHolding", "ThirdPartyStoragePartitioning"),
    *("AimEnabled", "LensOverlay", "MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints"),
    *("PreconnectToSearch", "SuppressFullscreenFromUnfocusedView"),
]
# The browser itself reports every refusal and lost connection, and the client is built to meet those.
_NETWORK_NOISE = re.compile(
    r"Failed to load resource: (net::|.* status of (401|403|409|410|422|429|503))|WebSocket connection to"
)
_REPORT_VIOLATIONS = """addEventListener('securitypolicyviolation',
    (event) => console.error(`CSP ${event.violatedDirective} blocked ${event.blockedURI}`))"""
_PREFERENCES = "critical-path:preferences:1"

expect.set_options(timeout=PATIENCE_MS)


def launch_options(*args, shell=False):
    """With `shell`, Chromium's headless shell where there is one. It saves a fifth of a test's CPU."""
    names = ["chromium-headless-shell"] * shell + ["chromium", "chromium-browser", "google-chrome"]
    path = next(filter(None, map(shutil.which, names)), None)
    assert path, "The browser tests need `chromium` on the PATH."
    return {"executable_path": path, "args": [*_QUIET, f"--disable-features={','.join(_FEATURES_OFF)}", *args]}


async def teach(context, url):
    """Makes it a browser that has seen how-to-play. Playwright's `storage_state` would open a page to do the same."""
    await context.add_init_script(
        f"if (origin === {json.dumps(url)}) localStorage[{_PREFERENCES!r}] ??= JSON.stringify({{ taught: true }})"
    )


class Device:
    """One browser profile. `problems` gathers its pages' exceptions, console errors and CSP violations."""

    def __init__(self, context, url):
        self.context = context
        self.url = url
        self.problems = []

    async def watch(self):
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.on("weberror", lambda failure: self.problems.append(failure.error.stack or str(failure.error)))
        self.context.on("console", self._note)
        await self.context.add_init_script(_REPORT_VIOLATIONS)

    def _note(self, message):
        if message.type == "error" and not _NETWORK_NOISE.match(message.text):
            self.problems.append(f"{message.text} ({message.location.get('url')})")

    async def sign_in(self, player):
        cookie = {"name": "critical_path_session", "value": player.token, "url": self.url, "httpOnly": True}
        await self.context.add_cookies([cookie])

    async def open(self, path="/play"):
        page = await self.context.new_page()
        await page.goto(self.url + path)
        return page


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def tile(page, number):
    return page.locator(f'[data-tile="{number}"]')


async def start(page, name="Start"):
    """Presses Start, or Resume, and waits for the board. `page` may be a frame."""
    await button(page, name).click()
    await expect(tile(page, 0)).to_be_visible()


async def dealt_board(server, day=None):
    """Today's board as it is dealt, read with no player's help."""
    return await server.services.boards.get(date.fromisoformat(day) if day else server.clock.today())


def winning_taps(board: Board):
    """The tiles to tap, in order, for a Perfect."""
    return [number for _, _, _, number, quarters in witness(board) for _ in range(quarters)]


async def tap(page, taps):
    """Real clicks, which do not wait for a tile to stop spinning."""
    await expect(page.locator(".tap-shield")).to_have_count(0)  # A tile may lie where Start was.
    for number, again in groupby(taps):
        await tile(page, number).click(force=True, click_count=len(list(again)))


async def solve(page, board: Board):
    """Taps the board, as it stands, to its solution."""
    await tap(page, winning_taps(board))


async def set_hidden(page, hidden):
    """A headless tab is never hidden, so the page is told that it is."""
    await page.evaluate(
        """(hidden) => {
            for (const [name, value] of [['hidden', hidden], ['visibilityState', hidden ? 'hidden' : 'visible']]) {
                Object.defineProperty(document, name, { value, configurable: true });
            }
            document.dispatchEvent(new Event('visibilitychange'));
        }""",
        hidden,
    )


async def installed(page):
    """Waits until the service worker holds the client and serves this page."""
    await page.wait_for_function("() => !!navigator.serviceWorker.controller", polling=50)
