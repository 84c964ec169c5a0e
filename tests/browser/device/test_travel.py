"""A traveller's week under local days, on one phone whose time zone changes."""

from datetime import UTC, datetime

import pytest
from playwright.async_api import expect

from tests.browser.device.checks import LOCKED, SAVED, says
from tests.browser.driver import button, dealt_board, start, tap, winning_taps
from tests.support.player import board_of, winning_events


@pytest.fixture
async def server(start_server):
    return await start_server(CRITICAL_PATH_DAY="local")


async def test_a_week_from_los_angeles_to_sydney_and_back_keeps_the_streak(new_device, server, player, tmp_path):
    phone = await new_device(server.url, player, locale="en-US", viewport={"width": 375, "height": 740})
    page = await phone.context.new_page()
    devtools = await phone.context.new_cdp_session(page)

    async def open_in(zone, utc_time, path="/play"):
        server.clock.set(utc_time)
        await page.clock.set_system_time(datetime.fromisoformat(utc_time).replace(tzinfo=UTC))
        await devtools.send("Emulation.setTimezoneOverride", {"timezoneId": zone})
        await page.goto(phone.url + path)

    async def win(day, streak, action="Start"):
        """All but the last turns are played elsewhere, since real taps are slow. The page resumes and finishes."""
        await start(page, action)
        await page.goto("about:blank")
        socket = await player.playing(day=day)
        await socket.play(winning_events(socket.board)[:-2])
        taps = winning_taps(board_of(await player.attempt(day=day), "tiles"))
        await page.goto(f"{phone.url}/play")
        await start(page, "Resume" if action == "Start" else "Finish yesterday's board")
        await tap(page, taps)
        await says(page, SAVED)
        await says(page, f"{streak}-day Stim Streak")

    await open_in("America/Los_Angeles", "2027-05-11 03:00")  # Monday evening.
    await says(page, "Monday, May 10")
    await says(page, "Next board at 12:00 AM")
    assert (await player.me())["time_zone"] == "America/Los_Angeles"
    await win("2027-05-10", 1)

    await open_in("Australia/Sydney", "2027-05-11 21:00", "/")  # The flight lands on Wednesday morning.
    offer = "The board of May 11 is still open for you, until Wednesday 5:00 PM."
    await says(page, offer)
    await page.get_by_role("link", name="Play").click()
    await says(page, "Wednesday, May 12")
    await says(page, offer)
    await page.screenshot(path=tmp_path / "offer.png")
    await win("2027-05-12", 2)
    await page.screenshot(path=tmp_path / "won.png")
    await page.reload()
    await says(page, offer)
    await page.screenshot(path=tmp_path / "done.png")
    await win("2027-05-11", 3, "Play the board of May 11")

    await open_in("Australia/Sydney", "2027-05-13 13:30")  # Late on Thursday.
    await expect(button(page, "Start")).to_be_visible()
    await expect(page.get_by_text("still open")).to_have_count(0)
    await win("2027-05-13", 4)

    await open_in("Australia/Sydney", "2027-05-13 22:00")  # Friday's board is begun at the airport.
    await start(page)
    await open_in("America/Los_Angeles", "2027-05-14 02:00")  # Where it is Thursday again.
    await says(page, LOCKED)
    await page.screenshot(path=tmp_path / "west.png")
    await start(page, "Finish the board of May 14")
    await tap(page, winning_taps(await dealt_board(server, "2027-05-14")))
    await says(page, SAVED)
    await says(page, "5-day Stim Streak")

    await open_in("America/Los_Angeles", "2027-05-16 06:30")  # Late on Saturday.
    await win("2027-05-15", 6)
    await open_in("America/Los_Angeles", "2027-05-16 07:30")  # An hour later, and Sunday.
    await win("2027-05-16", 7)
    assert (await player.me())["runs"] == [["2027-05-10", "2027-05-16"]]
