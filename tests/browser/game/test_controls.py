"""Mouse, keys, tools and gamepad."""

import re

import pytest
from playwright.async_api import expect

from tests.browser.driver import button, dealt_board, start, tap, tile, winning_taps
from tests.browser.game.hands import (
    ALMOST_SPLIT,
    a_corner,
    deal,
    heading,
    heard,
    pinned_tiles,
    sees,
    shown_board,
    turned,
)

_FAKE_GAMEPAD = """
    window.pad = { buttons: Array.from({ length: 16 }, () => ({ pressed: false })), axes: [0, 0] };
    window.polls = 0;
    navigator.getGamepads = () => (window.polls++, [null, pad]);
"""
_PRESS = """async ([button, axes]) => {
    const polled = async () => {
        for (const before = polls; polls === before; ) await new Promise(requestAnimationFrame);
    };
    if (axes) pad.axes = axes;
    else pad.buttons[button].pressed = true;
    await polled();
    pad.axes = [0, 0];
    for (const each of pad.buttons) each.pressed = false;
    await polled();
}"""
_AN_HOUR_PASSES = "() => { const now = performance.now.bind(performance); performance.now = () => now() + 3_600_000 }"
A, B, X, LB, MENU, DOWN, RIGHT = 0, 1, 2, 4, 9, 13, 15


@pytest.fixture
async def board(page, server):
    await start(page)
    return await dealt_board(server)


async def test_a_click_turns_clockwise_within_its_own_task(page, board):
    corner = tile(page, a_corner(board))
    before, after = await corner.evaluate("async (tile) => [tile.ariaLabel, (await tile.click(), tile.ariaLabel)]")
    assert before != after
    assert await shown_board(page) == turned(board, a_corner(board))


async def test_right_click_shift_and_the_reverse_switch_each_turn_the_other_way(page, board):
    corner = a_corner(board)
    await tile(page, corner).click(button="right")
    assert await shown_board(page) == turned(board, corner, -1)
    await tile(page, corner).click(modifiers=["Shift"])
    assert await shown_board(page) == turned(board, corner, -2)
    await page.keyboard.press("Shift+Enter")
    assert await shown_board(page) == turned(board, corner, -3)
    await button(page, "Reverse").click()
    await expect(button(page, "Reverse")).to_have_attribute("aria-pressed", "true")
    await tile(page, corner).click()
    assert await shown_board(page) == board


async def test_a_pinned_tile_refuses_a_turn_assertively_until_it_is_unpinned(page, board):
    corner = a_corner(board)
    await tile(page, corner).click(button="middle")
    await tile(page, corner).click()
    await expect(heard(page, "assertive")).to_have_text("That tile is pinned. Unpin it to turn it.")
    assert await shown_board(page) == board
    await expect(page.locator(".notes")).to_contain_text("That tile is pinned.")
    await page.keyboard.press("p")
    await expect(page.locator(".notes")).not_to_contain_text("That tile is pinned.")
    await page.keyboard.press("Space")
    assert await shown_board(page) == turned(board, corner)


async def test_while_the_pin_button_is_down_taps_pin_and_unpin(page, board):
    corner = a_corner(board)
    await button(page, "Pin").click()
    await sees(page, "Taps now pin or unpin.")
    await tap(page, [corner, 24 - corner, 24 - corner])
    await expect(page.get_by_role("button", name="pinned")).to_have_count(1)
    assert await shown_board(page) == board
    await button(page, "Pin").click()
    await expect(page.get_by_text("Taps now pin")).to_have_count(0)
    await tap(page, [corner, 24 - corner])
    assert await shown_board(page) == turned(board, 24 - corner)


async def test_shortcuts_follow_the_letter_on_latin_layouts_and_the_place_on_others(page, board):
    session = await page.context.new_cdp_session(page)

    async def press(key, code, ctrl=False):
        for kind in ("keyDown", "keyUp"):
            await session.send(
                "Input.dispatchKeyEvent", {"type": kind, "key": key, "code": code, "modifiers": 2 * ctrl}
            )

    corner = a_corner(board)
    russian, dvorak, azerty, japanese = ("\u044f", "KeyZ"), ("z", "Slash"), ("z", "KeyW"), ("Process", "KeyZ")
    for undo in (russian, dvorak, azerty, japanese):
        await tap(page, [corner])
        await press(*undo, ctrl=True)
        assert await shown_board(page) == board, undo
    await tap(page, [corner])
    # These stand where QWERTY has Z and R: on Dvorak, on AZERTY and on Turkish F.
    await press(";", "KeyZ", ctrl=True)
    await press("w", "KeyZ", ctrl=True)
    await press("\u0131", "KeyR")
    assert await shown_board(page) == turned(board, corner)
    for key, code, pins in [("\u0437", "KeyP", 1), ("l", "KeyP", 1), ("p", "KeyR", 0)]:
        await press(key, code)
        await expect(page.get_by_role("button", name="pinned")).to_have_count(pins)
    assert await shown_board(page) == turned(board, corner)


async def test_undo_and_redo_work_by_button_and_by_key_and_keep_the_focus(page, board):
    corner = a_corner(board)
    await tap(page, [corner, corner])
    for key, quarters in [("u", 1), ("Control+z", 0), ("y", 1), ("Control+Shift+z", 2), ("Control+z", 1)]:
        await page.keyboard.press(key)
        assert await shown_board(page) == turned(board, corner, quarters), key
    await button(page, "Undo").click()
    await expect(button(page, "Undo")).to_be_disabled()
    await expect(button(page, "Undo")).to_be_focused()
    await button(page, "Redo").click()
    assert await shown_board(page) == turned(board, corner)


async def test_shortcuts_do_nothing_while_focus_is_outside_the_game(page, board):
    await button(page, "Back").focus()
    await page.keyboard.press("k")
    await expect(tile(page, 0)).to_be_visible()


async def test_reset_asks_first_only_when_it_would_cost_a_star_or_discard_much(page, board):
    await tap(page, [a_corner(board)])
    await button(page, "Reset").click()
    await expect(page.get_by_role("dialog")).to_contain_text("it costs a star")
    await button(page, "Reset board").click()
    await expect(heard(page)).to_have_text("Board reset.")
    await tap(page, [a_corner(board)])
    await button(page, "Reset").click()
    assert await shown_board(page) == board
    await tap(page, winning_taps(board)[:-3])
    worked = await shown_board(page)
    await button(page, "Reset").click()
    await expect(page.get_by_role("dialog")).not_to_contain_text("star")
    await page.keyboard.press("Escape")
    await expect(button(page, "Reset")).to_be_focused()
    assert await shown_board(page) == worked
    await page.keyboard.press("r")
    await button(page, "Reset board").click()
    await expect(heard(page)).to_have_text("Board reset.")
    assert await shown_board(page) == board


async def test_a_drag_or_shift_and_the_arrows_pin_a_run_and_one_from_a_pinned_tile_unpins(page, board):
    async def drag(*numbers):
        await tile(page, numbers[0]).hover()
        await page.mouse.down()
        for number in numbers[1:]:
            await tile(page, number).hover()
        await page.mouse.up()

    await expect(page.locator(".tap-shield")).to_have_count(0)
    await drag(0, 4, 14, 4, 0)
    assert await pinned_tiles(page) == [0, 1, 2, 3, 4, 9, 14]
    await drag(1, 3)
    assert await pinned_tiles(page) == [0, 4, 9, 14]
    await tile(page, 10).focus()
    await page.keyboard.down("Shift")
    for key in ("ArrowRight", "ArrowRight", "ArrowDown"):
        await page.keyboard.press(key)
    await page.keyboard.up("Shift")
    await expect(heard(page)).to_have_text("Tile row 4, column 3 pinned.")
    assert await pinned_tiles(page) == [0, 4, 9, 10, 11, 12, 14, 17]
    await page.keyboard.press("Shift+ArrowUp")
    assert await pinned_tiles(page) == [0, 4, 9, 10, 11, 14]
    assert await shown_board(page) == board


async def test_resets_question_is_withdrawn_when_another_device_takes_the_game(page, player, board):
    await tap(page, winning_taps(board)[:-3])
    worked = await shown_board(page)
    await button(page, "Reset").click()
    await expect(button(page, "Reset board")).to_be_visible()
    await player.playing(device="another")
    await expect(button(page, "Play here")).to_be_focused()
    await expect(page.get_by_role("dialog")).to_have_count(0)
    await start(page, "Play here")
    assert await shown_board(page) == worked


@pytest.mark.parametrize("opener", ["Theme", "How to play", "Reset"])
async def test_any_dialog_stops_the_clock_and_takes_the_tiles_away_until_it_closes(page, board, opener):
    await tap(page, winning_taps(board)[:-3])
    worked = await shown_board(page)
    await button(page, opener).click()
    await expect(page.get_by_role("dialog")).to_be_visible()
    await expect(page.locator("[data-tile]")).to_have_count(0)
    await page.evaluate(_AN_HOUR_PASSES)
    await page.keyboard.press("Escape")
    await expect(page.get_by_role("timer")).to_have_text(re.compile(r"^\d:\d\d$"))
    assert await shown_board(page) == worked
    await page.evaluate(_AN_HOUR_PASSES)
    await expect(page.get_by_role("timer")).to_have_text(re.compile(r"^1:0\d:\d\d$"))


async def test_a_dialog_that_closes_leaves_a_game_paused_if_the_player_paused_it(page, board):
    await button(page, "Pause").click()
    await button(page, "Theme").click()
    await button(page, "Close").click()
    await expect(button(page, "Theme")).to_be_focused()
    await expect(page.locator("main")).to_have_attribute("aria-busy", "false")
    await expect(button(page, "Resume")).to_be_visible()


async def test_pause_takes_the_tiles_off_the_page_and_resume_returns_to_the_same_one(page, board):
    await tile(page, 7).focus()
    await page.keyboard.press("k")
    await expect(page.locator("[data-tile]")).to_have_count(0)
    await page.keyboard.press("Enter")
    await expect(tile(page, 7)).to_be_focused()
    assert await shown_board(page) == board


async def test_the_clock_runs_and_calm_mode_hides_it_for_good(page, board):
    await expect(page.get_by_role("timer")).not_to_have_text("0:00")
    await button(page, "Pause").click()
    await page.get_by_role("switch", name="Calm mode").check()
    await page.reload()
    await start(page, "Resume")
    await expect(page.get_by_role("timer")).to_be_hidden()


async def test_a_board_with_no_leak_that_is_split_says_why_it_is_not_solved(server, player, new_device):
    # Only a loop that the player closes is marked.
    await deal(server, turned(ALMOST_SPLIT, 6, 2))
    page = await (await new_device(server.url, player)).open()
    await start(page)
    await tap(page, [6, 6, 0])
    board = await shown_board(page)
    assert board.open_ends() == 0
    await sees(page, "No leaks, but the board is split")
    await expect(page.locator(".tile.island")).to_have_count(25 - len(board.lit()))
    await expect(page.get_by_role("button", name="in a loop")).to_have_count(4)
    await expect(page.get_by_role("dialog")).to_have_count(0)


async def test_a_gamepad_closes_dialogs_works_menus_and_plays(server, player, new_device):
    device = await new_device(server.url, player, first_visit=True)
    await device.context.add_init_script(_FAKE_GAMEPAD)
    page = await device.open()
    await expect(heading(page, "How to play")).to_be_focused()
    await page.evaluate("dispatchEvent(new Event('gamepadconnected'))")

    async def press(*buttons):
        for pressed in buttons:
            await page.evaluate(_PRESS, [pressed, None])

    await press(DOWN)
    await expect(page.get_by_role("dialog").get_by_role("button").first).to_be_focused()
    await press(B)
    await expect(button(page, "Start")).to_be_focused()
    await press(A)
    await expect(tile(page, 0)).to_be_focused()
    board = await shown_board(page)
    await page.evaluate(_PRESS, [None, [0, 0.9]])
    await press(RIGHT, A, A, B, A, LB)
    await expect(tile(page, 6)).to_be_focused()
    assert await shown_board(page) == turned(board, 6)
    await press(X)
    assert "pinned" in await tile(page, 6).get_attribute("aria-label")
    await press(DOWN, DOWN, DOWN, DOWN, MENU)
    await expect(button(page, "Resume")).to_be_focused()
    await press(DOWN, A)
    await expect(page.get_by_role("switch", name="Calm mode")).to_be_checked()
