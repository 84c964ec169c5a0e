"""The real client and the real server, from the dashboard tile to PostHog."""

from playwright.async_api import expect

from tests.analytics.stand_in import kept, running_posthog
from tests.browser.driver import button, dealt_board, start, tap, winning_taps
from tests.support.server import eventually

_HAS_SHARE = "() => [...document.styleSheets].some(({ href }) => href?.includes('/rewards-'))"
_WAITING = "() => Object.keys(localStorage).filter((key) => key.includes(':event:')).length"


async def test_a_visit_with_an_offline_win_and_a_lost_answer_fires_every_event_once(start_server, new_device):
    async with running_posthog() as posthog:
        server = await start_server(**posthog.env)
        player = await server.player()
        await player.win_days(7)  # Unlocks a theme.
        await server.run_job("announce")
        await server.postgres.execute("DELETE FROM analytics_events")
        server.clock.advance(days=1)
        taps = winning_taps(await dealt_board(server))
        device, answers = await new_device(server.url, player, first_visit=True), []

        async def lose_the_first_answer(route):
            response = await route.fetch()
            answers.append(await response.json())
            await (route.fulfill(response=response) if len(answers) > 1 else route.abort())

        page = await device.open("/")
        await page.locator(".today a").click()
        await page.wait_for_url("**/play")
        await button(page, "How to play").click()
        await button(page, "Skip the lesson").click()
        await button(page, "Theme").click()
        await page.get_by_role("radio", name="Forest").check()
        await eventually(lambda: has(server, "theme_changed"))
        await page.keyboard.press("Escape")
        await start(page)
        await tap(page, taps[:1])
        await button(page, "Undo").click()
        await page.reload()
        await start(page, "Resume")

        await tap(page, taps[:1])
        await page.wait_for_function(_HAS_SHARE)  # It loads at the first move, and this browser has no service worker.
        await device.context.set_offline(True)
        await tap(page, taps[1:])
        await expect(page.get_by_role("dialog")).to_contain_text("Stim XP")
        await page.wait_for_function(_WAITING)
        assert not await has(server, "win_granted")
        await page.route("**/api/events", lose_the_first_answer)
        await device.context.set_offline(False)
        await button(page, "Share").click()

        async def all_sent():
            await server.run_job("announce")
            arrived = await has(server, "puzzle_completed") and await has(server, "share_tapped")
            return arrived and not await page.evaluate(_WAITING)

        await eventually(all_sent, 90)
        await server.run_job("posthog")

    events, today = await kept(server), (await player.me())["today"]
    fired = dict(events)
    assert len(answers) > 1
    assert sorted(each["event"] for each in posthog.seen) == sorted(f"critical_path_{name}" for name in fired)
    assert fired["win_granted"].pop("verdict_ms") >= 0
    assert fired["puzzle_abandoned"].pop("elapsed_seconds") <= today["elapsed_ms"] // 1000
    assert len(events) == len(fired)
    assert fired == {
        "tile_tapped": {"is_played_today": False},
        "tutorial_viewed": {"first_time": False},  # A week of wins is no newcomer's.
        "theme_changed": {"from_theme": "default", "to_theme": "forest"},
        "puzzle_started": {"node_count": 25, "puzzle_date": "2027-05-17", "theme_active": "forest"},
        "undo_tapped": {"path_length_at_undo": 1},
        "puzzle_abandoned": {"nodes_tapped": 1, "total_nodes": 25},
        "win_granted": {"online": False, "puzzle_date": "2027-05-17"},
        "share_tapped": {"percentile": None},
        "puzzle_completed": {
            "time_taken_seconds": today["elapsed_ms"] // 1000,
            "path_moves": len(taps) + 2,
            "grid_size": "5x5",
            "percentile": None,
            "stim_xp_earned": today["xp"]["total"],
            "theme_active": "forest",
        },
    }


async def has(server, name):
    return name in dict(await kept(server))
