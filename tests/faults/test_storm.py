"""The ship gate: hundreds of games through every fault, checked from outside."""

import os
import random

import pytest

from tests.faults.rig import running_rig
from tests.faults.storm import ALL_FAULTS, MAIN_FAULTS, storm

pytestmark = pytest.mark.timeout(1200)


async def test_no_fault_loses_doubles_or_invents_a_win_in_500_games_on_local_days(tmp_path):
    async with running_rig(tmp_path, cluster=False, day="local") as rig:
        await storm(rig, ALL_FAULTS, games=500, seed=1)


async def test_the_main_faults_lose_nothing_on_a_redis_cluster_and_utc_days(tmp_path):
    async with running_rig(tmp_path, cluster=True) as rig:
        await storm(rig, MAIN_FAULTS, games=250, seed=2)
        assert all(await rig.redis.key_counts()), "The games did not spread over the whole cluster."


@pytest.mark.on_demand
@pytest.mark.timeout(0)
@pytest.mark.parametrize("day", ["utc", "local"])
@pytest.mark.parametrize("cluster", [False, True], ids=["one Redis", "Redis Cluster"])
async def test_no_fault_loses_a_win_in_a_long_run_on_a_fresh_seed(tmp_path, cluster, day):
    seed = int(os.environ.get("FAULT_SEED") or random.randrange(10**6))
    async with running_rig(tmp_path, cluster=cluster, day=day) as rig:
        await storm(rig, ALL_FAULTS, games=int(os.environ.get("FAULT_GAMES") or 5000), seed=seed)
