"""What the home page's tests share: histories made by playing, and ways to read the page."""

from playwright.async_api import expect

from tests.browser.game.hands import heading
from tests.support.player import winning_events


async def win_with_rework(player, ms=60_000, **what):
    """Two stars: two tiles are turned, and then turned back, before the solve."""
    view = await player.attempt(**what)
    detour = [(0, 1), (1, 1), (0, 3), (1, 3)]
    events = [["turn", seq, 0, tile, quarters] for seq, (tile, quarters) in enumerate(detour, 1)]
    response = await player.receipt(view, events + winning_events(view | {"seq": len(events)}, ms))
    assert response.json()["stars"] == 2, response.text
    return response.json()


def link(page, name):
    return page.get_by_role("link", name=name)


async def arrives_at(page, title):
    await expect(heading(page, title)).to_be_focused()


async def restore(page):
    """Playwright turns the back-forward cache off, so the page is told that it came from there."""
    await page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))")


async def unavailable(route):
    await route.fulfill(status=503, json={"error": {"code": "store_down", "message": "Postgres is unreachable."}})
