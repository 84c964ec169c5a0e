"""A script written against the released commands, flags and settings runs on today's."""

import json
import re

import pytest

from tests.released.compare import assert_none, changes

_GOOD_SETTINGS = {
    "DATABASE_URL": "postgres://user:word@127.0.0.1:1/game",
    "REDIS_URL": "rediss://127.0.0.1:1",
    "CRITICAL_PATH_DATABASE_POOL": 500,
    "CRITICAL_PATH_PGBOUNCER": "Yes",
    "CRITICAL_PATH_REDIS_VERIFY_TLS": "0",
    "CRITICAL_PATH_STORE_TIMEOUT": 0.1,
    "CRITICAL_PATH_SECRET": "short",
    "CRITICAL_PATH_OLD_SECRETS": "one, two",
    "CRITICAL_PATH_HANDOFF_SECRET": "with, a comma",
    "CRITICAL_PATH_OPS_TOKEN": "a:b",
    "CRITICAL_PATH_LOCAL_ACCOUNTS": "false",
    "CRITICAL_PATH_PUBLIC_URL": "https://Play.example.com:443/",
    "CRITICAL_PATH_ALLOWED_ORIGINS": "https://app.example.com, http://localhost:8001",
    "CRITICAL_PATH_TRUSTED_PROXIES": "10.0.0.0/8,::1",
    "CRITICAL_PATH_MAX_SOCKETS": 1,
    "CRITICAL_PATH_SOCKETS": "asgi",
    "CRITICAL_PATH_DRAIN_SECONDS": 10,
    "CRITICAL_PATH_JOBS": "off",
    "CRITICAL_PATH_NAME": "Röhren",
    "CRITICAL_PATH_PRACTICE": "true",
    "CRITICAL_PATH_LOG_LEVEL": "WARNING",
}


@pytest.fixture(scope="module")
def setting_names(released):
    return released.python("-c", "from critical_path.server.settings import Settings; print(*Settings.names())").split()


def test_every_command_keeps_its_flags_and_needs_no_new_one(released, today):
    old, new = released.probe("flags"), today.probe("flags")
    assert "--reason" in old["critical-path ops restore"]
    assert_none(changes(old, new, ignoring=["required"]))
    assert_none(
        [
            f"{command} now needs {name}"
            for command in old
            for name, facts in new[command].items()
            if facts["required"] and not old[command].get(name, {}).get("required")
        ]
    )


def test_the_lab_gives_the_same_statuses_boards_and_json(released, today, tmp_path):
    (tmp_path / "good").write_text("3x3:3e44e38c8\n4x4:8b724e423e771894\n2x2:1111\n")
    (tmp_path / "mixed").write_text("3x3:3e44e38c8\nnot a board\n")
    lines = [
        "generate --size 5 --count 3 --seed één",
        "generate --size 6 --seed 1 --technique loop",
        "generate --size 0",
        *(f"{name} --json '{tmp_path / file}'" for name in ("solve", "analyze") for file in ("good", "mixed", "none")),
    ]

    def answers(program):
        return {
            line: [run["status"], [json.loads(row) if "--json" in line else row for row in run["output"].splitlines()]]
            for line, run in zip(lines, program.probe("commands", *lines), strict=True)
        }

    old = answers(released)
    assert [len(rows) for _, rows in old.values()] == [3, 1, 0, 3, 1, 0, 3, 1, 0]
    assert_none(changes(old, answers(today)))


def test_every_released_setting_is_still_read(today, setting_names):
    """No setting takes bytes that are not text, so the refusal names each one that the program reads."""
    assert len(setting_names) == 31
    kept = [name for name in setting_names if name != "CRITICAL_PATH_SOCKETS"]  # The changelog tells of its removal.
    refusal = today.run("migrate", **dict.fromkeys(kept, "\udcff"))
    assert (refusal.returncode, _named(refusal, kept)) == (1, kept)


def test_released_values_of_settings_are_still_taken(released, today, setting_names):
    """The one wrong value stops the command before it looks for a store."""
    for program in (released, today):
        assert _named(program.run("migrate", PORT="wrong", **_GOOD_SETTINGS), setting_names) == ["PORT"]


def _named(refusal, names):
    return [name for name in names if re.search(rf"\b{name}\b", refusal.stderr)]
