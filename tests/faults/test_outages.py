"""Each promise under one named fault, on one Redis and on a cluster."""

import asyncio
import contextlib
import random
import signal

import pytest

from tests.faults.client import SetbackError, call, greeted
from tests.faults.player import Player, patiently
from tests.faults.stores import eventually

_CROWD = 1000


@pytest.fixture
async def player(rig):
    return await Player(rig).arrive()


async def strand_a_win(rig, player):
    """Kills the node between Redis's write of the winning turn and Postgres's commit."""
    node = rig.nodes[0]
    async with player.mid_game(node, len(player.log) - 1) as socket, rig.postgres.holding_commits():
        await socket.play(player.log[-1:])
        await node.stop()
        await rig.postgres.rows("SELECT pg_terminate_backend(pid, 60000) FROM pg_locks WHERE NOT granted")
        assert (await socket.until_closed())[0] == []
        assert await player.completions() == []


async def test_a_turn_is_not_acknowledged_until_redis_holds_it(rig, player):
    node = rig.nodes[0]
    async with player.mid_game(node, 3) as socket:
        for link in node.redis_links:
            link.stall()
        await socket.send(*player.log[3])
        assert await socket.until_closed() == ([], 1013)


async def test_a_game_goes_on_at_the_other_node_after_kill_9(rig, player):
    async with player.mid_game(rig.nodes[0], 5):
        await rig.nodes[0].stop()
    assert (await player.board_on(rig.nodes[1]))["events"] == player.log[:5]


async def test_a_node_killed_mid_commit_leaves_the_win_for_the_next_hello(rig, player):
    await strand_a_win(rig, player)

    async def only_say_hello():
        async with greeted(rig.nodes[1].url, player.token):
            pass

    await patiently(only_say_hello)
    assert await player.has_won_once()


@pytest.mark.parametrize("shared_rig", ["Redis Cluster"], indirect=True)
async def test_the_sweep_commits_the_win_of_a_player_who_never_returns(rig, player):
    await strand_a_win(rig, player)
    await eventually(player.has_won_once, "the sweep")


async def test_a_socket_on_one_node_is_fenced_off_by_a_start_on_the_other(rig, player):
    async with player.mid_game(rig.nodes[0], 2) as older:
        await player.board_on(rig.nodes[1])
        await older.send(*player.log[2])
        assert await older.until_closed() == ([], 4409)
    assert (await player.board_on(rig.nodes[0]))["events"] == player.log[:2]


async def test_emptying_redis_asks_for_the_log_again_and_unlocks_no_day(rig, player):
    finished = await Player(rig).arrive()
    await finished.send_receipt()
    async with player.mid_game(rig.nodes[0], 4) as socket:
        await rig.redis.empty()
        await socket.send(*player.log[4])
        assert await socket.until_closed() == ([], 1013)
    board = await player.board_on(rig.nodes[1])
    assert (board["attempt"], board["events"]) == (player.attempt, [])
    assert await finished.board_on(rig.nodes[0]) is None


async def test_with_redis_frozen_players_start_and_win_over_http_and_sockets_return_with_it(rig, player):
    async with player.mid_game(rig.nodes[0], 4):
        pass
    with await rig.redis.frozen():
        await rig.until_readiness(200, status="degraded", postgres="up", redis="down")
        newcomer = await Player(rig).arrive()
        assert (await newcomer.send_receipt())[0] == 200
        assert await newcomer.has_won_once()
        status, refusal = await newcomer.request("/api/attempts", {"day": newcomer.day})
        assert (status, refusal["error"]["code"]) == (409, "already_played")
    await rig.until_readiness(200, status="ok")
    assert (await player.board_on(rig.nodes[0]))["events"] == player.log[:4]
    assert await newcomer.board_on(rig.nodes[0]) is None


async def test_with_postgres_frozen_a_game_goes_on_and_the_win_lands_when_it_thaws(rig, player):
    async with player.mid_game(rig.nodes[0], 2) as socket:
        with rig.postgres.frozen():
            await rig.until_readiness(200, status="degraded", postgres="down", redis="up")
            await socket.play(player.log[2:])
            assert await socket.until_closed() == ([], 1013)
    assert await player.board_on(rig.nodes[1]) is None
    assert await player.has_won_once()


async def test_with_both_stores_frozen_a_node_is_alive_but_not_ready_and_recovers_by_itself(rig, player):
    with rig.postgres.frozen(), await rig.redis.frozen():
        await rig.until_readiness(503, postgres="down", redis="down")
        assert (await call(rig.http, rig.nodes[0].url, "/healthz"))[0] == 200
    await rig.until_readiness(200, status="ok")
    assert (await player.send_receipt())[0] == 200


@pytest.mark.parametrize("shared_rig", ["one Redis"], indirect=True)
async def test_a_crowd_that_reconnects_at_once_after_a_restart_meets_no_error_but_1013(rig):
    node, dice, door = rig.nodes[0], random.Random(4), asyncio.Semaphore(20)

    async def sit_down(stack):
        async with door:
            player = await Player(rig).arrive()
            return player, await stack.enter_async_context(player.mid_game(node, 3))

    async def come_back(player):
        for tries in range(1, 30):
            try:
                async with greeted(node.url, player.token) as socket:
                    return await socket.start(player.day)
            except SetbackError as setback:
                assert setback.code == 1013
                await asyncio.sleep(dice.uniform(0, tries))
        raise AssertionError("The crowd did not settle.")

    async with contextlib.AsyncExitStack() as stack:
        seated = await asyncio.gather(*(sit_down(stack) for _ in range(_CROWD)))
        assert await node.stop(signal.SIGTERM) == 0
        assert {(await socket.until_closed())[1] for _, socket in seated} == {1012}
    await node.start()
    boards = await asyncio.gather(*(come_back(player) for player, _ in seated))
    assert [board["events"] for board in boards] == [player.log[:3] for player, _ in seated]
