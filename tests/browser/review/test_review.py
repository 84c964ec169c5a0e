"""The review, "Your critical path": the replay of a solve, and the chain of deductions behind it."""

import pytest
from playwright.async_api import expect

from tests.browser.driver import button
from tests.browser.game.access import assert_accessible, spills
from tests.support.player import winning_events
from tests.support.process import REPO

PHONE = {"width": 320, "height": 568}


async def win(player, pause_before=None, *, rework=False, hint=False):
    """Solves briskly, but for 14.5 s, and perhaps a hint, before the turn that `pause_before` picks from the tiles."""
    view = await player.attempt()
    turns = [event[3:] for event in winning_events(view)]
    if rework:
        (tile, quarters), slip = turns[2], turns[2][1] % 3 + 1
        turns[2:6] = [[tile, slip], *turns[3:6], [tile, (quarters - slip) % 4]]
    paused, ms, events = pause_before and pause_before([tile for tile, _ in turns]), 0, []
    for seq, turn in enumerate(turns, 1):
        ms += 14_500 if seq - 1 == paused else 900 + seq % 3 * 400
        if hint and seq - 1 == paused:
            events.append(["hint", seq, ms])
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
        (".review-ring", [review["crux"]]),
        (".reworked", review["reworked"]),
    ]:
        assert await tiles_under(dialog.locator(f".review-marks {name}")) == tiles != []
    steps = [f"Row {place(review, tile)}{': the crux' * (tile == review['crux'])}." for tile in review["path"]]
    await expect(dialog.locator("ol").get_by_role("listitem")).to_have_text(steps)
    await expect(dialog).to_contain_text(f"You came back to row {place(review, review['reworked'][0])}.")
    assert await spills(page) == []
    await assert_accessible(page)


async def test_the_sentence_says_where_this_players_longest_pause_was(new_device, server):
    review = await win(await server.player())
    turned = [event[3] for event in review["events"]]
    on_path = next(tile for tile in turned[1:] if tile in review["path"] and tile != review["crux"])
    off_path = next(tile for tile in turned[1:] if tile not in review["path"])
    sentences = {
        None: "You never stopped for as long as three seconds.",
        turned[0]: "Your longest think came first: 14s",
        review["crux"]: "Your longest think, 14s, came just before the crux.",
        on_path: f"Your longest think, 14s, came just before step {review['path'].index(on_path) + 1}.",
        off_path: f"Your longest think, 14s, came just before row {place(review, off_path)}.",
    }
    assert len(sentences) == 5
    for tile, sentence in sentences.items():
        player = await server.player()
        await win(player, None if tile is None else lambda tiles, tile=tile: tiles.index(tile))
        page, dialog = await open_review(await new_device(server.url, player, reduced_motion="reduce"))
        await expect(dialog.locator(".review-sentence")).to_contain_text(sentence)
        await page.close()


async def test_a_pause_that_ended_in_a_hint_is_not_called_a_find(device, server, player):
    crux = (await win(await server.player()))["crux"]
    await win(player, lambda tiles: tiles.index(crux), hint=True)
    _, dialog = await open_review(device)
    await expect(dialog.locator(".review-sentence")).to_contain_text("14s, then took a hint and carried on")


async def test_it_waits_calmly_while_offline_or_unsaved_and_then_plays(device, player):
    await win(player)
    await device.context.route("**/api/me/review*", lambda route: route.abort())
    page, dialog = await open_review(device)
    await expect(dialog.get_by_role("status").first).to_contain_text("Your win is safe.")
    await assert_accessible(page)
    log = await player.server.postgres.fetchval("SELECT log FROM completions")
    await player.server.postgres.execute("UPDATE completions SET log = NULL")
    await device.context.unroute("**/api/me/review*")
    await expect(dialog).to_contain_text("Your win is still being saved.")
    await player.server.postgres.execute("UPDATE completions SET log = $1", log)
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
