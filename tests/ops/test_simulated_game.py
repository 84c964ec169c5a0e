from loadtest.simulated_game.crowd import Crowd, SimulatedClock
from loadtest.simulated_game.recount import compare
from tests.support.server import A_MONDAY_NOON, running_server


async def test_every_figure_of_a_simulated_month_matches_a_plain_count(store_env):
    clock = SimulatedClock()
    clock.moment = A_MONDAY_NOON
    async with running_server(store_env, clock) as server:
        crowd = Crowd(server.services, clock)
        await crowd.live(days=33, newcomers=6)
        pairs = await compare(server.services, crowd.users)
    assert {name: pair for name, pair in pairs.items() if pair[0] != pair[1]} == {}
    assert pairs["day 30, offered: True"][0]["users"]
    assert pairs["lost streaks from 2"][0][0]
    assert any(shown for name, (shown, _) in pairs.items() if name.endswith("won: False"))
