"""One rig for each kind of Redis, shared by a module's tests and healed before each."""

import pytest

from tests.faults.rig import running_rig


@pytest.fixture(scope="module", params=["one Redis", "Redis Cluster"])
async def shared_rig(request, tmp_path_factory):
    async with running_rig(tmp_path_factory.mktemp("rig"), cluster=request.param == "Redis Cluster") as rig:
        yield rig


@pytest.fixture
async def rig(shared_rig):
    await shared_rig.heal()
    return shared_rig
