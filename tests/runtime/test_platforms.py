"""The files to deploy with: checked by their own tools, and their steps run with no platform or container engine."""

import configparser
import json
import os
import re
import shlex
import shutil
import signal
import subprocess
import sys

import pytest
import yaml

from critical_path.server.config.settings import Settings
from tests.runtime.test_install import play_a_game, sh
from tests.support.process import REPO, Process, environment, free_port, wait_until_gone

DOCKERFILE = (REPO / "Dockerfile").read_text()
COMPOSE = yaml.safe_load((REPO / "compose.yaml").read_text())
UNIT = REPO / "deploy" / "critical-path.service"
STORES = {"DATABASE_URL": "postgres://db/game", "REDIS_URL": "rediss://cache", "CRITICAL_PATH_SECRET": "s"}


def instruction(name):
    """The last one of this name in the Dockerfile, given there in JSON."""
    return json.loads(re.findall(rf"(?m)^{name} [^[]*(\[.*)", DOCKERFILE)[-1])


def test_app_json_and_the_compose_file_give_settings_that_the_server_takes_with_no_warning():
    heroku = {
        name: each.get("value", "a@example.com")
        for name, each in json.loads((REPO / "app.json").read_text())["env"].items()
    }
    compose = {
        name: re.sub(r"\$\{\w+:[-?]([^}]*)\}", lambda found: found[1].replace(" ", "-"), value)
        for name, value in COMPOSE["services"]["game"]["environment"].items()
    }
    for env in (STORES | heroku, STORES | compose):
        assert env.keys() <= set(Settings.names())
        assert Settings.from_env(env).warnings(env) == []


def test_versions_are_pinned_in_one_list():
    lines = [line for line in (REPO / "requirements.txt").read_text().splitlines() if not line.startswith("#")]
    assert lines == ["--constraint constraints.txt", "."]
    assert set(re.findall(r"FROM python:([\d.]+)", DOCKERFILE)) == {(REPO / ".python-version").read_text().strip()}


async def test_the_units_command_serves_a_game_and_stops_with_its_stores_on_one_sigterm(tmp_path, embedded, site):
    unit = configparser.ConfigParser()
    unit.read(UNIT)
    program, *arguments = shlex.split(unit["Service"]["ExecStart"].replace("/var/lib", str(tmp_path)))
    assert (program, unit["Service"]["KillMode"]) == ("/opt/critical-path/bin/critical-path", "mixed")
    with Process(sys.executable, "-m", "critical_path", *arguments, env=environment(PORT=0, **embedded)) as server:
        await play_a_game(server, site)
        assert (tmp_path / unit["Service"]["StateDirectory"] / "secret").exists()
        family = server.family()
        server.send(signal.SIGTERM)
        assert server.wait() == 0
        wait_until_gone(family)


@pytest.mark.on_demand
def test_systemd_and_compose_accept_their_files(tmp_path):
    """Needs `systemd-analyze` and `docker-compose`."""
    (tmp_path / UNIT.name).write_text(UNIT.read_text().replace("/opt/critical-path/bin/critical-path", sys.executable))
    verified = subprocess.run(["systemd-analyze", "verify", tmp_path / UNIT.name], capture_output=True, text=True)
    assert (verified.returncode, UNIT.name in verified.stderr) == (0, False), verified.stderr
    shutil.copy(REPO / "compose.yaml", tmp_path)
    (tmp_path / ".env").write_text("POSTGRES_PASSWORD=hunter2\nCRITICAL_PATH_SECRET=s\n")
    game = yaml.safe_load(sh("docker-compose", "config", cwd=tmp_path))["services"]["game"]
    assert Settings.from_env(game["environment"]).database_url == "postgresql://game:hunter2@postgres/game"


@pytest.mark.on_demand
@pytest.mark.timeout(1200)
async def test_the_dockerfiles_steps_give_a_compiled_server_that_passes_its_health_check(tmp_path, external, site):
    context, prefix = tmp_path / "src", tmp_path / "opt"
    context.mkdir()
    for name in re.findall(r"(?m)^!(.+)", (REPO / ".dockerignore").read_text()):
        (shutil.copytree if (REPO / name).is_dir() else shutil.copy)(REPO / name, context / name)
    install = re.search(r"(?m)^RUN python( -m venv .*)", DOCKERFILE)[1].replace("/opt/critical-path", str(prefix))
    env = environment(PATH=f"{prefix}/bin:{os.environ['PATH']}", PYTHONPATH="", PORT=free_port(), **external)
    sh("sh", "-c", sys.executable + install, cwd=context, env=env)
    shutil.rmtree(context)

    def health():
        return subprocess.run(instruction("HEALTHCHECK"), env=env, capture_output=True).returncode

    assert health() == 1
    with Process(*instruction("CMD"), "--host", "127.0.0.1", env=env, cwd=tmp_path) as server:
        await play_a_game(server, site)
        assert health() == 0
        assert "plain Python" not in server.output


@pytest.mark.on_demand
@pytest.mark.timeout(1800)
async def test_the_newest_python_passes_the_quick_tests_and_serves_a_game(tmp_path, embedded, site):
    """Takes the one that NEWEST_PYTHON names, or else conda-forge's newest."""
    if not (python := os.environ.get("NEWEST_PYTHON")):
        sh("micromamba", "create", "-y", "-q", "-p", tmp_path / "python", "-c", "conda-forge", "python", "pip")
        python = tmp_path / "python" / "bin" / "python"
    sh("git", "clone", "-q", REPO, clone := tmp_path / "clone")
    env = environment(PYTHONPATH="", MAKEFLAGS="")
    sh("make", "quick", f"PYTHON={python}", cwd=clone, env=env)
    with Process("make", "run", env=env | environment(PYTHONPATH="", PORT=0, **embedded), cwd=clone) as server:
        await play_a_game(server, site)
        assert "plain Python" not in server.output
