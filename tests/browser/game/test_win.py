"""The win: its first frame, the second that belongs to the board, and its sound."""

import re

import pytest
from playwright.async_api import expect

from tests.browser.driver import button, dealt_board, start, tap, tile, winning_taps
from tests.browser.game.hands import A_SATURDAY, heading, hold_the_celebration, play_all_but_one, sees, shown_board

_FIRST_FRAME = """(tile) => new Promise((resolve) => {
    tile.click();
    requestAnimationFrame(() => resolve([
        document.body.innerText,
        !!document.querySelector('dialog'),
        document.getAnimations().map((each) => each.animationName),
    ]));
})"""
_BOARD_AND_VERDICT = """() => ['.play-area .board', '.verdict .time', '.verdict .chip']
    .map((name) => document.querySelector(name).getBoundingClientRect().toJSON())"""
_BOARD_AND_RESULT = """async (direction) => {
    document.dir = direction;
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    for (const animation of document.getAnimations()) animation.finish();
    return ['.play-area .board', 'dialog', '.tree-card']
        .map((name) => document.querySelector(name).getBoundingClientRect().toJSON());
}"""
WINDOWS = [(320, 568), (375, 667), (375, 740), (390, 844), (768, 1024), (568, 320), (844, 390), (1280, 760), (360, 640)]
_LISTEN = """window.notes = [];
    const begin = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (at) {
        notes.push([at, this.frequency.value]);
        begin.call(this, at);
    };"""


def overlap(a, b):
    return a["left"] < b["right"] and b["left"] < a["right"] and a["top"] < b["bottom"] and b["top"] < a["bottom"]


async def test_the_first_frame_has_the_light_the_time_and_the_streak_and_the_result_follows(server, player, new_device):
    await player.win()
    server.clock.advance(days=1)
    page = await (await new_device(server.url, player)).open()
    text, has_dialog, animations = await tile(page, await play_all_but_one(page, server)).evaluate(_FIRST_FRAME)
    time = re.search(r"(\d+:\d\d)\s+2-day Stim Streak", text)[1]
    assert not has_dialog
    assert "cp-burst" in animations
    await expect(page.locator(".tile.lit.won")).to_have_count(await page.locator("[data-tile]").count())
    await expect(page.get_by_role("dialog").locator(".time")).to_have_text(time)
    await sees(page, re.compile(r"You earned \d+ Stim XP \(50 base \+ \d+ speed bonus\)\."))


@pytest.mark.parametrize(("width", "height"), [(320, 568), (390, 844), (568, 320), (1280, 760)])
async def test_the_board_stays_still_for_the_wait_and_the_result_never_covers_it(server, new_device, width, height):
    server.clock.set(A_SATURDAY)
    page = await (
        await new_device(server.url, await server.player(), viewport={"width": width, "height": height})
    ).open()
    last = await play_all_but_one(page, server)
    board = page.locator(".play-area .board")
    before = await board.bounding_box()
    await hold_the_celebration(page)
    await tap(page, [last])
    await page.wait_for_function("() => window.endWait")
    await expect(board).to_contain_class("solved")
    slab, *words = await page.evaluate(_BOARD_AND_VERDICT)
    assert not any(overlap(slab, box) or box["bottom"] > height for box in words)
    assert await board.bounding_box() == before
    await page.evaluate("endWait()")
    await expect(button(page, "Share")).to_be_visible()
    for across, down in WINDOWS:
        await page.set_viewport_size({"width": across, "height": down})
        for direction in ("ltr", "rtl"):
            slab, *others = await page.evaluate(_BOARD_AND_RESULT, direction)
            assert not any(overlap(slab, box) for box in others), (across, down, direction)
            assert slab["width"] >= 140
            assert min(slab["left"], slab["top"], across - slab["right"], down - slab["bottom"]) >= 0
    shown = await board.bounding_box()
    await page.keyboard.press("Escape")
    await expect(button(page, "Back")).to_be_focused()
    assert await board.bounding_box() == shown


@pytest.mark.parametrize("key", ["Escape", "Enter"])
async def test_a_key_skips_the_wait_and_does_nothing_else(server, page, key):
    last = await play_all_but_one(page, server)
    await hold_the_celebration(page)
    await tap(page, [last])
    await page.keyboard.press(key)
    await expect(heading(page, "Path mapped")).to_be_focused()
    await sees(page, "Saved")
    await expect(heading(page, "Path mapped")).to_be_focused()


async def test_with_reduced_motion_there_is_no_wait_and_nothing_moves(server, page):
    await page.emulate_media(reduced_motion="reduce")
    last = await play_all_but_one(page, server)
    await hold_the_celebration(page)
    await tap(page, [last])
    await expect(heading(page, "Path mapped")).to_be_focused()
    assert await page.evaluate("document.getAnimations().length") == 0


async def test_sound_is_off_until_chosen_and_then_every_lamp_plays_in_the_lights_order(server, device):
    await device.context.add_init_script(_LISTEN)
    page = await device.open()
    await start(page)
    *taps, last = winning_taps(await dealt_board(server))
    await tap(page, taps)
    assert await page.evaluate("notes") == []
    await button(page, "Pause").click()
    await page.get_by_role("switch", name="Sound").check()
    await page.wait_for_function("() => notes.length")
    await start(page, "Resume")
    await page.evaluate("notes.length = 0")
    await tap(page, [last])
    await expect(page.get_by_role("dialog")).to_be_visible()
    board = await shown_board(page)
    lamps = [number for number, mask in enumerate(board.tiles) if mask.bit_count() == 1 and number != 12]
    times, pitches = zip(*(await page.evaluate("notes"))[::2], strict=True)
    assert len(times) == len(lamps)
    assert list(times) == sorted(set(times))
    assert len(set(pitches)) > 2
