"""The locust scripts, in short runs. Locust patches its process, so it always runs as another."""

import sys

import asyncpg
import pytest

from tests.support.process import REPO, Process, environment, free_port, serve

LOCUST = (sys.executable, "-m", "locust", "-f", "loadtest/midnight.py")
QUICK = ("--headless", "--only-summary", "--pace", 0.005, "--arrive-within", 0.5)

# Each is run by a trigger just after a completion's INSERT, to damage what the server stored.
_SABOTAGE = {
    "a win was lost": "UPDATE completions SET elapsed_ms = NULL, stars = NULL WHERE player = NEW.player",
    "a win was doubled": """
        INSERT INTO completions (player, day, size, route, completed_at, elapsed_ms, moves, hints, reworks, stars, xp)
        VALUES (NEW.player, NEW.day - 1, NEW.size, 'copy', NEW.completed_at, NEW.elapsed_ms, NEW.moves, 0, 0, 3, 50)
    """,
}


async def query(settings, sql):
    connection = await asyncpg.connect(settings["DATABASE_URL"])
    try:
        return await connection.execute(sql)
    finally:
        await connection.close()


def test_the_steady_crowd_reports_turns_and_wins_against_its_own_server():
    command = (sys.executable, "-m", "loadtest.run", "--scenario", "steady", "--pace", 0.005)
    with Process(*command, "--users", 5, "--run-time", "3s", "--stop-timeout", 100, cwd=REPO) as load:
        assert load.wait() == 0
        load.wait_for_output(r"WS +turn +[1-9]")
        load.wait_for_output(r"[1-9]\d* wins checked, 0 visits failed")


async def test_the_midnight_spike_over_distributed_workers_wins_once_for_every_player(external):
    port, crowd = free_port(), 80
    worker = (*LOCUST, "--worker", "--master-port", port)
    master = (*LOCUST, *QUICK, "--master", "--master-bind-host", "127.0.0.1", "--master-bind-port", port)
    with (
        serve(**external) as server,
        Process(
            *master, "--expect-workers", 2, "-u", crowd, "-H", server.url, env=environment(**external), cwd=REPO
        ) as load,
        Process(*worker, cwd=REPO),
        Process(*worker, cwd=REPO),
    ):
        assert load.wait() == 0
        assert f"{crowd} wins checked, 0 visits failed" in load.output
        for name in ("turn", "win", "resume", "win by receipt"):
            load.wait_for_output(rf" {name} +[1-9]")
    assert await query(external, "SELECT FROM completions") == f"SELECT {crowd}"


@pytest.mark.parametrize("verdict", _SABOTAGE)
async def test_the_run_fails_on_a_lost_or_doubled_win(external, verdict):
    with serve(**external) as server:
        command = (*LOCUST, *QUICK, "-u", 3, "-H", server.url)
        await query(
            external,
            "CREATE FUNCTION sabotage() RETURNS trigger LANGUAGE plpgsql AS "
            f"$$ BEGIN {_SABOTAGE[verdict]}; RETURN NULL; END $$;"
            "CREATE TRIGGER z_sabotage AFTER INSERT ON completions FOR EACH ROW WHEN (NEW.route <> 'copy') "
            "EXECUTE FUNCTION sabotage()",
        )
        with Process(*command, env=environment(**external), cwd=REPO) as load:
            assert load.wait() == 1
            assert verdict in load.output
