"""Every state of the play page: who has focus, what axe finds, and whether it fits."""

import re

import pytest
from playwright.async_api import expect

from tests.browser.driver import button, dealt_board, start, tap, tile, winning_taps
from tests.browser.game.access import SCHEMES, THEMES, spills, violations
from tests.browser.game.hands import A_SATURDAY, PHONE, sees
from tests.browser.game.tour import LEGS

# A small phone both ways up, and a laptop's window at 200% zoom.
WINDOWS = [(320, 568), (568, 320), (640, 360)]
_SET_TEXT_SIZE = "(size) => void (document.documentElement.style.fontSize = size)"
_TILE_BOXES = "(tiles) => tiles.map((tile) => tile.getBoundingClientRect().toJSON())"


@pytest.mark.parametrize("leg", LEGS)
async def test_every_state_sets_its_focus_passes_axe_and_fits_small_windows(leg, start_server, new_device):
    faults = []
    async for name, page, focus in leg(start_server, new_device):
        await expect(focus, name).to_be_focused()
        usual = page.viewport_size
        faults += [f"{name}: {fault}" for fault in await violations(page)]
        for width, height in WINDOWS:
            await page.set_viewport_size({"width": width, "height": height})
            faults += [f"{name} at {width}x{height}: {fault}" for fault in await spills(page)]
        await page.set_viewport_size({"width": 360, "height": 640})
        await page.evaluate(_SET_TEXT_SIZE, "200%")
        faults += [f"{name} with large text: {fault}" for fault in await spills(page)]
        await page.evaluate(_SET_TEXT_SIZE, "")
        await page.set_viewport_size(usual)
    assert not faults, "\n".join(faults)


async def test_the_checks_notice_faint_text_in_one_theme_and_a_wide_heading(page):
    await expect(button(page, "Start")).to_be_visible()
    await page.evaluate("""() => {
        document.styleSheets[0].insertRule("[data-theme=solar][data-scheme=dark] #lead { color: #321 }");
        document.querySelector('h1').style.width = '200vw';
    }""")
    assert [fault.split(" at ")[0] for fault in await violations(page)] == ["solar dark: color-contrast"]
    assert await spills(page)


@pytest.mark.parametrize(("width", "height"), WINDOWS)
async def test_the_largest_daily_board_is_all_in_sight_with_44_px_targets(server, new_device, width, height):
    server.clock.set(A_SATURDAY)
    window = PHONE | {"viewport": {"width": width, "height": height}}
    page = await (await new_device(server.url, await server.player(), **window)).open()
    await start(page)
    boxes = await page.get_by_role("button").evaluate_all(_TILE_BOXES)
    assert len(boxes) > 49
    assert min(min(box["width"], box["height"]) for box in boxes) >= 44
    assert all(box["left"] >= 0 and box["right"] <= width and box["bottom"] <= height for box in boxes)


async def test_a_9x9_practice_board_keeps_its_44_px_tiles_and_pans_on_a_small_phone(start_server, new_device):
    server = await start_server(CRITICAL_PATH_PRACTICE="on")
    player = await server.player()
    puzzles = [puzzle for track in (await player.get("/api/practice"))["tracks"] for puzzle in track["puzzles"]]
    largest = next(puzzle for puzzle in puzzles if puzzle["size"] == 9)
    page = await (await new_device(server.url, player, **PHONE)).open(f"/play?puzzle={largest['id']}")
    await start(page)
    await sees(page, largest["title"])
    await sees(page, "Slide it sideways")
    await expect(page.get_by_role("timer")).to_have_count(0)
    assert min(box["width"] for box in await page.locator("[data-tile]").evaluate_all(_TILE_BOXES)) >= 44
    assert await page.evaluate("document.documentElement.scrollWidth") == 320
    await expect(tile(page, 0)).to_be_in_viewport(ratio=0.99)
    await page.keyboard.press("End")
    await expect(tile(page, 8)).to_be_in_viewport(ratio=0.9)


async def test_the_name_is_whole_beside_every_header_button_at_320_px(page):
    await page.set_viewport_size({"width": 320, "height": 568})
    await expect(button(page, "Theme")).to_be_visible()
    assert await page.locator(".brand span").evaluate("(name) => name.scrollWidth - name.clientWidth") == 0


async def test_the_board_keeps_its_geometry_and_its_arrows_on_a_right_to_left_page(page):
    await start(page)
    await page.evaluate("document.dir = 'rtl'")
    await page.keyboard.press("ArrowRight")
    await expect(tile(page, 1)).to_be_focused()
    assert (await tile(page, 0).bounding_box())["x"] < (await tile(page, 1).bounding_box())["x"]


async def test_the_start_screen_names_the_days_character_and_says_nothing_of_an_unknown_one(server, new_device):
    server.clock.set(A_SATURDAY)
    page = await (await new_device(server.url, await server.player())).open()
    start_button = page.locator("[data-action=start]")
    await expect(start_button).to_have_accessible_description(re.compile(r"^Harbour \w.+\.$"))

    async def rename(route):
        await route.fulfill(json=await (await route.fetch()).json() | {"character": "unheard-of"})

    await page.route("**/api/me", rename)
    await page.reload()
    await expect(start_button).to_have_accessible_description("Turn the pipes until the light reaches every tile.")


async def test_a_run_that_the_player_joins_is_tinted_and_stays_thinner_than_a_lit_one(server, page):
    await start(page)
    await expect(page.locator(".run")).to_have_count(0)
    for number in winning_taps(await dealt_board(server)):
        await tap(page, [number])
        if await page.locator(".run").count():
            break
    read = "(path) => [getComputedStyle(path).stroke, parseFloat(getComputedStyle(path).strokeWidth)]"
    tint, width = await page.locator(".run:not(.loop) .pipe").first.evaluate(read)
    dim, _ = await page.locator(".tile:not(.lit, .run, .loop) .pipe").first.evaluate(read)
    lit, lit_width = await page.locator(".lit .flow").first.evaluate(read)
    assert tint not in (dim, lit)
    assert width < lit_width
    await expect(page.locator(".run.lit")).to_have_count(0)


def _contrast(*colours):
    def luminance(colour):
        channels = [int(colour[at : at + 2], 16) / 255 for at in (1, 3, 5)]
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    darker, lighter = sorted(map(luminance, colours))
    return (lighter + 0.05) / (darker + 0.05)


async def test_pipes_and_marks_stand_out_from_their_tile_in_every_theme(page):
    read = """([theme, scheme]) => {
        Object.assign(document.documentElement.dataset, { theme, scheme });
        const style = getComputedStyle(document.body);
        return ['tile', 'dim', 'lit', 'lamp', 'fault'].map((name) => style.getPropertyValue(`--cp-${name}`).trim());
    }"""
    grounds = set()
    for look in [[theme, scheme] for theme in THEMES for scheme in SCHEMES]:
        ground, *marks = await page.evaluate(read, look)
        grounds.add(ground)
        assert min(_contrast(ground, mark) for mark in marks) >= 3, look
    assert len(grounds) == len(THEMES)


async def test_in_forced_colours_pipes_take_the_systems_colours_and_lit_ones_are_thicker(server, player, new_device):
    page = await (await new_device(server.url, player, forced_colors="active")).open()
    await start(page)
    read = "(path) => [getComputedStyle(path).stroke, parseFloat(getComputedStyle(path).strokeWidth)]"
    dim_colour, dim_width = await page.locator(".tile:not(.lit, .loop) .pipe").first.evaluate(read)
    lit_colour, lit_width = await page.locator(".lit:not(.loop) .flow").first.evaluate(read)
    assert dim_colour == await page.locator("h1").evaluate("(heading) => getComputedStyle(heading).color")
    assert lit_colour != dim_colour
    assert lit_width > 2 * dim_width


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
async def test_a_turn_moves_only_where_motion_is_welcome(server, player, new_device, motion, moves):
    page = await (await new_device(server.url, player, reduced_motion=motion)).open()
    await start(page)
    click = "async (tile) => (await tile.click(), document.getAnimations().length > 0)"
    assert await tile(page, 12).evaluate(click) is moves
