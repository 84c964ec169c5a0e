"""The embedded stores on a small file system that fills up. Mounting one needs root."""

import asyncio
import subprocess

import pytest

from tests.faults.player import Player
from tests.faults.rig import running_rig
from tests.faults.stores import eventually
from tests.faults.storm import storm

pytestmark = pytest.mark.on_demand


@pytest.fixture
def disk(tmp_path):
    mounted = subprocess.run(["mount", "-t", "tmpfs", "-o", "size=128m", "tmpfs", tmp_path], capture_output=True)
    assert mounted.returncode == 0, f"A full disk needs the right to mount: {mounted.stderr.decode()}"
    yield tmp_path
    subprocess.run(["umount", "--lazy", tmp_path], check=True)


async def test_a_full_disk_shows_in_readyz_is_logged_once_and_loses_no_win(disk):
    async def fill_the_disk(rig, _node, _dice):
        with (disk / "filler").open("wb", buffering=0) as filler, pytest.raises(OSError, match="No space"):
            while True:
                filler.write(bytes(1 << 20))
        await rig.until_readiness(None, postgres="down")
        for node in rig.nodes * 20:
            assert (await rig.readiness(node))[1]["postgres"] == "down"
            await asyncio.sleep(0.1)
        (disk / "filler").unlink()

    async def all_are_back():
        return all(node.outages("postgres")[-1:] == ["back"] for node in rig.nodes)

    async with running_rig(disk, cluster=False, store_timeout=3) as rig:
        await Player(rig).arrive()
        await storm(rig, [fill_the_disk], games=30, seed=4)
        await eventually(all_are_back, "the end of the outage in the logs")
        for node in rig.nodes:
            assert node.outages("postgres") == ["unreachable", "back"]
            assert node.outages("redis").count("unreachable") <= 1
            assert "No space left" in node.output
