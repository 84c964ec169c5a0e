import pytest
from playwright.async_api import expect

from tests.analytics.stand_in import granted, send
from tests.browser.driver import button
from tests.browser.game.access import assert_accessible
from tests.ops.crowd import simulate
from tests.ops.desk import Desk
from tests.support.server import OPS_TOKEN

MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture
def unlocked(server, new_device):
    async def open_page(**options):
        page = await (await new_device(server.url, **options)).open("/ops")
        await unlock(page, OPS_TOKEN)
        await expect(region(page, "Funnel")).to_be_visible()
        return page

    return open_page


def region(page, name):
    return page.get_by_role("region", name=name, exact=True)


async def unlock(page, token):
    await page.get_by_label("Ops token").fill(token)
    await page.keyboard.press("Enter")


async def give_reason(page, reason):
    await expect(page.get_by_label("Reason")).to_be_focused()
    await page.keyboard.insert_text(reason)
    await page.keyboard.press("Enter")


async def test_the_token_is_asked_for_and_goes_nowhere_but_in_a_header_to_this_server(server, new_device):
    device, addresses = await new_device(server.url), []
    device.context.on("request", lambda request: addresses.append(request.url))
    page = await device.open("/ops")
    await unlock(page, "guess é")
    await expect(page.get_by_role("alert")).to_have_text("That is not the ops token.")
    await assert_accessible(page)
    await unlock(page, OPS_TOKEN)
    await expect(page.get_by_text("No ranked time yet today.")).to_be_visible()
    await page.reload()
    await expect(page.get_by_text("Alerts are not being checked.")).to_be_visible()
    await button(page, "Lock").click()
    await expect(page.get_by_label("Ops token")).to_be_focused()
    assert OPS_TOKEN not in await page.evaluate("JSON.stringify([sessionStorage, localStorage, document.cookie])")
    assert all(address.startswith(server.url) and OPS_TOKEN not in address for address in addresses)


async def test_a_waiting_win_leads_to_its_player_whose_day_is_restored_and_undone(server, unlocked):
    player = await server.player(name=MARKUP)
    await player.attempt()
    await send(player, granted(server))
    server.clock.advance(days=1, hours=1)
    page = await unlocked()
    await button(region(page, "Waiting to be confirmed"), MARKUP).click()
    await expect(page.get_by_role("heading", name=MARKUP)).to_be_focused()
    await button(page, f"Restore May 10 for {MARKUP}").click()
    await give_reason(page, f"{MARKUP} wrote in")
    await expect(page.get_by_text("No win is waiting.")).to_be_visible()
    await expect(region(page, "Record")).to_contain_text(f"{MARKUP} wrote in")
    await expect(region(page, "Player").get_by_role("heading", name="Player")).to_be_focused()
    assert (await player.me())["streak"] == 1
    await button(region(page, "Record"), "Undo action 1").click()
    await give_reason(page, "A mistake")
    await expect(region(page, "Player")).to_contain_text("Started only")
    assert (await player.me())["streak"] == 0
    assert await page.locator("img").count() == 0


async def test_a_suspect_is_excluded_from_the_audit_and_the_flag_is_staged(server, unlocked):
    player = await server.player(name="Speedy")
    await player.win(3_000)
    page = await unlocked()
    await button(page, "Run audit").click()
    await expect(page.get_by_text("Suspect: 1 of 1 completions (100.0%).")).to_be_visible()
    await button(page, "Exclude May 10 for Speedy").click()
    await give_reason(page, "Too quick")
    await expect(button(page, "Re-include May 10 for Speedy")).to_be_visible()
    await expect(page.get_by_text("No ranked time yet today.")).to_be_visible()
    await button(page, "0%").click()
    await give_reason(page, "")
    await expect(button(page, "0%")).to_have_attribute("aria-pressed", "true")
    assert (await player.me())["xp"] is None


async def test_a_full_page_draws_its_figures_and_is_accessible_on_a_phone(server, unlocked):
    await simulate(server, days=8, newcomers=30)
    days = (await Desk(server).get("figures"))["days"]
    page = await unlocked(viewport={"width": 320, "height": 640})
    bars = page.get_by_role("img", name="Players and completions").locator("rect.front")
    heights = await bars.evaluate_all("(bars) => bars.map((bar) => bar.height.baseVal.value)")
    scale = heights[-1] / days[-1]["completions"]
    assert [round(height / scale) for height in heights] == [day["completions"] for day in days]
    await button(page, "Run audit").click()
    await page.get_by_role("searchbox").fill("Player 1")
    await page.keyboard.press("Enter")
    await button(region(page, "Player"), "Player 1").click()
    await expect(page.get_by_role("group", name="Days")).to_be_visible()
    await expect(page.get_by_text("Suspect:")).to_be_visible()
    await page.get_by_text("As a table").first.click()
    await assert_accessible(page)
    assert await page.evaluate("document.documentElement.scrollWidth") == 320
