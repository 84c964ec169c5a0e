"""`critical-path serve` as a real process: starting, stopping and refusing."""

import resource
import signal
import socket
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from tests.faults.client import call
from tests.faults.stores import eventually
from tests.support.process import (
    CRITICAL_PATH,
    Process,
    environment,
    free_port,
    run,
    serve,
    wait_for,
    wait_until_gone,
)


def refusal(done):
    assert done.returncode == 1
    assert "Traceback" not in done.stderr
    return done.stderr


@pytest.mark.parametrize("workers", [1, 2])
@pytest.mark.parametrize("ending", ["ctrl-c", "kill -9"])
async def test_a_stop_leaves_no_process_and_a_restart_keeps_wins_and_games(embedded, site, workers, ending):
    embedded["PORT"] = free_port()
    with serve("--workers", workers, **embedded) as server:
        site.at(server)
        assert server.url == f"http://127.0.0.1:{embedded['PORT']}"
        winner, player = await site.arrive(), await site.arrive()
        await winner.send_receipt()
        family = server.family()
        assert {"postgres", "redis-server"} <= {member.name().replace("valkey", "redis") for member in family}
        async with player.mid_game(server, 4):
            server.press_ctrl_c() if ending == "ctrl-c" else server.send(signal.SIGKILL)
            assert server.wait() == (0 if ending == "ctrl-c" else -signal.SIGKILL)
        wait_until_gone(family)
        assert "Traceback" not in server.output
        assert "unreachable" not in server.output, "The stores must outlive the drain."
    with serve("--workers", workers, **embedded) as server:
        site.at(server)
        assert await winner.board_on(server) is None
        board = await player.board_on(server)
        assert (board["attempt"], board["events"]) == (player.attempt, player.log[:4])


async def test_sigterm_turns_readiness_off_and_closes_sockets_with_1012_after_their_answers(external, site):
    with serve(**external | {"CRITICAL_PATH_DRAIN_SECONDS": 5}) as server:
        site.at(server)
        player = await site.arrive()
        async with player.mid_game(server, 2) as playing:
            for event in player.log[2:8]:
                await playing.send(*event)
            server.send(signal.SIGTERM)
            answers, code = await playing.until_closed()
        assert code == 1012
        async with site.http.get(f"{server.url}/readyz") as readiness:
            assert readiness.status == 503
        assert server.wait(20) == 0
    acknowledged = answers[-1][1] if answers else 2
    with serve(**external) as server:
        assert (await player.board_on(server))["events"] == player.log[:acknowledged]


async def test_a_dead_worker_is_replaced_and_metrics_sum_the_living(embedded, site):
    async def metrics_show(line):
        async def shown():
            async with site.http.get(f"{server.url}/metrics", headers={"Authorization": "Bearer ops"}) as answer:
                return line in (await answer.text()).splitlines()

        await eventually(shown, line)

    def workers():
        return [child for child in psutil.Process(server.pid).children() if child.status() != psutil.STATUS_ZOMBIE]

    with serve("--workers", 2, CRITICAL_PATH_OPS_TOKEN="ops", **embedded) as server:
        site.at(server)
        first, second = [child for child in workers() if "process_main" in " ".join(child.cmdline())]
        one, other = await site.arrive(), await site.arrive()
        second.suspend()  # Only a running worker accepts, so each gets one player.
        async with one.mid_game(server, 3):
            first.suspend()
            second.resume()
            async with other.mid_game(server, 4):
                first.resume()
                await metrics_show("critical_path_sockets 2.0")
                await metrics_show("critical_path_turns_total 7.0")
                first.kill()
                await metrics_show("critical_path_sockets 1.0")
                await metrics_show("critical_path_turns_total 7.0")
        second.suspend()
        assert (await one.board_on(server))["events"] == one.log[:3]
        second.resume()
        assert f"Serving process {first.pid} ended" in server.output


async def test_other_commands_join_a_running_server_but_a_second_server_is_refused(embedded, site):
    with serve(**embedded) as server:
        site.at(server)
        assert run("migrate", **embedded).stdout == "The database is up to date.\n"
        assert f"already in use by process {server.pid}" in refusal(run("serve", "--port", 0, **embedded))
        assert (await call(site.http, server.url, "/readyz"))[1]["status"] == "ok"


async def test_migrate_names_what_it_applied_and_then_has_nothing_to_do(external):
    assert "Applied 001_accounts.sql.\n" in run("migrate", **external).stdout
    again = run("migrate", **external, CRITICAL_PATH_PRACTISE="on")
    assert again.stdout == "The database is up to date.\n"
    assert again.stderr.count("Did you mean CRITICAL_PATH_PRACTICE?") == 1


async def test_the_stores_pass_from_a_worker_to_a_server_and_stop_with_the_last_command(embedded, site):
    with Process(*CRITICAL_PATH, "worker", env=environment(**embedded)) as worker:
        worker.wait_for_output("The worker is running")
        family = worker.family()
        with serve(**embedded) as server:
            site.at(server)
            worker.send(signal.SIGTERM)
            assert worker.wait() == 0
            assert (await (await site.arrive()).send_receipt())[0] == 200
            server.send(signal.SIGKILL)
            wait_until_gone(family)
        assert "Traceback" not in worker.output


def test_commands_that_start_together_on_a_new_folder_all_succeed(embedded):
    with ThreadPoolExecutor() as pool:
        outcomes = list(pool.map(lambda _: run("migrate", **embedded), range(4)))
    assert [(done.returncode, done.stderr) for done in outcomes] == [(0, "")] * 4
    assert sum("Applied" in done.stdout for done in outcomes) == 1


def test_ctrl_c_during_the_first_start_leaves_a_folder_that_starts_next_time(embedded):
    with serve(**embedded) as server:
        wait_for((embedded["CRITICAL_PATH_DATA_DIR"] / "postgres").exists, "Postgres to be set up")
        family = server.family()
        server.press_ctrl_c()
        server.wait()
        wait_until_gone(family)
        assert "Traceback" not in server.output
    assert run("migrate", **embedded).returncode == 0


def test_a_busy_port_is_named_before_any_store_starts(embedded):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"port {port}: the port is already in use" in refusal(run("serve", PORT=port, **embedded))
    assert not embedded["CRITICAL_PATH_DATA_DIR"].exists()


@pytest.mark.parametrize(
    ("option", "value"), [("--port", "70000"), ("--port", "http"), ("--workers", "0"), ("--data-dir", "")]
)
def test_a_bad_option_is_named(option, value, embedded):
    done = run("serve", option, value, **embedded)
    assert (done.returncode, f"argument {option}: must" in done.stderr) == (2, True)


def test_a_wrong_setting_is_named(embedded):
    assert "REDIS_URL is missing" in refusal(run("serve", DATABASE_URL="postgresql:///game", **embedded))


async def test_the_open_files_limit_is_raised_and_bounds_the_sockets(external):
    limits = ("prlimit", "--nofile=256:2000")
    with Process(*limits, *CRITICAL_PATH, "serve", env=environment(PORT=0, **external)) as server:
        assert server.url
        assert resource.prlimit(server.pid, resource.RLIMIT_NOFILE) == (2000, 2000)
        assert "allows 1500 sockets" in server.output
