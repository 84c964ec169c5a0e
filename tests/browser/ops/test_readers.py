"""What the page gives each of its readers: an analyst, support and an admin."""

import csv

import pytest
from playwright.async_api import expect

from tests.analytics.stand_in import granted, send
from tests.browser.driver import button
from tests.browser.game.access import assert_accessible
from tests.browser.ops.test_page import give_reason, look_up, region, unlock
from tests.ops.crowd import simulate
from tests.ops.desk import TEAM, Desk
from tests.support.player import refusal


@pytest.fixture
async def server(start_server):
    return await start_server(**TEAM)


async def downloaded(page, table):
    async with page.expect_download() as download:
        await button(page, f"Download CSV: {table}").click()
    with (await (await download.value).path()).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


async def test_an_analyst_reads_the_lift_and_the_boards_on_a_phone_and_can_change_nothing(server, new_device):
    server.clock.advance(days=-20)
    await Desk(server).offer(50)
    counts = {"offered_day_1": 10_000, "offered_day_7": 3360, "held_out_day_1": 10_000, "held_out_day_7": 3000}
    for figure, total in counts.items():
        sql = "INSERT INTO daily_figures VALUES ($1, $2, $3)"
        await server.postgres.execute(sql, server.clock.today(), f"period_1_{figure}", total)
    server.clock.advance(days=20)
    await simulate(server, days=3, newcomers=12)
    await server.run_job("heat_maps")
    page = await (await new_device(server.url, viewport={"width": 320, "height": 640})).open("/ops")
    await unlock(page, "p-token")
    lift = region(page, "Does the game bring users back?")
    await expect(lift).to_contain_text("Users who were offered the game were 12.0% more likely to come back on day 7")
    await expect(lift).to_contain_text("It is too early to tell for day 30: about")
    await expect(lift.get_by_role("img").locator("circle")).to_have_count(1)
    await expect(page.get_by_role("heading", level=2)).to_have_text(["Is it working for us?", "Is it healthy?"])
    await button(page, "May 8").click()
    await expect(page.get_by_role("img", name="Stalled, May 8").locator("path")).to_have_count(49)
    assert await page.locator("input, [role=alert]").count() == 0
    await assert_accessible(page)
    assert await page.evaluate("document.documentElement.scrollWidth") == 320
    by_day = page.get_by_role("group", name="By day")
    await by_day.get_by_role("cell").last.scroll_into_view_if_needed()
    await expect(button(page, "May 8")).to_be_in_viewport(ratio=1)
    rows = await downloaded(page, "Returns at 50% since Apr 20")
    assert rows[2][:8] == ["7", "10000", "3360", "0.3360", "10000", "3000", "0.3000", "0.1200"]
    assert [row[0] for row in await downloaded(page, "By day")] == ["Day", "2027-05-09", "2027-05-08"]


async def test_an_admin_downloads_names_as_text_answers_a_ticket_erases_and_begins_a_hold_out(server, new_device):
    names = ['=HYPERLINK("x","y")', "007", "Zoë, the 2nd"]
    for name in names:
        player = await server.player(name=name, zoneinfo="Asia/Tokyo")
        await player.attempt()
        await send(player, granted(server))
        server.clock.advance(seconds=1)
    page = await (await new_device(server.url)).open("/ops")
    await unlock(page, "a-token")
    rows = await downloaded(page, "Unconfirmed wins")
    assert [row[0] for row in rows[1:]] == [f"'{names[0]}", "'007", names[2]]

    await look_up(page, "zoë")
    await expect(region(page, "Player")).to_contain_text("Their device won today's board on Mon May 10 at 21:00")
    await expect(region(page, "Player")).to_contain_text("their own zone, Asia/Tokyo")
    await button(page, "Erase this player").click()
    await give_reason(page, "They asked.")
    await expect(region(page, "Record")).to_contain_text("Erased a player")
    await expect(page.get_by_text("Zoë")).to_have_count(0)
    await expect(page.get_by_role("alert")).to_have_count(0)
    assert refusal(await player.http.get("/api/me"))[0] == 401

    await page.get_by_label("Percent of new users").fill("90")
    await button(page, "Change").click()
    await expect(page.get_by_role("dialog")).to_contain_text("Nobody who has the game loses it.")
    await give_reason(page, "")
    await expect(page.get_by_text("It is too early to tell for day 7")).to_be_visible()


async def test_a_game_that_nobody_has_played_says_so_in_whole_phrases(server, new_device):
    page = await (await new_device(server.url)).open("/ops")
    await unlock(page, "p-token")
    notes = ["have begun today’s board", "have won it", "no ranked win yet today", "began its board"]
    await expect(page.locator(".headline .muted")).to_have_text(notes)
    await expect(region(page, "Jobs")).to_contain_text("No job has run yet.")
