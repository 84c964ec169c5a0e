"""A hold-out, as it shows on the host's page and by a shared link."""

from playwright.async_api import expect

from tests.browser.host.host_site import host_tile, refreshed
from tests.holdout.users import HELD_OUT_AT_50, OFFERED_AT_50
from tests.ops.desk import Desk

# The most room that the tile has taken in any frame since the page began.
_WATCHED = """<critical-path-tile token-url="/token" style="margin: 2rem"></critical-path-tile><p>Next</p>
<script>
  window.tallest = 0;
  customElements.whenDefined('critical-path-tile').then(function watch() {
    tallest = Math.max(tallest, document.querySelector('main').offsetHeight - document.querySelector('p').offsetHeight);
    requestAnimationFrame(watch);
  });
</script>"""


async def test_a_held_out_user_never_sees_the_tile_and_both_arms_are_seen_alike(server, site, link, new_device):
    desk, pages = Desk(server), {}
    await desk.offer(50)
    site.body = _WATCHED
    for site.user in (HELD_OUT_AT_50, OFFERED_AT_50):
        pages[site.user] = await (await new_device(site.url)).open("/")
        await refreshed(pages[site.user])
    held, offered = pages.values()
    await expect(host_tile(offered)).to_be_visible()
    assert await held.evaluate("[tallest, errors]") == [0, []]
    await expect(held.locator("critical-path-tile[held-out] button")).to_have_count(0)

    # On day 2 only the tile's own refreshes happen, as after a game. On day 7 each user opens the host's page.
    for days_on, visit in ((1, refreshed), (5, lambda page: page.reload())):
        server.clock.advance(days=days_on)
        for site.user, page in pages.items():
            await visit(page)
            await refreshed(page)
    server.clock.advance(days=1)
    await server.run_job("figures")
    returns = (await desk.get("holdout"))["periods"][0]["returns"]
    assert [returns[nth][arm]["returned"] for nth in "27" for arm in ("offered", "held_out")] == [0, 0, 1, 1]

    site.user = HELD_OUT_AT_50
    await desk.offer(100)
    await refreshed(held)
    await expect(host_tile(held)).to_be_visible()


async def test_a_shared_link_gives_a_held_out_user_a_polite_sentence(server, new_device):
    await Desk(server).offer(50)
    device = await new_device(server.url)
    for path in ("/play", "/"):
        page = await device.open(f"{path}#handoff={server.handoff_token(sub=HELD_OUT_AT_50)}")
        await expect(page.get_by_role("heading", name="Not available yet")).to_be_focused()
        await expect(page.get_by_text("isn't available for your account yet")).to_be_visible()
        await expect(page.locator("[data-action=start], dialog")).to_have_count(0)
