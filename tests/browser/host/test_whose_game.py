"""A host's user is signed in to the game no longer than to the host."""

import pytest
from playwright.async_api import expect

from tests.browser.driver import button, dealt_board, solve, start, tile
from tests.browser.host.host_site import host_tile, refreshed
from tests.support.server import eventually

_TAB_TILE = '<critical-path-tile token-url="/token" target="tab"></critical-path-tile>'


async def _tab_from_the_tile(device):
    page = await device.open("/")
    async with device.context.expect_page() as opening:
        await host_tile(page).click()
    tab = await opening.value
    await expect(button(tab, "Start")).to_be_visible()
    await page.close()
    return tab


async def _sub_of(device, site):
    """Whose session the browser's cookie holds."""
    answer = await device.context.request.get(f"{site.game}/api/me/export")
    return (await answer.json())["player"]["host_subject"] if answer.ok else None


@pytest.mark.parametrize("next_user", ["bea", None])
async def test_a_new_tile_ends_the_last_users_tabs_in_this_browser_and_in_no_other(
    visitor, new_device, site, ada, next_user
):
    site.body = _TAB_TILE
    elsewhere = await new_device(site.url)
    await _tab_from_the_tile(elsewhere)
    from_tile = await _tab_from_the_tile(visitor)
    await start(from_tile)
    from_link = await visitor.context.new_page()
    await from_link.goto(f"{site.game}/#handoff={site.server.handoff_token(sub='ada')}")
    await expect(from_link.get_by_role("link", name="Settings")).to_be_visible()

    site.user = next_user
    page = await visitor.context.new_page()
    await page.route("**/logout-browser", lambda route: route.abort(), times=1)  # The tile must try again.
    await page.goto(site.url)
    await refreshed(page)
    await refreshed(page)
    await expect(tile(from_tile, 0)).to_be_hidden()
    await expect(from_tile.get_by_label("Password")).to_be_visible()
    assert [await _sub_of(each, site) for each in (visitor, elsewhere)] == [None, "ada"]
    assert (await ada.me())["streak"] == 1


class TestWithASignInAddress:
    @pytest.fixture
    def settings(self, site):
        return {"CRITICAL_PATH_SIGN_IN_URL": f"{site.url}/sign-in"}

    async def test_a_page_with_no_hand_off_asks_the_host_and_comes_back_to_where_it_was(self, visitor, site, server):
        page = await visitor.context.new_page()
        await page.goto(f"{site.game}/play#handoff={server.handoff_token(sub='ada')}")
        await page.get_by_label("Back").click()
        await expect(page.get_by_role("link", name="Settings")).to_be_visible()
        assert site.sign_ins == 0
        await page.close()

        site.user = "bea"
        other = await visitor.context.new_page()
        await other.goto(f"{site.game}/#settings")
        await expect(other.get_by_text("Signed in as bea")).to_be_visible()
        await expect(other.get_by_text("Playing as")).to_have_count(0)
        assert (site.sign_ins, await _sub_of(visitor, site)) == (1, "bea")

        site.user = None  # This host sends a stranger straight back, with no hand-off.
        await other.reload()
        await expect(other.get_by_role("link", name="Sign in")).to_be_visible()
        assert (site.sign_ins, await _sub_of(visitor, site)) == (2, None)

    async def test_an_unsent_win_waits_through_another_user_for_its_owner(self, visitor, site, server, link, ada):
        page = await visitor.context.new_page()
        await page.goto(f"{site.game}/play#handoff={server.handoff_token(sub='ada')}")
        await start(page)
        link.refuse()
        await solve(page, await dealt_board(server))
        await expect(page.get_by_text("Saving…").first).to_be_visible()
        await page.goto("about:blank")
        link.heal()
        await page.goto(f"{site.game}/#handoff={server.handoff_token(sub='bea')}")
        await expect(page.get_by_role("link", name="Settings")).to_be_visible()
        assert (await ada.me())["today"] is None

        await page.goto("about:blank")
        await page.goto(f"{site.game}/play")

        async def delivered():
            return (await ada.me())["today"]

        await eventually(delivered)
        assert await server.postgres.fetchval("SELECT count(*) FROM completions") == 2


async def test_with_no_sign_in_address_the_page_names_who_is_playing_and_has_a_way_out(new_device, start_server):
    server = await start_server(CRITICAL_PATH_HOST_HANDLES="sign-out")
    device = await new_device(server.url, viewport={"width": 360, "height": 640})
    page = await device.open(f"/play#handoff={server.handoff_token(name='Ada <b>')}")
    await expect(button(page, "Start")).to_be_visible()
    await expect(page.get_by_text("Playing as")).to_have_count(0)
    for path in ("/", "/play"):
        page = await device.open(path)
        await expect(page.get_by_text("Playing as Ada <b>.")).to_be_visible()
    await button(page, "Not you? Sign out").click()
    await page.wait_for_url(f"{server.url}/")
    assert not await server.postgres.fetchval("SELECT count(*) FROM sessions")
