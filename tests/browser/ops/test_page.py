import asyncio

import pytest
from playwright.async_api import expect

from critical_path import __version__
from tests.analytics.stand_in import granted, send
from tests.browser.driver import button
from tests.browser.game.access import assert_accessible
from tests.ops.crowd import simulate
from tests.ops.desk import TEAM, Desk
from tests.ops.test_week import special_board, store_days
from tests.support.server import OPS_TOKEN

MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture
async def server(start_server):
    return await start_server(**TEAM)


@pytest.fixture
def unlocked(server, new_device):
    async def open_page(token=OPS_TOKEN, **options):
        page = await (await new_device(server.url, **options)).open("/ops")
        await unlock(page, token)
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


async def look_up(page, text):
    await page.get_by_role("searchbox").fill(text)
    await page.keyboard.press("Enter")


async def test_the_token_is_asked_for_and_goes_nowhere_but_in_a_header_to_this_server(server, new_device):
    device, addresses = await new_device(server.url), []
    device.context.on("request", lambda request: addresses.append(request.url))
    page = await device.open("/ops")
    await unlock(page, "guess é")
    await expect(page.get_by_role("alert")).to_have_text("That is not the ops token.")
    await assert_accessible(page)
    await unlock(page, "m-token")
    await expect(page.get_by_role("alert")).to_have_text("That needs the analyst role, and this token has metrics.")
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
    await button(page, "Exclude all suspects").click()
    await give_reason(page, "All too quick")
    await expect(button(page, "Re-include May 10 for Speedy")).to_be_visible()
    await expect(button(page, "Exclude all suspects")).to_have_count(0)
    await button(page, "Undo action 1").click()
    await give_reason(page, "One at a time")
    await expect(button(page, "Exclude all suspects")).to_be_visible()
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
    await store_days(server, "2027-05-11", "2027-05-15")
    days = (await Desk(server).get("figures"))["days"]
    page = await unlocked(viewport={"width": 320, "height": 640})
    assert days[-1]["confirmed"]
    bars = page.get_by_role("img", name="Players and completions").locator("rect.front")
    heights = await bars.evaluate_all("(bars) => bars.map((bar) => bar.height.baseVal.value)")
    scale = heights[-1] / days[-1]["completions"]
    assert [round(height / scale) for height in heights] == [day["completions"] for day in days]
    await button(page, "Run audit").click()
    await look_up(page, "Player 1")
    await expect(page.get_by_text("players match. Only 20 are listed")).to_be_visible()
    await button(region(page, "Player"), "Player 1").click()
    await expect(page.get_by_role("group", name="Days")).to_be_visible()
    await expect(page.get_by_text("Suspect:")).to_be_visible()
    await page.get_by_text("As a table").first.click()
    await assert_accessible(page)
    assert await page.evaluate("document.documentElement.scrollWidth") == 320


async def test_support_is_named_offered_only_its_own_work_and_sees_another_operators_on_refresh(server, unlocked):
    player, ada = await server.player(name="Fay"), Desk(server, "a-token")
    await ada.set_flag(50)
    page = await unlocked("s-token")
    await expect(
        page.get_by_text(f"You are sam, with the support role. This is version {__version__}.")
    ).to_be_visible()
    await expect(region(page, "Record")).to_contain_text("by ada")
    assert await page.get_by_role("button").all_inner_texts() == ["Refresh", "Lock", "Look up"]
    await look_up(page, "Fay")
    await button(page, "Restore May 9 for Fay").click()
    await expect(page.get_by_label("Reason")).to_be_visible()
    await ada.correct("restore", player, "2027-05-09")
    await give_reason(page, "Twice")
    await expect(page.get_by_role("alert")).to_have_text("That day is complete already.")
    await page.keyboard.press("Escape")
    await expect(page.get_by_role("cell", name="Restored")).to_have_count(1)
    await ada.correct("restore", player, "2027-05-08")
    await button(page, "Refresh").click()
    await expect(page.get_by_role("cell", name="Restored")).to_have_count(2)


async def test_the_restore_dialog_gives_the_year_and_says_what_will_happen(server, unlocked):
    await (await server.player(name="Fay")).attempt()
    await server.http.post("/api/auth/register", json={"name": "Fay", "password": "long enough"})
    page = await unlocked()
    await look_up(page, "Fay")
    await expect(page.get_by_text("2 players match.")).to_be_visible()
    await page.get_by_role("listitem").filter(has_text="host’s").get_by_role("button").click()
    await button(page, "Restore May 10 for Fay").dblclick()
    await expect(page.get_by_role("dialog")).to_contain_text("Their streak goes from 0 to 1.")
    await expect(page.get_by_role("dialog")).to_contain_text("in the middle of that board")
    await page.keyboard.press("Escape")
    await page.get_by_label("Another day").fill("2026-12-22")
    await button(page, "Restore").click()
    dialog = page.get_by_role("dialog", name="Restore Dec 22, 2026 for Fay")
    await expect(dialog).to_contain_text("before the account was made, on 2027-05-10")
    await assert_accessible(page)


async def test_a_change_shows_once_though_its_dialog_was_closed_or_its_answer_lost(server, unlocked):
    page, release = await unlocked(), asyncio.Event()

    async def slowly(route):
        await release.wait()
        await route.continue_()

    async def unanswered(route):
        await route.fetch()
        await route.abort()

    await page.route("**/flags/*", slowly, times=1)
    await button(page, "10%").click()
    await give_reason(page, "Closed meanwhile")
    await page.keyboard.press("Escape")
    release.set()
    await expect(button(page, "10%")).to_have_attribute("aria-pressed", "true")

    await page.route("**/flags/*", unanswered, times=1)
    await button(page, "50%").click()
    await give_reason(page, "Lost")
    await expect(page.get_by_role("dialog").get_by_role("alert")).to_be_visible()
    await button(page.get_by_role("dialog"), "Set").dblclick()
    await expect(page.get_by_role("dialog")).to_have_count(0)
    await expect(button(page, "50%")).to_have_attribute("aria-pressed", "true")
    assert [each["reason"] for each in (await Desk(server).get("state"))["actions"]] == ["Lost", "Closed meanwhile"]


async def test_what_is_typed_and_opened_survives_a_refresh_and_old_figures_are_called_old(server, unlocked):
    for job in ("alerts", "figures"):
        await server.postgres.execute("INSERT INTO job_runs VALUES ($1, $2, $2)", job, server.clock.now())
    page, table = await unlocked(), "Players and completions, as a table"
    await expect(page.get_by_text("No alert is open.")).to_be_visible()
    await expect(page.get_by_text("The figures are more than a minute old")).to_have_count(0)
    await page.get_by_text("As a table").first.click()
    await page.get_by_label("Another percentage").fill("35")
    await Desk(server).set_flag(50)
    server.clock.advance(seconds=61)
    await button(page, "Refresh").click()
    await expect(page.get_by_text("The figures are more than a minute old")).to_be_visible()
    await expect(button(page, "50%")).to_have_attribute("aria-pressed", "true")
    await expect(page.get_by_label("Another percentage")).to_have_value("35")
    await page.get_by_label("Span of the figures").select_option("7")
    await expect(page.get_by_role("group", name=table).get_by_role("row")).to_have_count(8)


async def test_a_change_that_fails_after_its_dialog_was_closed_is_reported_on_the_page(unlocked):
    page, release = await unlocked(), asyncio.Event()

    async def fail_later(route):
        await release.wait()
        await route.abort()

    await page.route("**/flags/*", fail_later)
    await button(page, "10%").click()
    await give_reason(page, "Closed meanwhile")
    await page.keyboard.press("Escape")
    await expect(page.get_by_role("dialog")).to_have_count(0)
    release.set()
    await expect(page.get_by_role("alert")).to_have_text("Set the flag to 10%: The server did not answer.")
    await expect(page.get_by_role("alert")).to_be_in_viewport()


async def test_an_audit_with_a_failed_day_names_the_days_that_it_covers(unlocked):
    page = await unlocked()
    await page.route("**/audit/2027-05-08", lambda route: route.abort())
    await button(page, "Run audit").click()
    await expect(page.get_by_text("It covers May 4 to May 7, May 9 to May 10.")).to_be_visible()
    await expect(page.get_by_role("alert")).to_have_text("Not audited: May 8. The server did not answer.")


async def test_an_admin_sees_a_coming_board_drawn_sets_another_and_undoes_that(server, unlocked):
    await store_days(server, "2027-05-11")
    page, special = await unlocked(), special_board().net_id
    week = region(page, "Coming week")
    await expect(week.get_by_role("img", name="The board of May 11, as dealt").locator("path")).to_have_count(25)
    await button(page, "Set board for May 11").click()
    await page.get_by_label("Reason").fill("A party")
    await page.get_by_label("Net ID").fill(special)
    await page.keyboard.press("Enter")
    await expect(week).to_contain_text(special)
    await button(page, "Undo action 1").click()
    await give_reason(page, "No party")
    await expect(week).not_to_contain_text(special)
