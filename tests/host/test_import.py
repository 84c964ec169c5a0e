import asyncio
import json
from datetime import date, timedelta

import pytest

from critical_path import cli
from critical_path.server import app
from critical_path.server.config.settings import Settings
from critical_path.server.host import importing
from critical_path.server.results import corrections
from tests.analytics.stand_in import kept
from tests.host.caller import address_of
from tests.support.player import winning_events

MONDAY = date(2027, 5, 10)


def line(sub, days_ago, **more):
    return json.dumps({"sub": sub, "day": str(MONDAY - timedelta(days=days_ago)), **more}, ensure_ascii=False)


@pytest.fixture
def run_import(server, store_env, monkeypatch, capsys, tmp_path):
    """Runs the command on lines or bytes. Gives its exit status, what it printed, and its complaints."""
    for name in Settings.names():
        monkeypatch.setenv(name, store_env.get(name, ""))
    monkeypatch.setattr(app, "DatabaseClock", lambda _: server.clock)
    monkeypatch.setattr(importing, "_BATCH", 7)

    async def run(content, *flags):
        file = tmp_path / "days.jsonl"
        file.write_bytes(content if isinstance(content, bytes) else "\n".join(content).encode())
        status, printed = await asyncio.to_thread(cli.main, ["import", *flags, str(file)]), capsys.readouterr()
        return status, printed.out.strip(), printed.err.replace("critical-path: ", "").splitlines()

    return run


def test_an_import_with_no_folder_named_makes_no_second_game(monkeypatch, capsys, tmp_path):
    for name in Settings.names():
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    (file := tmp_path / "days.jsonl").write_text(line("ada", 1))
    assert cli.main(["import", str(file)]) == 1
    assert f"There is no game in {tmp_path / 'critical-path'}. Give --data-dir" in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == [file]


async def test_a_streak_of_110_days_survives_the_move_with_its_xp_and_themes(server, host, run_import):
    lines = [line("ada", 1, elapsed_ms=137_400), *(line("ada", ago) for ago in range(2, 111))]
    assert await run_import(lines) == (0, "Imported: 110. Already there: 0. Bad lines: 0.", [])
    assert await run_import(lines) == (0, "Imported: 0. Already there: 110. Bad lines: 0.", [])
    player = await server.player(sub="ada", name="Ada")
    me = await player.me()
    assert (me["streak"], me["xp"], me["themes"][-1], me["player"]["name"]) == (110, 110 * 50 + 37, "solar", "Ada")
    assert me["newcomer"]
    assert (await player.win())["streak"] == 111
    assert [event["data"]["result"]["streak"] for event in await host.news()] == [111]
    exported = (await player.get("/api/me/export"))["completions"]
    assert (len(exported), exported[-2]["route"], exported[-2]["elapsed_ms"]) == (111, "import", 137_400)


async def test_imported_days_stay_out_of_rankings_pace_stats_analytics_and_the_feed(server, host, run_import):
    await run_import([line(f"p{n}", ago, elapsed_ms=90_000) for n in range(12) for ago in (0, 6, 7, 13, 14)][1:])
    await server.run_job("announce")
    assert await kept(server) == await host.news() == []
    player = await server.player(sub="p0")
    assert (await player.win())["comparison"] == {"kind": "first"}
    assert (await player.get("/api/stats"))["all"]["solved"] == 1
    async with server.postgres.transaction() as connection:
        assert not await corrections.set_excluded(connection, [(player.id, MONDAY - timedelta(days=6))], excluded=True)
        assert not await corrections.unrestore(connection, player.id, MONDAY - timedelta(days=6), server.clock.now())


async def test_a_completed_day_is_left_alone_and_a_real_win_replaces_an_imported_one(server, host, run_import):
    done, playing = await server.player(sub="done"), await server.player(sub="playing")
    await done.win(200_000)
    view = await playing.attempt()
    server.clock.advance(days=2)
    outcome = await run_import([line("done", 0, elapsed_ms=1000), line("playing", 0, elapsed_ms=1000)])
    assert outcome[1] == "Imported: 1. Already there: 1. Bad lines: 0."
    assert (await done.get("/api/stats"))["all"]["average_ms"] == 200_000
    result = (await playing.receipt(view, winning_events(view, 300_000))).json()
    assert (result["duplicate"], result["xp"]["total"], len(await host.news())) == (False, 50, 2)


async def test_the_day_of_a_player_who_is_mid_game_is_skipped_and_named(server, run_import):
    playing, done = await server.player(sub="playing"), await server.player(sub="done")
    socket = await playing.playing()
    await done.win()
    lines = [line("playing", 1), line("playing", 0), line("done", 0), line("idle", 0)]
    for flags in (["--dry-run"], []):
        status, printed, (complaint,) = await run_import(lines, *flags)
        assert (status, printed.partition(": ")[2]) == (1, "2. Already there: 1. Bad lines: 1.")
        assert complaint.startswith("line 2: They are in the middle of that day's board")
    assert (await playing.me())["state"] == "playing"
    assert (await socket.solve())["streak"] == 2


async def test_a_repeated_import_does_not_bring_an_erased_player_or_their_history_back(server, host, run_import):
    lines = [line(sub, ago) for sub in ("ada", "bea") for ago in range(1, 31)]
    await run_import(lines)
    assert (await host.http.delete(address_of("ada"))).status_code == 200
    for flags in (["--dry-run"], []):
        status, printed, _ = await run_import(lines, *flags)
        assert (status, printed.splitlines()[1]) == (0, "Left out, because the player has been erased: 30.")
    assert (await host.http.get(address_of("ada"))).status_code == 404

    server.clock.advance(days=400)
    await server.run_job("purge_accounts")
    back = await server.player(sub="ada")
    assert (await run_import([*lines, line("ada", -399)]))[1].startswith("Imported: 1. Already there: 30.")
    assert (await back.me())["xp"] == 50


async def test_each_bad_line_is_named_and_the_rest_are_done(host, run_import):
    bad = {
        line("ada", -1): "is in the future",
        '["ada", "2027-05-01"]': "one JSON object",
        "sub,day": "one JSON object",
        "[" * 9000: "one JSON object",
        '{"user": "ada", "day": "2027-05-01"}': "It has no sub",
        line("ada ", 1): "ends with a space",
        line("", 1): "sub is empty",
        line("a\0", 1): "sub is not",
        '{"sub": "\\ud800", "day": "2027-05-01"}': "a broken character",
        '{"sub": "ada", "day": "2027-02-30"}': "day must be",
        '{"sub": "ada", "day": "05/01/2027"}': "is ambiguous",
        line("ada", 3, elapsed_ms=-1): "elapsed_ms must be",
        line("ada", 3, elapsed_ms=True): "elapsed_ms must be",
        line("ada", 3, elapsed_ms=float("nan")): "elapsed_ms must be",
        line("ada", 3, elapsed_ms=10**400): "elapsed_ms must be",
        line("ada", 3, note="x" * 100_000): "longer than 16,384",
    }
    content = "\n".join([line("ada", 1), "", *bad, ""]).encode() + line("Zoë", 1).encode("latin-1")
    status, printed, complaints = await run_import(content + b"\n" + line("ada", 2, seconds=5).encode())
    assert (status, printed.splitlines()) == (
        1,
        ["Imported: 2. Already there: 0. Bad lines: 17.", "Fields that were ignored: 'seconds', 'user'."],
    )
    for number, (complaint, cause) in enumerate(zip(complaints, [*bad.values(), "not UTF-8"], strict=True), 3):
        assert complaint.startswith(f"line {number}: ") and cause in complaint
    assert (await host.get(address_of("ada")))["streak"] == 2


@pytest.mark.parametrize(("encoding", "end"), [("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("utf-8", " \r\r")])
async def test_a_file_reads_the_same_however_it_was_saved(host, run_import, encoding, end):
    sub = "Zoë\u2028😀"
    lines = [line(sub, 1, elapsed_ms=137_400.0), "\ufeff" + line(sub, 2, elapsed_ms=None), ""]
    assert (await run_import(end.join(lines).encode(encoding)))[0] == 0
    assert (await host.get(address_of(sub)))["xp"] == 137


async def test_a_spreadsheets_file_reaches_the_player_that_a_hand_off_signs_in(server, run_import):
    sheet = ["Our old game", "Sub;Day;Elapsed ms", "42;09/05/2027;137 400", "42;08/05/2027;"]
    status, printed, complaints = await run_import(sheet)
    assert (status, len(complaints)) == (1, 2) and "Add --day-order" in complaints[0]
    assert printed.endswith("Lines above the data, which were ignored: 1.")
    assert (await run_import(sheet, "--day-order", "dmy"))[0] == 0
    me = await (await server.player(sub="42")).me()
    assert (me["streak"], me["xp"]) == (2, 137)


async def test_a_dry_run_stores_nothing_and_counts_as_the_import_then_does(server, run_import):
    await run_import([line("ada", 1)])
    lines = [line(sub, ago) for sub in ("ada", "bea", "ada") for ago in range(-1, 9)]
    status, printed, complaints = await run_import(lines, "--dry-run")
    assert (status, printed) == (1, "Would import: 17. Already there: 10. Bad lines: 3.")
    assert await server.postgres.fetchval("SELECT count(*) FROM players FULL JOIN completions ON player = id") == 1
    assert await run_import(lines) == (1, printed.replace("Would import", "Imported"), complaints)


def test_a_file_that_cannot_be_read_is_named_before_any_store_is_made(tmp_path, capsys):
    assert cli.main(["import", str(tmp_path / "gone.jsonl"), "--data-dir", str(tmp_path / "data")]) == 1
    assert "gone.jsonl: No such file" in capsys.readouterr().err
    assert not (tmp_path / "data").exists()
