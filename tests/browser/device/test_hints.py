"""A hint costs something only if it was shown, and then it stays."""

import pytest
from playwright.async_api import expect

from tests.browser.device.checks import SAVED, SAVING, connected, hinted, labels, says, server_log, stop_clock
from tests.browser.driver import start, tap


async def ask(page):
    await connected(page)
    await page.get_by_role("button", name="Hint").click()


async def ask_over_a_stalled_link(phone, link, **stalled):
    """The page's timers stand still meanwhile, or a slow test would find it offline and offering no hint."""
    page = await phone.context.new_page()
    await page.clock.install()
    await page.goto(f"{phone.url}/play")
    await start(page)
    await connected(page)
    await expect(page.locator(".tap-shield")).to_have_count(0)
    await stop_clock(page)
    link.stall(**stalled)
    await ask(page)
    await page.clock.resume()
    return page


async def test_a_hint_whose_answer_was_lost_is_shown_and_charged_once(phone, link, player, taps):
    playing = await ask_over_a_stalled_link(phone, link, requests=False)
    await server_log(player, 1)
    link.cut()
    link.heal()
    await expect(hinted(playing)).to_have_count(1)
    assert [event[0] for event in await server_log(player, 1)] == ["hint"]
    await tap(playing, taps)
    await says(playing, SAVED)
    assert (await player.me())["today"]["hints"] == 1


@pytest.mark.parametrize("heard", [True, False], ids=["the server hears every event", "the server hears none"])
async def test_a_hint_that_a_silent_link_never_brought_is_free(phone, link, player, taps, heard):
    playing = await ask_over_a_stalled_link(phone, link, requests=not heard)
    await tap(playing, taps)
    await says(playing, SAVING)
    link.heal()
    await says(playing, SAVED)
    result = (await player.me())["today"]
    assert (result["hints"], result["stars"]) == (0, 3)


async def test_a_hint_stays_through_a_reload_and_on_another_device_until_its_tile_is_right(
    playing, new_device, server, player, taps
):
    await ask(playing)
    number = int(await hinted(playing).get_attribute("data-tile"))
    await tap(playing, [next(other for other in taps if other != number)])
    board = await labels(playing)
    await playing.reload()
    await start(playing, "Resume")
    assert await labels(playing) == board
    await server_log(player, 2)
    tablet = await (await new_device(server.url, player)).open()
    await start(tablet, "Resume")
    await expect(hinted(tablet)).to_have_attribute("data-tile", str(number))
    await tap(tablet, [number] * taps.count(number))
    await expect(hinted(tablet)).to_have_count(0)
    assert [event[0] for event in await server_log(player, 3)].count("hint") == 1
