"""A node of the last release, on a database that today's code migrates under it."""

import asyncio
from types import SimpleNamespace

from critical_path.server.config.settings import Settings
from critical_path.server.runtime.backup import restore
from tests.faults.player import Player
from tests.faults.rig import HANDOFF_SECRET, http_client
from tests.released.install import install
from tests.stores.servers import ask


async def test_a_released_node_plays_on_through_the_migration_and_its_backup_restores(managed, new_managed, tmp_path):
    async def win():
        player = await Player(site).arrive()
        async with player.mid_game(node, len(player.log)) as socket:
            assert (await socket.receive())[0] == "solved"
        assert (await player.request("/api/me"))[1]["streak"] == 1
        assert (await player.request("/api/me/export"))[0] == 200

    released, file = install(tmp_path), tmp_path / "released.zip"
    env = managed.env(managed.direct, CRITICAL_PATH_HANDOFF_SECRET=HANDOFF_SECRET, CRITICAL_PATH_JOBS="on")
    async with http_client() as http:
        with released.serve(**env) as node:
            site = SimpleNamespace(http=http, nodes=[node])
            await win()
            assert released.run("backup", file, **env).returncode == 0
            assert await managed.migrate()
            await win()
            assert '"level": "error"' not in node.output
    assert released.run("migrate", **env).stdout == "The database is up to date.\n"

    target = await new_managed()
    await target.migrate()
    await asyncio.to_thread(restore, Settings.from_env(target.env(target.pooled)), file, lambda *_: None)
    assert await ask(target.direct, "SELECT count(*) FROM completions") == 1
    assert await target.migrate() == []
