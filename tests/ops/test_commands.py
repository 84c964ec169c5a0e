import asyncio
import getpass
import json
import os
import sys
from asyncio.subprocess import PIPE
from datetime import timedelta

import pytest

from critical_path import cli
from critical_path.cli import ops_audit, ops_commands
from critical_path.server.app import open_services
from critical_path.server.config.settings import Settings
from critical_path.server.errors import StoreDownError
from critical_path.server.ops import raw_days
from tests.analytics.stand_in import granted, send
from tests.ops.test_week import special_board
from tests.support.process import free_port, run, serve

MONDAY = "2027-05-10"


@pytest.fixture
def ops(server, store_env, monkeypatch, capsys):
    """Runs `critical-path ops ...` on the test server's stores and clock, and gives what it printed."""
    for name in Settings.names():
        monkeypatch.setenv(name, store_env.get(name, ""))
    monkeypatch.delenv("SUDO_USER", raising=False)
    monkeypatch.setattr(ops_commands, "open_services", lambda settings: open_services(settings, server.clock))

    def main(args):
        try:
            return cli.main(["ops", *args])
        except SystemExit as usage:
            return usage.code

    async def command(*args, status=0, both=False):
        ended, printed = await asyncio.to_thread(main, args), capsys.readouterr()
        assert ended == status, printed.err
        if both:
            return printed
        return printed.err if status else printed.out

    return command


async def test_an_operator_finds_a_player_restores_a_day_and_undoes_it(server, ops):
    player = await server.player(sub="user-42", name="Ada")
    await player.win(75_000)
    server.clock.advance(days=2)
    await player.attempt()
    assert "Streak 0, best 1, 100 XP." in await ops("player", "ada")
    done = await ops("restore", "user-42", "2027-05-11", "--reason", "Lost on a train.", "--actor", "Sam")
    assert done == f"Action 1, 2027-05-12T12:00Z: restore 2027-05-11 for {player.id}. Lost on a train.\n  By Sam.\n"
    assert (await player.me())["streak"] == 2
    shown = await ops("player", player.id)
    assert [line.split("  ")[-1].strip() for line in shown.splitlines()[4:7]] == [
        "started only",
        "restored",
        "won by receipt",
    ]
    await ops("undo", "1", "--reason", "Wrong Ada.")
    assert (await player.me())["streak"] == 0
    assert f"Undone 2027-05-12T12:00Z. Wrong Ada.\n  By {getpass.getuser()} (command line)." in await ops("actions")


async def test_the_export_has_a_line_for_each_day_that_was_begun(server, ops, monkeypatch):
    monkeypatch.setattr(raw_days, "_BATCH", 2)
    winner, *others = [await server.player(sub=f"=user {n}") for n in range(3)]
    for player in others:
        await player.attempt()
    result = await winner.win_days(3, 75_000)
    lines = [json.loads(line) for line in (await ops("export", "--from", MONDAY, "--to", "2999-01-01")).splitlines()]
    assert sorted((line["day"][-2:], line["sub"], line["completed"]) for line in lines) == [
        ("10", "=user 0", True),
        ("10", "=user 1", False),
        ("10", "=user 2", False),
        ("11", "=user 0", True),
        ("12", "=user 0", True),
    ]
    fields = result.keys() - {"puzzle", "comparison", "duplicate"}
    assert {name: lines[-1][name] for name in fields} == {name: result[name] for name in fields}
    assert len({frozenset(line) for line in lines}) == 1
    assert "is after --to" in await ops("export", "--from", "2027-05-11", "--to", MONDAY, status=1)


async def test_an_operator_begins_a_hold_out_reads_it_and_erases_a_player(server, ops, player):
    assert "No hold-out has been run" in await ops("holdout")
    await ops("flag", "90", "--name", "critical-path-offered")
    assert "on for 90%" in await ops("flag", "--name", "critical-path-offered")
    assert "no such flag" in await ops("flag", "--name", "offered", status=1)
    assert "It is too early to tell for day 7: about" in await ops("holdout")
    said = await ops("erase", player.id, "--reason", "They asked.", both=True)
    assert "erased a player. They asked." in said.out
    assert f"Erased player {player.id}." in said.err
    assert "no such player" in await ops("player", player.id, status=1)


async def test_a_sub_is_matched_exactly_at_any_length(server, ops):
    bob = await server.player(sub="bob", name="bob")
    await ops("restore", "bob ", MONDAY, "--reason", "Lost.", status=1)
    for sub in ("bob ", " ", "é" * 512):
        player = await server.player(sub=sub)
        assert player.id in await ops("player", sub)
        assert player.id in await ops("restore", sub, MONDAY, "--reason", "Lost.")
    assert (await bob.me())["streak"] == 0


async def test_a_suspect_from_the_audit_is_excluded_and_included(server, player, ops):
    await player.win(3_000)
    audit = await ops("audit")
    assert f"{MONDAY}            1         1  1 (100.0%)" in audit
    assert f"{player.id}  0:03  receipt" in audit
    assert "impossible_pace: Turned" in audit
    for command, excluded in (("exclude", True), ("include", False)):
        await ops(command, player.id, MONDAY, "--reason", "The audit.")
        (day,) = json.loads(await ops("audit", "--days", "1", "--json"))["days"]
        assert day["suspects"][0]["excluded"] is excluded
    assert "Action 3, " in (said := await ops("exclude-suspects", "--reason", "The audit."))
    assert "exclude the audit's suspects, 1 in all" in said
    assert "(excluded)" in await ops("audit")
    await ops("undo", "3", "--reason", "A mistake.")
    assert "(excluded)" not in await ops("audit")


async def test_the_commands_give_the_figures_of_the_page_and_set_the_flag_and_purge(server, desk, player, ops):
    assert "No ranked times today." in await ops("figures")
    await player.win(75_000)
    await send(player, granted(server, 33))
    await server.run_job("announce")
    await server.run_job("figures")
    assert json.loads(await ops("figures", "--json")) == await desk.get("figures")
    shown = await ops("figures", "--days", "2")
    assert "median 1:15" in shown
    assert "Verdict p95: 33 ms" in shown
    assert "from 100% to 25%" in await ops("flag", "25%")
    assert await ops("flag") == "critical-path-full-product is on for 25% of players.\n"
    server.clock.set(server.clock.now() + timedelta(days=46))
    assert await ops("purge") == "Purged 1 logs and 2 events from before 2027-05-11.\n"


async def test_no_day_is_changed_on_part_of_a_name_or_on_one_that_two_players_share(server, ops):
    twins = [await server.player(name="Ada"), await server.player(name="Ada")]
    assert "no such player" in await ops("restore", "Ad", MONDAY, "--reason", "Why", status=1)
    listed = await ops("player", "Ada", status=1)
    assert all(twin.id in listed for twin in twins)
    await server.http.post("/api/auth/register", json={"name": "ada", "password": "long enough"})
    assert "a local account" in await ops("restore", "Ada", MONDAY, "--reason", "Why", status=1)
    assert await ops("actions") == "No actions yet.\n"


async def test_a_name_or_a_reason_cannot_take_over_the_terminal(server, ops):
    player = await server.player(sub="a\x1b[2Jb")
    await ops("restore", player.id, MONDAY, "--reason", "one\ntwo\u202e")
    shown = await ops("player", player.id)
    assert r"a\x1b[2Jb" in shown
    assert r"one\ntwo\u202e" in shown


async def test_an_admin_sets_sees_rerolls_and_takes_back_a_coming_board(ops):
    special = special_board()
    assert "No coming day" in await ops("boards")
    assert "set-board 2027-05-11. A party." in await ops(
        "set-board", "2027-05-11", special.net_id, "--reason", "A party."
    )
    shown = await ops("boards")
    assert all(part in shown for part in ("2027-05-11 Tue", special.net_id, "hard moments"))
    upright = [[tile == "│" for tile in row[2:12:2]] for row in shown.splitlines()[2:]]
    assert [tile for row in upright for tile in row] == [mask == 10 for mask in special.tiles]
    await ops("reroll", "2027-05-11", "--reason", "No party.")
    assert special.net_id not in await ops("boards")
    await ops("undo", "2", "--reason", "A party after all.")
    assert await ops("boards") == shown
    assert "has opened" in await ops("reroll", MONDAY, "--reason", "Why", status=1)


async def test_a_restore_warns_of_what_may_surprise(player, ops):
    _, warned = await ops("restore", player.id, "2026-12-22", "--reason", "Why", both=True)
    assert "before the account was made, on 2027-05-10. `ops undo 1` takes this back." in warned


async def test_an_audit_names_the_day_that_failed_and_shows_the_others(server, desk, player, ops, monkeypatch):
    await player.win(3_000)
    await (await server.player()).win(3_100)
    findings = ops_audit.findings

    def failing(postgres, boards, day):
        if str(day) == "2027-05-09":
            raise StoreDownError("Postgres")
        return findings(postgres, boards, day)

    monkeypatch.setattr(ops_audit, "findings", failing)
    printed, failed = await ops("audit", "--days", "3", "--json", status=1, both=True)
    assert json.loads(printed)["days"] == [await desk.get(f"audit/{day}") for day in ("2027-05-08", MONDAY)]
    assert failed == "critical-path: 2027-05-09 is left out of the audit: Postgres is unreachable.\n"


@pytest.mark.parametrize("command", ["actions", "audit"])
async def test_a_closed_pipe_ends_a_command_quietly(store_env, command):
    reading, writing = os.pipe()
    os.close(reading)
    line = [sys.executable, "-m", "critical_path", "ops", command]
    process = await asyncio.create_subprocess_exec(*line, env=os.environ | store_env, stdout=writing, stderr=PIPE)
    os.close(writing)
    assert await process.communicate() == (None, b"")


@pytest.mark.parametrize(("command", "label"), [("audit", "Auditing"), ("purge", "Purging")])
async def test_a_long_command_draws_its_progress_on_a_terminal_alone(server, player, ops, monkeypatch, command, label):
    await player.win()
    server.clock.advance(days=46 if command == "purge" else 0)
    with monkeypatch.context() as terminal:
        terminal.setattr(sys.stderr, "isatty", lambda: True)
        _, drawn = await ops(command, both=True)
    assert label in drawn
    assert "/1 " in drawn
    assert (await ops(command, both=True)).err == ""


async def test_a_mistake_is_named(server, player, ops, monkeypatch):
    assert "--reason" in await ops("restore", player.id, MONDAY, status=2)
    assert "a date such as" in await ops("restore", player.id, "10/5/27", "--reason", "Why", status=2)
    assert "not text" in await ops("player", "caf\udce9", status=2)
    assert "0 to 100" in await ops("flag", "101", status=2)
    assert "has not begun" in await ops("restore", player.id, "2027-05-11", "--reason", "Why", status=1)
    await server.postgres.execute("DROP TABLE operator_actions")
    assert "critical-path migrate" in await ops("actions", status=1)
    monkeypatch.setenv("DATABASE_URL", f"postgresql://game@127.0.0.1:{free_port()}/game")
    assert "Postgres is unreachable" in await ops("actions", status=1)


def test_a_mistyped_data_folder_is_not_made(tmp_path):
    ended = run("ops", "figures", "--data-dir", tmp_path / "typo")
    assert (ended.returncode, "There is no game in" in ended.stderr) == (1, True)
    assert list(tmp_path.iterdir()) == []


def test_a_command_shares_the_embedded_stores_of_a_running_server(tmp_path):
    with serve("--data-dir", tmp_path) as server:
        assert server.url
        assert run("ops", "flag", "50", "--data-dir", tmp_path).returncode == 0
        assert "on for 50%" in run("ops", "flag", "--data-dir", tmp_path).stdout
        assert server.running
