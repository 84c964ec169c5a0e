"""The share card, the share sheet, and every way of doing without it."""

import io
from pathlib import Path

import pytest
from PIL import Image
from playwright.async_api import expect

from tests.browser.driver import button, dealt_board, launch_options, solve, start
from tests.browser.game.hands import crowd, recorded, sees
from tests.browser.home.visits import link, win_with_rework

COPIED = "Link copied!"
TEXT = "Critical Path, May 10: mapped in 1:00. One of the first today.\n★★★ 🟩🟩🟩🟩🟩"
LAMP = (255, 207, 92)
CLIPBOARD = ["clipboard-read", "clipboard-write"]

# Chromium on Linux has no share sheet. This one notes what it was given, and whether that was within the tap's task.
_SHEET = """([takesFiles, failure]) => {
    navigator.canShare = ({ files }) => takesFiles || !files;
    navigator.share = async (data) => {
        window.shared = { ...data, withinTap: window.event?.type === 'click' };
        if (failure) throw new DOMException('', failure);
    };
}"""
_SHARED = """async () => {
    const start = async (file) => [...new Uint8Array(await file.arrayBuffer()).slice(0, 4)];
    const describe = async (file) => ({ type: file.type, name: file.name, start: await start(file) });
    return { ...shared, files: await Promise.all((shared.files ?? []).map(describe)) };
}"""
_WATCH_CANVAS = """
window.written = [];
const { fillText } = CanvasRenderingContext2D.prototype;
CanvasRenderingContext2D.prototype.fillText = function (...call) { written.push(call[0]); fillText.apply(this, call); };
const { toBlob } = HTMLCanvasElement.prototype;
HTMLCanvasElement.prototype.toBlob = function (done, type) {
    toBlob.call(this, (blob) => { done(blob); window.drawn = true; }, type);
};"""


async def result_page(device):
    await device.context.add_init_script(_WATCH_CANVAS)
    page = await device.open()
    await drawn(page)
    return page


async def drawn(page):
    await page.wait_for_function("() => window.drawn")


async def saved_card(page):
    await button(page, "Share").click()
    async with page.expect_download() as download:
        await link(page, "Save picture").click()
    return Path(await (await download.value).path()).read_bytes()


async def selected_text(page):
    box = page.get_by_label("Text to share")
    await expect(box).to_be_focused()
    return await box.evaluate("(box) => box.value.slice(box.selectionStart, box.selectionEnd)")


async def test_a_win_is_shared_as_a_png_with_the_link_straight_from_the_tap(device, server):
    await device.context.add_init_script(_WATCH_CANVAS)
    page = await device.open()
    await page.evaluate(_SHEET, [True, None])
    await start(page)
    await solve(page, await dealt_board(server))
    await drawn(page)
    await page.get_by_role("dialog").get_by_role("button", name="Share").click()

    shared = await page.evaluate(_SHARED)
    assert shared["files"] == [{"type": "image/png", "name": "2027-05-10.png", "start": list(b"\x89PNG")}]
    assert (shared["url"], shared["withinTap"]) == (f"{server.url}/play", True)
    assert await recorded(server, "share_tapped", 1) == [{"percentile": None}]
    await expect(page.get_by_text(COPIED)).to_have_count(0)
    await expect(page.get_by_label("Text to share")).to_be_hidden()


async def test_the_card_has_the_boards_date_the_time_and_the_rank_and_nothing_else(new_device, server, player):
    await crowd(server)
    await player.win(107_900)
    page = await result_page(await new_device(server.url, player, timezone_id="Pacific/Honolulu"))
    words = ["May 10", "1:47", "Faster than 63% of players today", "Critical Path", f"127.0.0.1:{server.port}/play"]
    assert await page.evaluate("written") == words
    assert Image.open(io.BytesIO(await saved_card(page))).size == (1080, 1080)
    assert await recorded(server, "share_tapped", 1) == [{"percentile": 63}]


async def test_the_card_never_shows_pace(device, server, player):
    for _ in range(4):
        server.clock.advance(days=7)
        result = await player.win()
    assert result["comparison"]["kind"] == "pace"
    page = await result_page(device)
    assert (await page.evaluate("written"))[:4] == ["June 7", "1:00", "One of the first today", "Critical Path"]


async def test_the_card_is_the_same_for_boards_of_two_sizes_with_one_date_time_and_rank(new_device, server):
    cards = []
    for day, ms in (("2027-05-10", 107_000), ("2028-05-10", 107_400), ("2028-05-10", 108_000)):
        server.clock.set(f"{day}T12:00")
        player = await server.player()
        size = (await player.win(ms))["size"]
        cards.append((size, await saved_card(await result_page(await new_device(server.url, player)))))
    (small, first), (large, second), (_, a_second_slower) = cards
    assert (small, large) == (5, 6)
    assert first == second != a_second_slower


async def test_the_card_lights_the_stars_earned_and_runs_the_way_the_page_does(new_device, server, player):
    await win_with_rework(player)
    device = await new_device(server.url, player)

    async def lit_stars(places):
        card = Image.open(io.BytesIO(await saved_card(await result_page(device)))).convert("RGB")
        return [card.getpixel((x, 730)) == pytest.approx(LAMP, abs=5) for x in places]

    assert await lit_stars([490, 690, 890]) == [True, True, False]
    right_to_left = "addEventListener('DOMContentLoaded', () => (document.documentElement.style.direction = 'rtl'))"
    await device.context.add_init_script(right_to_left)
    assert await lit_stars([590, 390, 190]) == [True, True, False]


async def test_the_card_carries_the_hosts_name_and_logo(start_server, new_device, tmp_path):
    Image.new("RGB", (600, 100), (255, 0, 255)).save(logo := tmp_path / "logo.png")
    server = await start_server(CRITICAL_PATH_NAME="Pipes & <Friends>", CRITICAL_PATH_LOGO=str(logo))
    await (player := await server.player()).win()
    page = await result_page(await new_device(server.url, player))
    assert "Pipes & <Friends>" in await page.evaluate("written")
    card = Image.open(io.BytesIO(await saved_card(page))).convert("RGB")
    assert (240 * 40, (255, 0, 255)) in card.getcolors(1 << 24)


async def test_a_logo_that_does_not_load_leaves_a_card_with_the_name(device, player):
    await player.win()
    await device.context.route("**/logo.svg", lambda route: route.abort())
    assert (await saved_card(await result_page(device))).startswith(b"\x89PNG")


async def test_a_sheet_that_takes_no_files_gets_the_words_and_the_link(device, server, player):
    await player.win()
    page = await result_page(device)
    await page.evaluate(_SHEET, [False, None])
    await button(page, "Share").click()
    assert await page.evaluate(_SHARED) == {"text": TEXT, "url": f"{server.url}/play", "files": [], "withinTap": True}


@pytest.mark.parametrize("sheet", [None, [True, "NotAllowedError"]], ids=["missing", "failing"])
async def test_without_a_sheet_the_text_and_the_link_are_copied(new_device, server, player, sheet):
    await player.win()
    page = await result_page(await new_device(server.url, player, permissions=CLIPBOARD))
    if sheet:
        await page.evaluate(_SHEET, sheet)
    await button(page, "Share").click()
    await sees(page, COPIED)
    assert await page.evaluate("navigator.clipboard.readText()") == f"{TEXT}\n{server.url}/play"
    await expect(page.get_by_label("Text to share")).to_be_visible()


async def test_a_cancelled_sheet_copies_nothing_and_leaves_the_text(new_device, server, player):
    await player.win()
    page = await result_page(await new_device(server.url, player, permissions=CLIPBOARD))
    await page.evaluate("navigator.clipboard.writeText('shopping list')")
    await page.evaluate(_SHEET, [True, "AbortError"])
    await button(page, "Share").click()
    await page.get_by_label("Text to share").focus()
    assert (await selected_text(page)).endswith(f"{server.url}/play")
    assert await page.evaluate("navigator.clipboard.readText()") == "shopping list"
    await expect(page.get_by_text(COPIED)).to_have_count(0)


async def test_with_the_clipboard_denied_the_text_is_selected_and_nothing_claims_a_copy(device, server, player):
    async def forbid_clipboard(route):
        response = await route.fetch()
        await route.fulfill(response=response, headers=response.headers | {"permissions-policy": "clipboard-write=()"})

    await player.win()
    await device.context.route(f"{server.url}/play", forbid_clipboard)
    page = await result_page(device)
    await button(page, "Share").click()
    assert await selected_text(page) == f"{TEXT}\n{server.url}/play"
    await expect(page.get_by_text(COPIED)).to_have_count(0)
    assert "Clipboard API has been blocked" in device.problems.pop()


async def test_on_plain_http_the_text_and_the_picture_can_still_be_taken(playwright, new_device, server, player):
    await player.win()
    options = launch_options("--host-resolver-rules=MAP game.test 127.0.0.1", "--no-proxy-server")
    async with await playwright.chromium.launch(**options) as browser:
        page = await result_page(await new_device(f"http://game.test:{server.port}", player, browser=browser))
        assert not await page.evaluate("isSecureContext")
        await button(page, "Share").click()
        assert (await selected_text(page)).endswith(f"http://game.test:{server.port}/play")
        await expect(page.get_by_text(COPIED)).to_have_count(0)
        assert (await saved_card(page)).startswith(b"\x89PNG")


async def test_share_goes_when_the_flag_is_turned_off(device, server, player):
    await player.win()
    page = await result_page(device)
    await expect(button(page, "Share")).to_be_visible()
    await server.set_flag(0)
    await page.evaluate("dispatchEvent(new Event('focus'))")
    await expect(button(page, "Share")).to_have_count(0)
    await sees(page, "One of the first today.")
