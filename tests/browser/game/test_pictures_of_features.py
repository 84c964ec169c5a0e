"""Retakes the README's pictures of the tile, the tree and the hold-out, and a sheet of results from day 1 to 1,000."""

import random
from io import BytesIO

import pytest
from PIL import Image
from playwright.async_api import expect

from critical_path.server.holdout import RETURN_DAYS
from critical_path.server.ops.counting import arm_figure
from tests.browser.driver import button, dealt_board, solve, start
from tests.browser.game.hands import sees
from tests.browser.game.test_pictures import ROOT
from tests.browser.host.host_site import host_tile
from tests.browser.host.test_example import host, host_url, server  # noqa: F401
from tests.browser.ops.test_page import region, unlock
from tests.ops.desk import TEAM, Desk
from tests.support.wins import won_on

pytestmark = pytest.mark.on_demand

AGES = (1, 7, 30, 100, 1000)
_CLEAR_PAGE = "html, body { background: none !important }"


async def picture_of(target, **options):
    return Image.open(BytesIO(await target.screenshot(animations="disabled", **options))).convert("RGBA")


def side_by_side(pictures, gap):
    row = Image.new("RGBA", (sum(each.width + gap for each in pictures) - gap, max(each.height for each in pictures)))
    for place, picture in enumerate(pictures):
        row.paste(picture, (sum(each.width + gap for each in pictures[:place]), 0))
    return row


def save_for_readme(picture, name):
    assert picture.convert("L").entropy() > 0.1, f"{name} is blank"
    picture.thumbnail((1440, 1440), Image.Resampling.LANCZOS)
    picture.save(path := ROOT / f"docs/images/{name}.webp", quality=80, method=5)
    assert path.stat().st_size < 100_000


async def test_the_tile_is_pictured_in_the_example_hosts_two_looks(server, host, host_url, new_device):  # noqa: F811
    player = await server.player(sub="Ada", name="Ada")
    await won_on(server, player, range(12, 0, -1))
    device = await new_device(
        host_url, viewport={"width": 440, "height": 600}, device_scale_factor=2, timezone_id="UTC"
    )
    await device.context.add_cookies([{"name": "user", "value": "Ada", "url": host_url}])

    async def look_at(path, text):
        page = await device.open(path)
        await page.add_style_tag(content="main { margin: 24px 20px } critical-path-tile ~ * { display: none }")
        await expect(host_tile(page)).to_contain_text(text)
        box = await host_tile(page).bounding_box()
        return page, box["y"] + box["height"] + 28

    before, _ = await look_at("/", "12-day Stim Streak")
    await player.win(107_000)
    after, height = await look_at("/?look=night", "13-day Stim Streak")
    clip = {"x": 0, "y": 0, "width": 440, "height": height}
    save_for_readme(side_by_side([await picture_of(page, clip=clip) for page in (before, after)], gap=0), "tile")


async def test_one_tree_is_pictured_at_five_ages(start_server, new_device):
    game = await start_server()
    player = await game.player()
    window = {"viewport": {"width": 320, "height": 700}, "device_scale_factor": 2, "bypass_csp": True}
    device, cards = await new_device(game.url, player, **window), []
    for grown, age in zip((0, *AGES), AGES, strict=False):
        await won_on(game, player, range(AGES[-1] - grown, AGES[-1] - age, -1))
        page = await device.open("/#stats")
        await page.add_style_tag(content=_CLEAR_PAGE + ".garden h2, .garden-ground p { display: none }")
        await expect(page.get_by_role("img", name=f"Your tree: {age:,} lamp")).to_be_visible()
        cards.append(await picture_of(page.locator(".garden"), omit_background=True))
        await page.close()
    save_for_readme(side_by_side(cards, gap=20), "tree")


async def test_the_result_is_pictured_at_five_ages(start_server, new_device):
    game = await start_server()
    sheets = {(375, 667): [], (390, 844): []}
    for age in AGES:
        player = await game.player()
        await won_on(game, player, range(age - 1, 0, -1))
        page = await (await new_device(game.url, player, reduced_motion="reduce")).open()
        await start(page)
        await solve(page, await dealt_board(game))
        await sees(page, "Saved")
        await expect(button(page, "Share")).to_be_visible()
        await expect(page.get_by_role("img", name=f"Your tree: {age:,} lamp")).to_be_visible()
        for (width, height), sheet in sheets.items():
            await page.set_viewport_size({"width": width, "height": height})
            sheet.append(await picture_of(page))
        await page.close()
    (ROOT / "screenshots").mkdir(exist_ok=True)
    for (width, height), sheet in sheets.items():
        side_by_side(sheet, gap=8).save(ROOT / f"screenshots/ages-{width}x{height}.png")


async def test_the_hold_out_of_simulated_users_is_pictured(start_server, new_device):
    """400 users a day fall in either arm by the dice, and the game makes each 12% more likely to come back."""
    game, dice = await start_server(**TEAM), random.Random(1)
    await Desk(game).offer(50)
    for _ in range(60):
        users = [dice.random() < 0.5 for _ in range(400)]
        for nth in (1, *RETURN_DAYS):
            for offered in (True, False):
                chance = 0.4 * (nth - 1) ** -0.3 * (1.12 if offered else 1) if nth > 1 else 1
                seen = sum(dice.random() < chance for _ in range(users.count(offered)))
                row = (game.clock.today(), arm_figure(1, nth, offered=offered), seen)
                await game.postgres.execute("INSERT INTO daily_figures VALUES ($1, $2, $3)", *row)
        game.clock.advance(days=1)
    window = {"viewport": {"width": 1040, "height": 900}, "device_scale_factor": 2, "bypass_csp": True}
    page = await (await new_device(game.url, **window)).open("/ops")
    await unlock(page, "p-token")
    await page.add_style_tag(content=_CLEAR_PAGE + ".table { display: none }")
    card = region(page, "Does the game bring users back?")
    await expect(card).to_contain_text("more likely to come back on day 7")
    save_for_readme(await picture_of(card, omit_background=True), "holdout")
