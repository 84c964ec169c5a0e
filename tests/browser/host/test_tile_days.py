"""The tile under local days."""

from datetime import UTC, datetime

import pytest
from playwright.async_api import expect

from tests.browser.host.host_site import host_tile, refreshed


@pytest.fixture
def settings():
    return {"CRITICAL_PATH_DAY": "local"}


async def test_the_tile_follows_the_devices_zone_or_the_hosts_and_turns_over_at_that_midnight(
    new_device, server, site, link, ada
):
    """Ada won on Sunday. In Sydney it is already Tuesday."""
    server.clock.set("2027-05-10 23:00")
    phone = await new_device(site.url, timezone_id="Australia/Sydney")
    await phone.context.clock.install(time=datetime(2027, 5, 10, 23, tzinfo=UTC))
    page = await phone.open("/")
    await expect(host_tile(page)).to_contain_text("An earlier board is still open")
    await expect(host_tile(page)).to_contain_text("1-day Stim Streak")
    assert (await ada.me())["time_zone"] == "Australia/Sydney"

    await ada.win(day="2027-05-10")
    site.zoneinfo = "America/Los_Angeles"
    await refreshed(page)
    await expect(host_tile(page)).to_have_attribute("data-state", "done")
    assert (await ada.me())["time_zone"] == "America/Los_Angeles"

    server.clock.set("2027-05-11 07:02")
    await page.clock.fast_forward("08:02:00")
    await expect(host_tile(page)).to_have_attribute("data-state", "ready")
    await expect(host_tile(page)).to_contain_text("2-day Stim Streak")
