"""A phone that has fallen behind a tablet drops none of its moves, and charges for nothing that was not done."""

from functools import partial

import pytest

from critical_path.engine import witness
from tests.browser.device.checks import (
    PICKED_UP,
    SAVED,
    TAKEN_OVER,
    connected,
    go_offline,
    go_online,
    labels,
    says,
    server_log,
    stop_clock,
)
from tests.browser.driver import button, dealt_board, set_hidden, start, tap, tile
from tests.support.server import eventually


@pytest.fixture
async def fixes(server):
    """For each wrong tile of today's board, the taps that put it right."""
    return [[number] * quarters for *_, number, quarters in witness(await dealt_board(server))]


async def fix(page, fixes):
    await tap(page, [number for taps in fixes for number in taps])


async def pin(page, number):
    await tile(page, number).focus()
    await page.keyboard.press("p")


class Story:
    """Two tiles are fixed on the phone, then ten on a tablet, where one is pinned too."""

    def __init__(self, page, player, fixes, open_tablet):
        self.page, self.player, self.fixes, self._open_tablet = page, player, fixes, open_tablet
        self.pinned = [fixes[2][0]]

    async def begin_on_the_phone(self):
        await fix(self.page, self.fixes[:2])
        await server_log(self.player, sum(map(len, self.fixes[:2])))

    async def go_on_with_the_tablet(self):
        self.tablet = await self._open_tablet()
        await start(self.tablet, "Resume")
        await fix(self.tablet, self.fixes[2:12])
        await pin(self.tablet, self.pinned[0])
        await server_log(self.player, sum(map(len, self.fixes[:12])) + 1)

    async def nothing_was_lost(self, fixed):
        """Both devices have every move, and the game ends as the Perfect that it was."""

        async def all_pinned():
            pins = int.from_bytes(bytes.fromhex((await self.player.attempt())["pins"]), "little")
            return pins == sum(1 << number for number in self.pinned)

        await connected(self.page)
        await eventually(all_pinned)
        await fix(self.page, self.fixes[fixed:-1])
        board = await labels(self.page)
        await server_log(self.player, sum(map(len, self.fixes[:-1])) + len(self.pinned))
        await button(self.tablet, "Play here").click()
        await says(self.tablet, PICKED_UP)
        assert await labels(self.tablet) == board
        await fix(self.tablet, self.fixes[-1:])
        await says(self.tablet, SAVED)
        result = (await self.player.me())["today"]
        assert (result["reworks"], result["hints"], result["stars"]) == (0, 0, 3)


@pytest.fixture
async def story(playing, new_device, server, player, fixes):
    async def open_tablet():
        return await (await new_device(server.url, player)).open()

    story = Story(playing, player, fixes, open_tablet)
    await story.begin_on_the_phone()
    return story


async def test_resume_on_a_paused_phone_picks_up_the_tablets_moves(story, link):
    await button(story.page, "Pause").click()
    link.stall(requests=False)  # So the phone does not hear of the tablet, and still offers Resume.
    await story.go_on_with_the_tablet()
    await start(story.page, "Resume")
    await fix(story.page, story.fixes[12:13])
    link.heal()
    await says(story.page, PICKED_UP)
    await story.nothing_was_lost(fixed=13)


async def test_a_phone_that_slept_through_the_tablets_turn_picks_up_its_moves(story, link):
    await set_hidden(story.page, True)
    link.stall()
    await story.go_on_with_the_tablet()
    await set_hidden(story.page, False)
    await start(story.page, "Resume")
    await fix(story.page, story.fixes[12:13])
    link.cut()
    link.heal()
    await says(story.page, PICKED_UP)
    await story.nothing_was_lost(fixed=13)


async def test_a_tap_that_beats_the_servers_board_on_a_slow_link_loses_nothing(story, link):
    await button(story.page, "Pause").click()
    await story.go_on_with_the_tablet()
    await says(story.page, TAKEN_OVER)
    link.delay = 0.25
    await start(story.page, "Play here")
    await fix(story.page, story.fixes[12:13])
    await story.nothing_was_lost(fixed=13)


async def _pin_offline(story, phone, link, number):
    await go_offline(phone, link)
    await story.go_on_with_the_tablet()
    await pin(story.page, number)
    await go_online(phone, link)
    await says(story.page, TAKEN_OVER)
    await start(story.page, "Play here")
    await says(story.page, PICKED_UP)


async def test_a_phone_that_only_pins_while_offline_adds_that_pin_alone(story, phone, link):
    story.pinned.append(story.fixes[0][0])
    await _pin_offline(story, phone, link, story.pinned[1])
    await story.nothing_was_lost(fixed=12)


async def test_a_tile_pinned_offline_ends_as_it_was_left_and_the_merge_costs_no_rework(story, phone, link, player):
    number = story.fixes[11][0]
    await _pin_offline(story, phone, link, number)
    await pin(story.page, number)
    await fix(story.page, story.fixes[11:])
    await says(story.page, SAVED)
    assert (await player.me())["today"]["stars"] == 3


async def test_a_board_that_sat_on_show_while_the_tablet_played_is_not_charged(phone, link, player, taps):
    page = await phone.context.new_page()
    await page.clock.install()
    await page.goto(f"{phone.url}/play")
    await start(page)
    await connected(page)
    await go_offline(phone, link)
    await (await player.playing("tablet")).play([["turn", 1, 40_000, taps[0], 1]])
    await page.clock.fast_forward("30:00")
    await tap(page, taps[-1:])
    await go_online(phone, link)
    await start(page, "Play here")
    assert [event[2] for event in await server_log(player, 2)] == [40_000, 40_000]
    await tap(page, taps[1:-1])
    await says(page, SAVED)
    assert 40_000 <= (await player.me())["today"]["elapsed_ms"] < 1_800_000


async def test_resume_picks_up_the_tablets_moves_where_sockets_are_blocked(phone, player, taps):
    await phone.context.route_web_socket("**/ws/play", lambda socket: socket.close())
    page = await phone.open()
    await start(page)
    await button(page, "Pause").click()
    await (await player.playing("tablet")).play([["turn", 1, 1000, taps[0], 1]])
    await start(page, "Resume")
    await says(page, PICKED_UP)
    await tap(page, taps[1:])
    await says(page, SAVED)


async def test_time_spent_thinking_on_the_phone_carries_over_to_the_tablet(phone, new_device, server, player, taps):
    page = await phone.context.new_page()
    await page.clock.install()
    await page.goto(f"{phone.url}/play")
    await start(page)
    await connected(page)
    await stop_clock(page)

    async def has_saved(ms):
        return (await player.attempt())["clock_ms"] >= ms

    # The page's clock moves only here, so no wait can bring a save that is not due yet.
    for second in range(5, 16, 5):
        await page.clock.run_for(5000)
        await eventually(partial(has_saved, 1000 * (second - 4)))
    tablet = await (await new_device(server.url, player)).open()
    await start(tablet, "Resume")
    await tap(tablet, taps[:1])
    ((_, _, first_turn_ms, *_),) = await server_log(player, 1)
    assert first_turn_ms >= 10_000
