"""A newcomer's whole first day on a small phone, in any language. Controls are found by their keys."""

from playwright.async_api import expect

from tests.browser.driver import button, dealt_board, solve, tile
from tests.browser.game.hands import PHONE, crowd

_TURN_REMINDER_ON = """() => fetch('/api/reminder', {
    method: 'PUT',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ enabled: true, time_zone: 'America/Cordoba', quiet_from: '22:00', quiet_until: '07:00' }),
}).then(() => {})"""


def words_of(server, tag):
    """Gives the text of a message that has no placeholder."""
    return lambda key: server.services.languages[tag].entries[key].text


async def first_day(server, new_device, tag):
    """Yields the name of each screen, and its page. The server must offer practice."""
    say = words_of(server, tag)
    options = {"locale": tag, "reduced_motion": "reduce", "permissions": ["notifications"], **PHONE}
    page = await (await new_device(server.url, first_visit=True, **options)).open()

    async def press(key):
        await button(page, say(key)).last.click()

    async def until(selector):
        await expect(page.locator(selector).first).to_be_visible()

    await press("sign-in-link-login")
    await page.locator("[name=name]").fill("Ζωή")
    await page.locator("[name=password]").fill("a long password")
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("alert")).to_have_text(say("refusal-bad_credentials"))
    yield "refused", page
    await press("sign-in-link-register")
    yield "register", page
    await page.locator("[name=password]").fill("a long password")
    await page.keyboard.press("Enter")
    await until(".tutorial .board")
    yield "tutorial", page
    for number in (0, 1, 1):
        await page.locator(".tutorial .tile").nth(number).click()
    for key in ("p", "Enter", "Enter"):
        await page.keyboard.press(key)
    await page.locator(".tutorial summary").click()
    await until(".tutorial table")
    yield "controls", page
    await press("tutorial-done")
    await expect(page.get_by_role("dialog")).to_have_count(0)
    yield "ready", page
    await press("common-theme")
    await until(".themes")
    yield "themes", page
    await page.keyboard.press("Escape")

    await page.locator("[data-action=start]").click()
    await tile(page, 0).press("d")
    yield "dealt", page
    await press("play-hint")
    await until(".explanation")
    yield "hint", page
    await press("play-pause")
    await until("[data-action=start]")
    yield "paused", page
    await page.locator("[data-action=start]").click()
    await crowd(server)
    await solve(page, await dealt_board(server))
    await until(".share")
    yield "result", page
    await press("share-share")
    await until(".share-by-hand img")
    yield "shared", page
    await press("result-review")
    await until(".review-summary")
    yield "review", page

    for name, selector in (
        ("", ".today-time"),
        ("stats", ".totals"),
        ("practice", ".level"),
        ("practice-stats", ".stats-invitation"),
        ("settings", ".settings"),
    ):
        await page.goto(f"{server.url}/#{name}")
        await until(selector)
        yield name or "home", page
    for key in ("settings-change-password", "settings-everywhere", "settings-erase"):
        await press(key)
        await until("dialog")
        yield key, page
        await page.keyboard.press("Escape")
    await press("recovery-new-code")
    await page.locator("[name=password]").fill("a long password")
    yield "new-code", page
    await page.keyboard.press("Enter")
    await until(".recovery-code")
    yield "code", page
    await page.keyboard.press("Escape")
    await page.get_by_role("switch", name=say("reminder-switch")).click()
    await until("[name=time]")
    yield "opt-in", page
    await page.evaluate(_TURN_REMINDER_ON)
    await page.reload()
    await until("[name=quiet_from]")
    yield "reminder", page
    await page.goto(f"{server.url}/play?puzzle=start-at-the-walls")
    await page.locator("[data-action=start]").click()
    await expect(page.locator("#lesson")).to_have_text(say("catalog-lesson-start-at-the-walls"))
    yield "lesson", page
    await solve(page, server.services.practice.catalog.puzzles["start-at-the-walls"].board)
    await until(".after-win")
    yield "practice-result", page
