"""A store's primary is lost under games, at the default time limit, and no node is restarted."""

import asyncio
import contextlib
import time
from datetime import date

import pytest
from redis.crc import key_slot

from critical_path.server.play.attempt_store import key_of
from critical_path.server.play.tickets import DailyTicket
from tests.faults.cluster import SLOTS
from tests.faults.player import Player
from tests.faults.rig import running_rig
from tests.faults.stores import eventually
from tests.faults.storm import storm

_RECOVERS_WITHIN_S = 15


async def a_player_on_each_shard(rig):
    players = {}
    while len(players) < len(SLOTS):
        player = await Player(rig).arrive()
        slot = key_slot(key_of(DailyTicket(player.id, date.fromisoformat(player.day))))
        players[sum(slot > last for _, last in SLOTS)] = player
    return players.values()


async def win_on(node, player):
    async with player.mid_game(node, len(player.log) - 1):
        pass
    assert (await player.send_receipt())[0] == 200
    assert await player.has_won_once()


@pytest.mark.parametrize("store", ["redis", "postgres"])
@pytest.mark.parametrize("how", ["frozen", pytest.param("killed", marks=pytest.mark.on_demand)])
async def test_play_recovers_within_15_s_of_a_promotion_and_readyz_says_so_meanwhile(tmp_path, store, how):
    async def fail_over(rig, _node, _dice):
        await lost.enter_async_context(getattr(rig, store).primary_lost(killed=how == "killed"))
        await rig.until_readiness(200, status="degraded", **{store: "down"})
        for node in rig.nodes * 2:
            assert (await rig.readiness(node))[1][store] == "down"
        await getattr(rig, store).promote()
        promoted_at = time.monotonic()
        async with asyncio.timeout(_RECOVERS_WITHIN_S):
            await asyncio.gather(*(win_on(node, player) for node, player in waiting))
            await rig.until_readiness(200, status="ok")
        print(f"{store} {how}: play recovered {time.monotonic() - promoted_at:.1f} s after the promotion")

    async def all_are_back():
        return all(node.outages(store)[-1:] == ["back"] for node in rig.nodes)

    kinds = {"cluster": store == "redis", "replicas": store == "redis", "standby": store == "postgres"}
    async with running_rig(tmp_path, **kinds, store_timeout=3) as rig:
        waiting = [(node, player) for node in rig.nodes for player in await a_player_on_each_shard(rig)]
        async with contextlib.AsyncExitStack() as lost:
            # A replica owes no turn that it had not been sent, and without Postgres a game plays on up to its win.
            await storm(rig, [fail_over], games=30, seed=3, must_resume=False)
            await eventually(all_are_back, "the end of the outage in the logs")
            assert [node.outages(store) for node in rig.nodes] == [["unreachable", "back"]] * 2
        for node in rig.nodes:  # The old primary is awake again, and must not take the game back.
            await win_on(node, await Player(rig).arrive())
