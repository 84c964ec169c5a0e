"""Whole games in Firefox 115, which has no light-dark(), :has() or popovers, and on demand in WebKit.

WebKit needs Debian's webkit2gtk-driver and xvfb. Screenshots of each step are left in the test's temporary folder.
"""

import pytest

from tests.browser.driver import dealt_board, winning_taps
from tests.browser.host.host_site import running_site
from tests.browser.webdriver import ENTER, ESCAPE, firefox, webkit
from tests.support.process import REPO
from tests.support.proxy import Proxy

pytestmark = pytest.mark.parametrize("launch", [firefox, pytest.param(webkit, marks=pytest.mark.on_demand)])

_TOP_DIALOG = "[...document.querySelectorAll('dialog[open]')].at(-1)"
_TILE = "document.querySelector('critical-path-tile').shadowRoot?.querySelector('[part=tile]')"
_CREAM, _PAPER = "rgb(247, 243, 234)", "rgb(255, 253, 248)"


def _background(element):
    return f"getComputedStyle({element}).backgroundColor"


async def _note_errors(browser):
    await browser.read(
        """void (window.errors = [], ['error', 'unhandledrejection'].forEach((kind) =>
            addEventListener(kind, (event) => errors.push(String(event.error ?? event.reason)))))"""
    )


async def test_a_player_signs_up_wins_sees_the_result_and_opens_every_dialog(launch, server, tmp_path):
    async def look(name):
        await browser.until("document.getAnimations().every(({ effect }) => effect.getTiming().iterations > 1e9)")
        await browser.screenshot(tmp_path / f"{name}.png")

    async def sees_dialog(name, text):
        await browser.until(f"{_TOP_DIALOG}?.innerText.includes({text!r})")
        await look(name)
        assert await browser.read(_background(_TOP_DIALOG)) in (_CREAM, _PAPER)

    async def closes_dialog():
        await browser.read(f"void (window.closing = {_TOP_DIALOG})")
        await browser.press(ESCAPE)
        await browser.until("!closing.open || !closing.isConnected")

    async def visits_dialog(control, text):
        await browser.tap(control)
        await sees_dialog(control, text)
        await closes_dialog()

    async with launch(tmp_path) as browser:
        assert launch is webkit or browser.version.startswith("115.")
        await browser.call("/window/rect", width=450, height=900)
        await browser.go(f"{server.url}/play")
        await _note_errors(browser)
        await browser.until("document.activeElement.tagName === 'INPUT'")
        assert await browser.read(_background("document.body")) == _CREAM
        await look("sign-up")
        await browser.press(f"Ada\ue004a long password{ENTER}")
        await sees_dialog("first-visit", "How to play")
        await closes_dialog()
        await visits_dialog("Get your recovery code", "Save your recovery code")
        await visits_dialog("Theme", "Always yours")

        await browser.tap("Start")
        await browser.until("document.activeElement.dataset.tile === '0'")
        # A turn by Space and one back by right-click cancel out only if each acts exactly once.
        await browser.press(" ")
        await browser.tap_tiles([0], button=2)
        taps = winning_taps(await dealt_board(server))
        await browser.tap_tiles(taps[:-3])
        await visits_dialog("Reset", "Reset the board?")
        await browser.tap("Hint")
        await browser.until("document.querySelector('.explanation')?.innerText")
        await look("hint")
        await browser.tap_tiles(taps[-3:])
        await sees_dialog("result", "One of the first today.")
        await browser.tap("Your critical path")
        await browser.until("document.querySelector('dialog.review')?.innerText.includes('chain of logic')")
        await sees_dialog("review", "Your critical path")
        assert await browser.read("errors") == []

        await browser.go(f"{server.url}/")
        await _note_errors(browser)
        await browser.says("You already mapped today's path")
        await look("home")
        await browser.go(f"{server.url}/#stats")
        await browser.says("Perfect streak")
        await look("stats")
        await browser.go(f"{server.url}/#settings")
        await browser.says("Signed in as Ada")
        await look("settings")
        await visits_dialog("Change password", "At least 8 characters")
        await visits_dialog("Sign out everywhere", "Sign out everywhere?")
        await visits_dialog("Erase my account", "Erase the account")
        assert await browser.read("errors") == []
    assert tuple(await server.postgres.fetchrow("SELECT moves, hints FROM completions")) == (len(taps) + 2, 1)


async def test_a_hosts_colours_reach_the_tile_and_the_game_and_an_offline_win_is_delivered_at_the_next_visit(
    launch, start_server, tmp_path
):
    with running_site() as site:
        look = str(REPO / "examples/look.css")  # Its colours are light-dark() pairs.
        site.server = server = await start_server(CRITICAL_PATH_ALLOWED_ORIGINS=site.url, CRITICAL_PATH_STYLESHEET=look)
        ada = await server.player(sub="ada")
        await ada.win()
        server.clock.advance(days=1)
        async with Proxy(server.port) as link, launch(tmp_path) as browser:
            site.game = link.url
            await browser.go(site.url)
            await browser.until(f"{_TILE}?.innerText.includes('1-day Stim Streak')")
            await browser.until(f"{_background(_TILE)} === 'rgb(255, 255, 255)'")
            await browser.screenshot(tmp_path / "tile.png")
            await browser.read(f"{_TILE}.click()")
            dialog = "document.querySelector('critical-path-dialog')?.shadowRoot"
            await browser.until(f"{dialog}?.querySelector('iframe:not(.waiting)')?.clientHeight > 300")

            await browser.go(f"{link.url}/play#handoff={server.handoff_token(sub='ada')}&scheme=dark")
            await browser.until(f"{_background('document.body')} === 'rgb(17, 18, 28)'")
            await browser.tap("Start")
            await browser.until("document.querySelector('[data-tile]')")
            link.refuse()
            await browser.tap_tiles(winning_taps(await dealt_board(server)))
            await browser.says("you can close this tab")
            await browser.screenshot(tmp_path / "offline-win.png")
            await browser.close_tab()
            link.heal()
            assert (await ada.me())["state"] == "playing"
            await browser.go(f"{link.url}/play")
            await browser.says("Saved")
    me = await ada.me()
    assert (me["streak"], me["today"]["stars"]) == (2, 3)
