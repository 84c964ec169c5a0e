"""The review, "Your critical path": the replay of a solve, and the chain of deductions behind it."""

import pytest
from playwright.async_api import expect

from critical_path.engine import witness
from tests.browser.driver import button
from tests.browser.game.access import assert_accessible, spills
from tests.support.player import board_of
from tests.support.process import REPO

PHONE = {"width": 320, "height": 568}


async def win(player, pause_before=None, *, rework=False, then=None):
    """Solves briskly by logic, but for 14.5 s before the turn that `pause_before` picks from the tiles.

    `then` is a "hint" or "reset" that ends the pause.
    """
    view = await player.attempt()
    turns = [list(event[3:]) for event in witness(board_of(view))]
    if rework:
        (tile, quarters), slip = turns[2], turns[2][1] % 3 + 1
        turns[2:6] = [[tile, slip], *turns[3:6], [tile, (quarters - slip) % 4]]
    paused, ms, events = pause_before and pause_before([tile for tile, _ in turns]), 0, []
    for seq, turn in enumerate(turns, 1):
        ms += 14_500 if seq - 1 == paused else 900 + seq % 3 * 400
        if then and seq - 1 == paused:
            events.append([then, seq, ms])
            for again in turns[:paused] if then == "reset" else []:
                events.append(["turn", len(events) + 1, ms := ms + 500, *again])
            ms += 500
        events.append(["turn", len(events) + 1, ms, *turn])
    assert (await player.receipt(view, events)).status_code == 200
    return await player.get(f"/api/me/review?day={view['day']}")


async def open_review(device):
    page = await device.open()
    await button(page, "Your critical path").click()
    return page, page.get_by_role("dialog", name="Your critical path")


def place(review, tile):
    return "{}, column {}".format(*(each + 1 for each in divmod(tile, review["size"])))


async def tiles_under(marks):
    """The tile of the board that lies under the middle of each mark."""
    return await marks.evaluate_all(
        """(marks) => marks.map((mark) => {
            const { x, y, width, height } = mark.querySelector('circle').getBoundingClientRect();
            return [...mark.closest('dialog').querySelectorAll('.board > div > div')].findIndex((tile) => {
                const { left, right, top, bottom } = tile.getBoundingClientRect();
                return left < x + width / 2 && x + width / 2 < right && top < y + height / 2 && y + height / 2 < bottom;
            });
        })"""
    )


async def test_the_solve_is_replayed_and_then_its_path_is_drawn_with_nothing_moving(device, player):
    await win(player)
    page, dialog = await open_review(device)
    await expect(button(page, "Skip to the path")).to_be_visible()
    await expect(dialog.locator(".board.solved")).to_have_count(0)
    await expect(dialog.locator(".review-marks")).to_be_hidden()
    height = await dialog.evaluate("dialog => dialog.offsetHeight")
    await expect(button(page, "Watch again")).to_be_visible()
    await expect(dialog.locator(".board.solved")).to_be_visible()
    await expect(dialog.locator(".review-marks")).to_be_visible()
    assert await dialog.evaluate("dialog => dialog.offsetHeight") == height
    await button(page, "Watch again").click()
    await expect(dialog.locator(".board.solved")).to_have_count(0)
    await button(page, "Skip to the path").click()
    await expect(dialog.locator(".board.solved")).to_be_visible()
    await page.keyboard.press("Escape")
    await expect(button(page, "Your critical path")).to_be_focused()


async def test_with_reduced_motion_the_path_is_there_at_once_in_marks_and_in_words(new_device, server, player):
    server.clock.advance(days=6)
    review = await win(player, lambda tiles: 9, rework=True)
    page, dialog = await open_review(await new_device(server.url, player, viewport=PHONE, reduced_motion="reduce"))
    await expect(button(page, "Watch the replay")).to_be_visible()
    assert await dialog.evaluate("dialog => dialog.getAnimations({ subtree: true }).length") == 0
    for name, tiles in [
        (".review-bead", review["path"]),
        (".reworked", review["reworked"]),
    ]:
        assert await tiles_under(dialog.locator(f".review-marks {name}")) == tiles != []
    assert await tiles_under(dialog.locator(".hint-marks g:has(> .ring)")) == [review["crux"]]
    island = {tile for each in review["crux_step"]["ruled_out"] if each["why"] == "island" for tile in each["tiles"]}
    striped = await dialog.locator("g:has(> .stripes)").evaluate_all("(all) => all.map((each) => +each.dataset.on)")
    assert set(striped) >= island != set()
    await expect(dialog).to_contain_text(f"Row {place(review, review['crux'])}: the crux.")
    steps = [f"Row {place(review, tile)}." for tile in review["path"]]
    await expect(dialog.locator("ol").get_by_role("listitem")).to_have_text(steps)
    await expect(dialog).to_contain_text(f"You came back to row {place(review, review['reworked'][0])}.")
    assert await spills(page) == []
    await assert_accessible(page)


async def test_the_words_tell_what_this_player_did_at_the_crux_and_the_clock_ends_at_their_result(new_device, server):
    server.clock.advance(days=1)
    review = await win(await server.player())
    crux, found = review["crux"], "You found the hard part."
    for pause_before, then, said in [
        (None, None, ["One smooth run.", "You got it right in one go.", "would join two lamps"]),
        (lambda tiles: tiles.index(crux), None, [found, f"14s, came just before row {place(review, crux)}."]),
        (lambda tiles: tiles.index(crux), "reset", ["14s, ended with a fresh start."]),
        (lambda tiles: tiles.index(crux), "hint", ["14s, ended with a hint.", "1 hint added 15s."]),
    ]:
        player = await server.player()
        await win(player, pause_before, then=then)
        page, dialog = await open_review(await new_device(server.url, player, reduced_motion="reduce"))
        for sentence in said:
            await expect(dialog).to_contain_text(sentence)
        assert (found in await dialog.inner_text()) == (found in said)
        minutes, seconds = divmod((await player.me())["today"]["elapsed_ms"] // 1000, 60)
        await expect(dialog.locator(".review-timeline")).to_have_text(f"{minutes}:{seconds:02}")
        await expect(dialog.locator(".review-hint")).to_have_count(int(then == "hint"))
        await page.close()


async def test_on_a_monday_no_crux_is_claimed_and_a_solve_with_rework_is_not_called_smooth(new_device, server, player):
    await win(player, rework=True)
    _, dialog = await open_review(await new_device(server.url, player, reduced_motion="reduce"))
    await expect(dialog.locator(".review-pace")).to_have_text("You kept at it until every lamp was lit.")
    await expect(dialog).not_to_contain_text("crux")
    await expect(dialog.locator(".hint-marks")).to_have_count(0)


async def test_it_waits_calmly_while_offline_or_unsaved_and_then_plays(device, player):
    await win(player)
    await device.context.route("**/api/me/review*", lambda route: route.abort())
    page, dialog = await open_review(device)
    await expect(dialog.get_by_role("status").first).to_contain_text("Your win is safe.")
    await assert_accessible(page)
    logged = await player.server.postgres.fetchrow("DELETE FROM raw_logs RETURNING *")
    await device.context.unroute("**/api/me/review*")
    await expect(dialog).to_contain_text("Your win is still being saved.")
    await player.server.postgres.execute("INSERT INTO raw_logs VALUES ($1, $2, $3)", *logged)
    await expect(button(page, "Skip to the path")).to_be_visible()
    device.problems[:] = [problem for problem in device.problems if "status of 404" not in problem]


@pytest.mark.on_demand
@pytest.mark.parametrize(("width", "height", "days"), [(320, 568, 6), (390, 844, 4), (1280, 800, 5), (740, 360, 2)])
async def test_pictures_of_the_review(new_device, server, player, width, height, days):
    server.clock.advance(days=days)
    await win(player, lambda tiles: len(tiles) * 2 // 3, rework=True)
    scheme = "dark" if days == 4 else "light"
    device = await new_device(server.url, player, viewport={"width": width, "height": height}, color_scheme=scheme)
    page, dialog = await open_review(device)
    await expect(dialog.locator(".review-timeline")).to_contain_text("0:2")
    await page.screenshot(path=REPO / "screenshots" / f"review-replay-{width}.png")
    await expect(button(page, "Watch again")).to_be_visible()
    await page.screenshot(path=REPO / "screenshots" / f"review-path-{width}.png", animations="disabled")
    assert await spills(page) == []
