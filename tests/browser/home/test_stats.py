"""The stats screens."""

import re

import pytest
from playwright.async_api import expect

from tests.browser.driver import set_hidden
from tests.browser.home.visits import arrives_at, link, win_with_rework

_FIVE_YEARS = """
WITH added_up AS (
    INSERT INTO totals (player, xp, days, best_ms)
    VALUES ($1, 182600, multirange(daterange($2::date - 1825, $2::date + 1)), array_fill(90000, '{7}'))
)
INSERT INTO completions (player, day, size, route, completed_at, elapsed_ms, moves, hints, reworks, stars, xp)
SELECT $1, $2::date - ago, 5 + ago % 3, 'receipt', $3, 90000, 40, 0, 0, 3, 100 FROM generate_series(0, 1825) AS ago
"""


def card(page, title):
    return page.locator("section").filter(has=page.get_by_role("heading", name=title, exact=True))


async def figures(page, title):
    return await card(page, title).locator("dl > div").all_text_contents()


async def bars(page):
    return await page.locator(".plot-bars span").evaluate_all(
        "(bars) => bars.map((bar) => bar.getBoundingClientRect().toJSON())"
    )


async def test_stats_show_both_streaks_a_card_for_each_size_and_one_for_all(device, server, player):
    await player.win_days(2, 60_000)
    server.clock.advance(days=1)
    reworks = (await win_with_rework(player, 120_000))["reworks"]
    server.clock.advance(days=1)
    await player.win(100_000)
    page = await device.open("/#stats")
    await arrives_at(page, "Stats")

    titles = ["Your tree", "Stim Streak", "Perfect streak", "5×5", "6×6", "All boards", "Best times", "Recent times"]
    await expect(page.get_by_role("heading", level=2)).to_have_text(titles)
    await expect(card(page, "Your tree")).to_contain_text("Level 2389 Stim XP")
    await expect(card(page, "Best times")).to_contain_text("River2:00May 12, 2027")
    await expect(card(page, "Stim Streak")).to_contain_text("4 daysDays solved in a row")
    await expect(card(page, "Perfect streak")).to_contain_text("1 solveBest: 2")
    assert await figures(page, "6×6") == [
        "Solved 2",
        "Perfect 1 / 2",
        "Average time 1:50",
        f"Reworks {reworks}",
        "Hints 0",
    ]
    assert (await figures(page, "All boards"))[:3] == ["Solved 4", "Perfect 3 / 4", "Average time 1:25"]
    await expect(page.get_by_role("listitem")).to_have_text(["7×7 The weekend"])


async def test_missed_days_leave_no_gap_in_the_plot_and_no_zero_streak(device, server, player):
    for ms, days_to_next in ((60_000, 1), (120_000, 9), (30_000, 3)):
        await player.win(ms)
        server.clock.advance(days=days_to_next)
    page = await device.open("/#stats")

    await expect(card(page, "Best Stim Streak")).to_have_text("Best Stim Streak2 daysDays solved in a row")
    summary = "Your last 3 times run from 0:30 to 2:00. The latest is 0:30."
    await expect(page.get_by_role("img", name=summary)).to_be_visible()
    first, second, third = await bars(page)
    assert second["x"] - first["x"] == pytest.approx(third["x"] - second["x"], abs=1)
    assert [first["height"] * 2, third["height"] * 4] == pytest.approx([second["height"]] * 2, abs=1)

    await page.get_by_text("Show as a table").press("Enter")
    await expect(page.locator("tbody tr")).to_have_text(["May 206×60:30", "May 115×52:00", "May 105×51:00"])


async def test_one_very_long_game_does_not_flatten_the_plot(device, server, player):
    await player.win_days(2)
    server.clock.advance(days=1)
    await player.win(5 * 3_600_000)
    page = await device.open("/#stats")
    await expect(page.get_by_role("img", name=re.compile("from 1:00 to 5:00:00"))).to_be_visible()
    usual, _, long = await bars(page)
    assert long["height"] == pytest.approx(3 * usual["height"], abs=1)


async def test_a_new_player_sees_no_zeros_and_a_first_solve_makes_one_card(device, player):
    page = await device.open("/#stats")
    await arrives_at(page, "Stats")
    await expect(page.get_by_role("main")).not_to_contain_text("0")
    await link(page, "Play today's board").focus()

    await win_with_rework(player)
    await set_hidden(page, False)
    titles = ["Your tree", "Stim Streak", "Perfect streak", "5×5", "Best times", "Recent times"]
    await expect(page.get_by_role("heading", level=2)).to_have_text(titles)
    await expect(page.locator("tbody tr")).to_have_text(["May 105×51:00"])
    await expect(page.locator(".chain-lit")).to_have_count(1)
    await arrives_at(page, "Stats")


async def test_five_years_of_history_make_a_page_no_larger_than_a_month(device, server, player):
    await server.postgres.execute(_FIVE_YEARS, player.id, server.clock.today(), server.clock.now())
    page = await device.open("/#stats")
    await expect(card(page, "Stim Streak")).to_contain_text("1,826 days")
    assert (await figures(page, "All boards"))[1] == "Perfect 1,826 / 1,826"
    assert len(await bars(page)) == 30
    assert len((await player.http.get("/api/stats")).content) < 4096


async def test_practice_has_stats_of_its_own_that_count_first_tries(start_server, new_device):
    server = await start_server(CRITICAL_PATH_PRACTICE="on")
    player = await server.player()
    await win_with_rework(player, puzzle="garden-hose")
    await player.win(puzzle="garden-hose")
    await player.win(puzzle="rain-barrel")
    page = await (await new_device(server.url, player)).open("/#stats")
    await arrives_at(page, "Stats")
    assert await figures(page, "All boards") == []

    await link(page, "Practice").click()
    await arrives_at(page, "Stats of practice")
    await expect(card(page, "Perfect streak")).to_contain_text("1 solve")
    assert (await figures(page, "Easy"))[:2] == ["Solved 2", "Perfect 1 / 2"]
    await expect(page.get_by_role("main")).not_to_contain_text("Stim")
