"""A host that follows the feed through every fault, on either node."""

import asyncio
import contextlib
import itertools
from collections import Counter

from tests.faults.client import SetbackError, call
from tests.faults.rig import HOST_KEY
from tests.faults.stores import eventually


class Follower:
    def __init__(self, rig):
        self._rig = rig
        self._nodes = itertools.cycle(rig.nodes)
        self._after = ""
        self._wins = Counter()

    async def follow(self):
        while True:
            with contextlib.suppress(SetbackError):
                await self._is_at_the_end()
            await asyncio.sleep(0.2)

    async def audit(self, games):
        await eventually(self._is_at_the_end, "the end of the feed", [SetbackError])
        heard = {game.player: self._wins[game.player] for game in games}
        assert heard == {game.player: int(not game.quit) for game in games}, "The feed lacks a win, or repeats one."

    async def _is_at_the_end(self):
        url = next(self._nodes).url
        status, page = await call(self._rig.http, url, f"/api/host/events?limit=1000{self._after}", token=HOST_KEY)
        assert status == 200, page
        self._wins.update(each["data"]["player"] for each in page["events"] if each["type"] == "completion.recorded")
        self._after = f"&after={page['next']}"
        return not page["events"]
