"""The Procfile, under a real Procfile runner."""

import os
import signal
import sys
from pathlib import Path

from tests.support.process import REPO, Process, environment, free_port, wait_until_gone


def honcho(*processes, **settings):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    command = (sys.executable, "-m", "honcho", "--env", os.devnull, "start", *processes)
    return Process(*command, env=environment(PATH=path, **settings), cwd=REPO)


async def test_release_migrates_and_then_web_and_worker_run_a_game_and_stop_cleanly(external, site):
    with honcho("release", **external) as release:
        assert release.wait() == 0
        assert "Applied 001_accounts.sql." in release.output
    port = free_port()
    with honcho("web", "worker", PORT=port, CRITICAL_PATH_JOBS="off", **external) as formation:
        assert formation.url == f"http://127.0.0.1:{port}"
        formation.wait_for_output("The worker is running")
        site.at(formation)
        player = await site.arrive()
        async with player.mid_game(formation, len(player.log)) as socket:
            assert (await socket.receive())[0] == "solved"
            family = formation.family()
            formation.send(signal.SIGTERM)
            assert (await socket.until_closed())[1] == 1012
        wait_until_gone(family)
        assert "Traceback" not in formation.output
