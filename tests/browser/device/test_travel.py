"""A traveller's week under local days, on one phone whose time zone changes."""

from datetime import UTC, datetime

import pytest
from playwright.async_api import expect

from tests.browser.device.checks import LOCKED, SAVED, says
from tests.browser.driver import button, dealt_board, start, tap, winning_taps
from tests.support.player import board_of, winning_events

LOS_ANGELES, SYDNEY = "America/Los_Angeles", "Australia/Sydney"


@pytest.fixture
async def server(start_server):
    return await start_server(CRITICAL_PATH_DAY="local")


async def test_a_week_from_los_angeles_to_sydney_and_back_keeps_the_streak(new_device, server, player):
    phone = await new_device(server.url, player, locale="en-US", viewport={"width": 375, "height": 740})
    page = await phone.context.new_page()
    devtools = await phone.context.new_cdp_session(page)

    async def open_in(zone, utc_time, path="/play"):
        server.clock.set(utc_time)
        await page.clock.set_system_time(datetime.fromisoformat(utc_time).replace(tzinfo=UTC))
        await devtools.send("Emulation.setTimezoneOverride", {"timezoneId": zone})
        await page.goto(phone.url + path)

    async def finish(taps, streak):
        await tap(page, taps)
        await says(page, SAVED)
        await says(page, f"{streak}-day Stim Streak")

    async def play_today(zone, utc_time, day, streak):
        """All but the last turns are made on another device, since real taps are slow."""
        server.clock.set(utc_time)
        socket = await player.playing()
        assert socket.board["day"] == day
        await socket.play(winning_events(socket.board)[:-2])
        await open_in(zone, utc_time)
        await start(page, "Resume")
        await finish(winning_taps(board_of(await player.attempt(day=day), "tiles")), streak)

    await open_in(LOS_ANGELES, "2027-05-11 03:00")  # Monday evening.
    await says(page, "Monday, May 10")
    await says(page, "Next board at 12:00 AM")
    await play_today(LOS_ANGELES, "2027-05-11 03:00", "2027-05-10", 1)

    await open_in(SYDNEY, "2027-05-11 21:00", "/")  # The flight lands on Wednesday morning.
    offer = "The board of May 11 is still open for you, until Wednesday 5:00 PM."
    await says(page, offer)
    await page.get_by_role("link", name="Play").click()
    await expect(button(page, "Play the board of May 11")).to_be_in_viewport()
    await play_today(SYDNEY, "2027-05-11 21:00", "2027-05-12", 2)
    await expect(page.get_by_role("dialog").get_by_text(offer)).to_be_in_viewport()
    await start(page, "Play the board of May 11")
    await says(page, "Tuesday, May 11")
    await finish(winning_taps(await dealt_board(server, "2027-05-11")), 3)
    await expect(page.get_by_text("still open")).to_have_count(0)

    await play_today(SYDNEY, "2027-05-13 13:30", "2027-05-13", 4)  # Late on Thursday.
    await open_in(SYDNEY, "2027-05-13 22:00")  # Friday's board is begun at the airport.
    await start(page)
    await open_in(LOS_ANGELES, "2027-05-14 02:00")  # Where it is Thursday again.
    await says(page, LOCKED)
    await start(page, "Finish the board of May 14")
    await finish(winning_taps(await dealt_board(server, "2027-05-14")), 5)

    await play_today(LOS_ANGELES, "2027-05-16 06:30", "2027-05-15", 6)  # Late on Saturday.
    await play_today(LOS_ANGELES, "2027-05-16 07:30", "2027-05-16", 7)  # An hour later, and Sunday.
    assert (await player.me())["runs"] == [["2027-05-10", "2027-05-16"]]
