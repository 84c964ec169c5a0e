"""Practice attempts are kept and delivered as the daily one is, and apart from it."""

import pytest
from playwright.async_api import expect

from tests.browser.device.checks import SAVED, SAVING, connected, hinted, kept, labels, says, server_log, tapped
from tests.browser.driver import start, tap, winning_taps
from tests.support.player import board_of
from tests.support.server import eventually


@pytest.fixture
async def server(start_server):
    return await start_server(CRITICAL_PATH_PRACTICE="on")


@pytest.fixture
async def puzzle(player):
    return (await player.get("/api/practice"))["tracks"][0]["puzzles"][0]["id"]


async def test_a_practice_game_in_another_tab_leaves_the_daily_one_alone(playing, phone, player, puzzle, taps):
    await tap(playing, taps[:2])
    practice = await phone.open(f"/play?puzzle={puzzle}")
    await start(practice)
    await tap(practice, winning_taps(board_of(await player.attempt(puzzle=puzzle))))
    await says(practice, SAVED)
    await tap(playing, taps[2:3])
    assert tapped(await server_log(player, 3)) == taps[:3]
    assert (await player.me())["xp"] == 0


async def test_a_puzzle_begun_elsewhere_says_resume_and_its_replay_after_an_offline_win_is_new(
    phone, link, player, puzzle
):
    first = await player.attempt(puzzle=puzzle)
    page = await phone.open(f"/play?puzzle={puzzle}")
    await start(page, "Resume")
    dealt = await labels(page)
    link.refuse()
    await tap(page, winning_taps(board_of(first)))
    await says(page, SAVING)
    await page.close()
    link.heal()
    page = await phone.open(f"/play?puzzle={puzzle}")
    await start(page)
    assert await labels(page) == dealt
    assert (await player.attempt(puzzle=puzzle))["attempt"] != first["attempt"]
    assert (await player.get("/api/practice/stats"))["all"]["solved"] == 1


async def test_a_hint_in_practice_adds_no_time_to_the_devices_result(phone, link, player, puzzle):
    page = await phone.open(f"/play?puzzle={puzzle}")
    await start(page)
    await connected(page)
    await page.get_by_role("button", name="Hint").click()
    await expect(hinted(page)).to_have_count(1)
    link.refuse()
    await tap(page, winning_taps(board_of(await player.attempt(puzzle=puzzle))))
    (receipt,) = await eventually(lambda: kept(page, player, "receipts"))
    assert (receipt["result"]["hints"], receipt["result"]["elapsed_ms"]) == (1, receipt["events"][-1][2])
