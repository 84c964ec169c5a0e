"""Walks the play page through every one of its states, by playing. Each stop names the element that has focus."""

import asyncio
from typing import NamedTuple

from playwright.async_api import Locator, Page, expect

from tests.browser.driver import button, dealt_board, solve, start, tap, tile, winning_taps
from tests.browser.game.hands import (
    A_SATURDAY,
    ALMOST_SPLIT,
    completions_held,
    crowd,
    deal,
    heading,
    hold_the_celebration,
    play_all_but_one,
    sees,
    shown_board,
)


class Stop(NamedTuple):
    name: str
    page: Page
    focus: Locator | None


async def arriving(start_server, new_device):
    server = await start_server()
    device = await new_device(server.url, first_visit=True)
    answered = asyncio.Event()

    async def hold(route):
        await answered.wait()
        await route.continue_()

    await device.context.route("**/api/me", hold)
    page = await device.open()
    yield Stop("loading", page, heading(page, "Loading…"))
    answered.set()
    name = page.get_by_label("Name")
    yield Stop("register", page, name)
    await button(page, "Sign in instead").click()
    yield Stop("signed-out", page, name)
    await button(page, "Forgot password?").click()
    yield Stop("forgot-password", page, name)
    await button(page, "Sign in instead").click()
    await name.fill("Ada")
    await page.get_by_label("Password").fill("a long password")
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("alert")).to_be_visible()
    yield Stop("sign-in-refused", page, page.get_by_label("Password"))
    await button(page, "Create an account").click()
    await page.get_by_label("Password").fill("a long password")
    await page.keyboard.press("Enter")
    yield Stop("tutorial", page, heading(page, "How to play"))
    lesson = page.get_by_role("grid", name="Example board").get_by_role("button")
    for number in (0, 1, 1):
        await lesson.nth(number).click()
    yield Stop("tutorial-pin", page, lesson.nth(1))
    for key in ("p", "Enter", "Enter"):
        await page.keyboard.press(key)
    yield Stop("tutorial-stars", page, button(page, "Got it"))
    await page.get_by_text("Controls and shortcuts").click()
    await expect(page.get_by_role("table")).to_be_visible()
    yield Stop("controls", page, page.locator("summary"))
    await page.keyboard.press("Escape")
    yield Stop("first-ready", page, button(page, "Start"))
    await button(page, "Get your recovery code").click()
    yield Stop("recovery-code", page, heading(page, "Save your recovery code"))
    hosted = await start_server(CRITICAL_PATH_LOCAL_ACCOUNTS="off")
    page = await (await new_device(hosted.url)).open()
    yield Stop("host-only", page, heading(page, "Sign in to play"))


async def regular(start_server, now=A_SATURDAY):
    """A player on a six-day streak. On a Saturday the board is at its largest."""
    server = await start_server()
    server.clock.set(now)
    server.clock.advance(days=-6)
    player = await server.player()
    await player.win_days(6)
    server.clock.advance(days=1)
    return server, player


async def playing(start_server, new_device):
    server, player = await regular(start_server)
    page = await (await new_device(server.url, player)).open()
    yield Stop("ready", page, button(page, "Start"))
    await button(page, "Theme").click()
    yield Stop("themes", page, page.get_by_role("radio", name="Default"))
    await page.keyboard.press("Escape")
    await start(page)
    yield Stop("dealt", page, tile(page, 0))
    taps = winning_taps(await dealt_board(server))
    await tap(page, taps[: len(taps) * 4 // 5])
    await tile(page, 0).click(button="middle")
    yield Stop("playing", page, tile(page, 0))
    await button(page, "Hint").click()
    await expect(page.locator(".explanation")).to_be_visible()
    yield Stop("hint", page, button(page, "Hint"))
    await button(page, "Pin").click()
    yield Stop("pinning", page, button(page, "Pin"))
    await button(page, "Pin").click()
    await button(page, "Reset").click()
    yield Stop("reset", page, button(page, "Cancel"))
    await page.keyboard.press("Escape")
    await button(page, "Pause").click()
    yield Stop("paused", page, button(page, "Resume"))
    await start(page, "Resume")
    await player.playing(device="another")
    yield Stop("taken-over", page, button(page, "Play here"))


async def winning(start_server, new_device):
    server, player = await regular(start_server)
    await crowd(server)
    page = await (await new_device(server.url, player, reduced_motion="no-preference")).open()
    last = await play_all_but_one(page, server)
    async with completions_held(server):
        await hold_the_celebration(page)
        await tile(page, last).click()
        await sees(page, "7-day Stim Streak")
        yield Stop("verdict", page, tile(page, last))
        await page.keyboard.press("Space")
        yield Stop("result-saving", page, heading(page, "Path mapped"))
    await sees(page, "Faster than")
    await expect(button(page, "Share")).to_be_visible()
    yield Stop("result", page, heading(page, "Path mapped"))
    await page.keyboard.press("Escape")
    yield Stop("result-closed", page, button(page, "Back"))
    await page.reload()
    await expect(button(page, "Share")).to_be_visible()
    await expect(page.get_by_role("img", name="Your solved board")).to_be_visible()
    yield Stop("locked", page, heading(page, "You already mapped today's path"))


async def in_trouble(start_server, new_device):
    server = await start_server()
    await deal(server, ALMOST_SPLIT)
    player = await server.player()
    device = await new_device(server.url, player)
    page = await device.open()
    await expect(button(page, "Start")).to_be_visible()
    await device.context.set_offline(True)
    await button(page, "Start").click()
    yield Stop("error", page, button(page, "Try again"))
    await device.context.set_offline(False)
    await page.reload()
    await start(page)
    await tile(page, 0).click()
    yield Stop("split", page, tile(page, 0))
    await button(page, "Undo").click()
    await device.context.set_offline(True)
    await sees(page, "You're offline")
    yield Stop("offline", page, button(page, "Undo"))
    await solve(page, await shown_board(page))
    await sees(page, "Couldn't load today's comparison.")
    await sees(page, "Your win is safe")
    yield Stop("result-offline", page, heading(page, "Path mapped"))
    await player.win(95_000)
    await device.context.set_offline(False)
    await sees(page, "saved first")
    yield Stop("result-corrected", page, heading(page, "Path mapped"))


async def practising(start_server, new_device):
    server = await start_server(CRITICAL_PATH_PRACTICE="on")
    page = await (await new_device(server.url, await server.player())).open("/play?puzzle=follow-the-neighbours")
    await expect(heading(page, "Follow the Neighbours")).to_be_visible()
    yield Stop("practice-ready", page, button(page, "Start"))
    await start(page)
    yield Stop("practice", page, tile(page, 0))
    await solve(page, await shown_board(page))
    await expect(button(page, "Next Puzzle")).to_be_visible()
    yield Stop("practice-result", page, page.get_by_role("dialog").get_by_role("heading"))


LEGS = (arriving, playing, winning, in_trouble, practising)
