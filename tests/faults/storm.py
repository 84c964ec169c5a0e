"""Rounds of games, each struck by a fault while its players are mid-game. The seed picks the faults and the play."""

import asyncio
import random
import re
import signal
from collections import Counter

from tests.faults.feed import Follower
from tests.faults.game import Game, audit
from tests.faults.greedy import be_greedy
from tests.faults.rig import POOL

_GAMES_A_ROUND = 30
_STYLES = (
    *[Game.by_socket] * 4,
    Game.by_both,
    Game.by_both,
    Game.by_receipt,
    *[Game.on_two_devices] * 2,
    Game.and_quit,
)
_PAST_TIMEOUT = 1.3  # Seconds; the nodes give a store 1.
_HICCUP = 0.3
_AN_ERROR = re.compile(r'Traceback|"level": "(error|critical)"')


async def _for_a_while(links, harm, seconds, *, then_cut=False):
    for link in links:
        harm(link)
    await asyncio.sleep(seconds)
    for link in links:
        if then_cut:
            link.cut()
        link.heal()


async def kill_a_node(rig, node, dice):
    await node.stop()


async def kill_a_node_whose_writes_are_on_the_wire(rig, node, dice):
    for link in node.redis_links:
        link.stall()
    await asyncio.sleep(_HICCUP)
    await node.stop()


async def kill_a_node_mid_commit(rig, node, dice):
    async with rig.postgres.holding_commits():
        await rig.postgres.a_commit_is_held()
        await asyncio.sleep(_HICCUP)
        await node.stop()


async def drain_a_node(rig, node, dice):
    assert await node.stop(signal.SIGTERM) == 0


async def empty_redis(rig, node, dice):
    await rig.redis.empty()


async def crash_redis(rig, node, dice):
    await rig.redis.crash(dice)


async def freeze_redis(rig, node, dice):
    with await rig.redis.frozen():
        await asyncio.sleep(_PAST_TIMEOUT)


async def lose_redis_writes(rig, node, dice):
    await _for_a_while(node.redis_links, lambda link: link.stall(), _PAST_TIMEOUT, then_cut=True)


async def lose_redis_answers(rig, node, dice):
    await _for_a_while(node.redis_links, lambda link: link.stall(requests=False), _HICCUP, then_cut=True)


async def restart_postgres(rig, node, dice):
    await rig.postgres.restart(crash=False)


async def crash_postgres(rig, node, dice):
    await rig.postgres.restart(crash=True)


async def freeze_postgres(rig, node, dice):
    with rig.postgres.frozen():
        await asyncio.sleep(_PAST_TIMEOUT)


async def lose_postgres_answers(rig, node, dice):
    async with rig.postgres.holding_commits():
        await rig.postgres.a_commit_is_held()
        for each in rig.nodes:
            each.postgres_link.stall(requests=False)
    await asyncio.sleep(_HICCUP)
    for each in rig.nodes:
        each.postgres_link.cut()


async def cut_the_players_off(rig, node, dice):
    for _ in range(3):
        one_way = dice.random() < 0.5
        fronts = [each.front for each in rig.nodes]
        await _for_a_while(fronts, lambda link, both=not one_way: link.stall(requests=both), 0.1, then_cut=True)
        await asyncio.sleep(_HICCUP)


async def slow_every_link(rig, node, dice):
    links = [node.front, node.postgres_link, *node.redis_links]
    await _for_a_while(links, lambda link: setattr(link, "delay", dice.uniform(0.05, 0.3)), 1, then_cut=True)


async def empty_redis_while_postgres_is_frozen(rig, node, dice):
    await asyncio.gather(freeze_postgres(rig, node, dice), empty_redis(rig, node, dice))


async def empty_redis_and_kill_a_node(rig, node, dice):
    await asyncio.gather(node.stop(), empty_redis(rig, node, dice))


async def lock_a_table(rig, node, dice):
    async with rig.postgres.holding_commits("ACCESS EXCLUSIVE"):
        for _ in range(10):
            await asyncio.sleep(_HICCUP)
            assert await rig.postgres.nodes_waiting() <= POOL * len(rig.nodes), "A node holds more than its pool."


async def _with_clocks(rig, ahead_s, dice):
    """Every player reconnects meanwhile, so that games cross from one clock to the other."""
    for node, seconds in zip(dice.sample(rig.nodes, len(rig.nodes)), ahead_s, strict=True):
        node.set_clock_ahead(seconds)
    for _ in range(4):
        for node in rig.nodes:
            node.front.cut()
        await asyncio.sleep(_HICCUP)
    for node in rig.nodes:
        node.set_clock_ahead(0)


async def skew_the_clocks(rig, node, dice):
    await _with_clocks(rig, (dice.uniform(60, 240), -dice.uniform(60, 240)), dice)


async def jump_a_clock_ahead_and_back(rig, node, dice):
    await _with_clocks(rig, (dice.choice([14, 400]) * 86_400, 0), dice)


MAIN_FAULTS = (
    kill_a_node, kill_a_node_whose_writes_are_on_the_wire, kill_a_node_mid_commit, empty_redis, crash_redis,
    freeze_redis, lose_redis_writes, lose_redis_answers, crash_postgres,
)  # fmt: skip
ALL_FAULTS = (
    *MAIN_FAULTS, drain_a_node, restart_postgres, freeze_postgres, lose_postgres_answers, cut_the_players_off,
    slow_every_link, empty_redis_while_postgres_is_frozen, empty_redis_and_kill_a_node, lock_a_table, be_greedy,
    skew_the_clocks, jump_a_clock_ahead_and_back,
)  # fmt: skip


async def _round(rig, fault, dice):
    turns_left, under_way = dice.randrange(20, 120), asyncio.Event()

    def on_acks(turns):
        nonlocal turns_left
        turns_left -= turns
        if turns_left <= 0:
            under_way.set()

    games = [Game(rig, dice.random(), on_acks) for _ in range(_GAMES_A_ROUND)]
    node, fault_dice = dice.choice(rig.nodes), random.Random(dice.random())
    async with asyncio.TaskGroup() as group:
        for number, game in enumerate(games):
            group.create_task(_STYLES[number % len(_STYLES)](game))
        await under_way.wait()
        await fault(rig, node, fault_dice)
        await rig.heal()
    return games


async def storm(rig, faults, *, games, seed, must_resume=True):
    """Plays at least this many games, meeting every fault in turn, and audits them all at the end.

    Without `must_resume`, a game that was only held up is proof enough that a fault struck.
    """
    dice, played, host = random.Random(seed), [], Follower(rig)
    async with asyncio.TaskGroup() as group:
        following = group.create_task(host.follow())
        while len(played) < games:
            for fault in dice.sample(faults, len(faults)):
                print(f"seed {seed}, game {len(played)}: {fault.__name__}")
                played += await _round(rig, fault, dice)
        following.cancel()
    await audit(rig.postgres, played)
    await host.audit(played)
    assert rig.day == "utc" or len({game.day for game in played}) > 1, "Everyone played the same date."
    setbacks = Counter(code for game in played for code in game.setbacks)
    resumes = sum(game.resumes_checked for game in played)
    print(f"{len(played)} games, {sum(not game.quit for game in played)} wins, {resumes} resumes, setbacks {setbacks}")
    assert resumes if must_resume else setbacks, "No fault caught a game in progress, so the run proved nothing."
    errors = [line for node in rig.nodes for line in node.output.splitlines() if _AN_ERROR.search(line)]
    assert errors == [], "An outage is no bug, and must not be logged as one."
