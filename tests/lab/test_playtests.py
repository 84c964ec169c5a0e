"""Players' figures, from games played on the real server."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from functools import partial

import asyncpg
import pytest

from critical_path.engine import generate
from critical_path.lab.report.entries import Playtest
from critical_path.lab.report.playtests import read_playtests
from critical_path.server.config.settings import Settings
from critical_path.server.practice.catalog import load_catalog
from critical_path.server.results.recording import Win
from critical_path.server.runtime.stores import stores_for
from critical_path.server.stores.migrate import migrate
from tests.support.player import board_of, winning_events
from tests.support.wins import record

PUZZLE = load_catalog(None).puzzles["garden-hose"]


@pytest.fixture
async def server(start_server):
    return await start_server(CRITICAL_PATH_PRACTICE="on")


async def figures(server):
    return await asyncio.to_thread(read_playtests, server.services.settings, server.clock.now())


async def win_with_reworks(player, ms, **what):
    """Turns two tiles away and back before solving, which costs two reworks or more."""
    view = await player.attempt(**what)
    detour = [["turn", seq, 0, tile, 2] for seq, tile in enumerate([0, 1, 0, 1], 1)]
    result = (await player.receipt(view, detour + winning_events(view | {"seq": 4}, ms))).json()
    assert result["reworks"] >= 2
    return result["reworks"]


async def rate(player, rating):
    assert (await player.http.put(f"/api/practice/{PUZZLE.id}/rating", json={"rating": rating})).status_code == 200


async def test_a_days_figures_count_trusted_times_and_every_start_with_no_win(server):
    quick, steady, slow, too_quick, excluded, quitter = [await server.player() for _ in range(6)]
    await quick.win(40_000)
    await steady.win(50_000)
    reworks = await win_with_reworks(slow, 300_000)
    await too_quick.win(100)
    await excluded.win(5_000)
    await server.postgres.execute("UPDATE completions SET excluded = true WHERE player = $1", excluded.id)
    board = board_of(await quitter.attempt())
    server.clock.advance(days=1)
    expected = Playtest(solves=3, median_ms=50_000, mean_reworks=pytest.approx(reworks / 3), starts=6, give_ups=1)
    ((day, entry),) = (await figures(server)).daily.items()
    assert (day, entry.analysis.board, entry.playtest) == (date(2027, 5, 10), board, expected)


async def test_a_characters_figures_pool_its_days_and_leave_out_restored_and_imported_ones(server):
    first, second, third = [await server.player() for _ in range(3)]
    plain = next(generate(5, b"plain")).net_id
    await server.postgres.execute("INSERT INTO boards VALUES ('2027-05-03', $1, 0, false, now())", plain)
    await first.win(10_000)
    await second.win(20_000)
    await third.attempt()
    server.clock.advance(days=7)
    await first.win(90_000)
    for player, route in [(second, "restore"), (third, "import")]:
        await player.attempt()
        await record(server, Win(player.id, server.clock.today(), 5, route))
    server.clock.advance(days=1)
    await first.win(30_000)
    server.clock.advance(days=1)
    steps = []
    found = await asyncio.to_thread(
        read_playtests, server.services.settings, server.clock.now(), lambda *step: steps.append(step)
    )
    assert [(group.entry.title, group.boards, group.entry.playtest) for group in found.groups] == [
        ("Avenues", 2, Playtest(solves=3, median_ms=20_000, mean_reworks=0, starts=4, give_ups=1)),
        ("Lanterns", 1, Playtest(solves=1, median_ms=30_000, mean_reworks=0, starts=1)),
        ("No character", 1, Playtest()),
    ]
    assert steps == [(1, 4), (2, 4), (3, 4), (4, 4)]


async def test_no_board_that_can_still_be_played_is_ever_read(server, player):
    await player.win()
    await server.run_job("boards")
    assert await server.postgres.fetchval("SELECT count(*) FROM boards WHERE day > '2027-05-10'") >= 7
    for moment, days in [("2027-05-10 23:59", []), ("2027-05-11 01:59:59", []), ("2027-05-11 02:00", ["2027-05-10"])]:
        server.clock.set(moment)
        assert [str(day) for day in (await figures(server)).daily if day >= date(2027, 5, 10)] == days


async def test_practice_figures_count_first_tries_and_give_a_game_a_day_to_finish(server):
    replayer, reworker, too_quick, quitter, newcomer = [await server.player() for _ in range(5)]
    await replayer.win(80_000, puzzle=PUZZLE.id)
    await replayer.win(10_000, puzzle=PUZZLE.id)
    await rate(replayer, 2)
    reworks = await win_with_reworks(reworker, 100_000, puzzle=PUZZLE.id)
    await rate(reworker, 5)
    await too_quick.win(100, puzzle=PUZZLE.id)
    await quitter.attempt(puzzle=PUZZLE.id)
    server.clock.advance(hours=24)
    await newcomer.attempt(puzzle=PUZZLE.id)
    assert (await figures(server)).practice == {
        PUZZLE.board.net_id: Playtest(
            solves=2, median_ms=90_000, mean_reworks=reworks / 2, starts=4, give_ups=1, ratings=2, mean_rating=3.5
        )
    }


async def test_a_new_board_under_an_old_id_starts_its_figures_afresh(server, start_server, tmp_path):
    new_board = next(generate(5, b"another")).net_id
    puzzle = f'{{"id": "{PUZZLE.id}", "title": "New", "board": "{new_board}"}}'
    (catalog := tmp_path / "catalog.json").write_text(
        f'{{"tracks": [{{"id": "a", "title": "A", "puzzles": [{puzzle}]}}]}}'
    )
    later = await start_server(CRITICAL_PATH_PRACTICE="on", CRITICAL_PATH_CATALOG=str(catalog))
    veteran, newcomer = await server.player(), await later.player()
    await veteran.win(30_000, puzzle=PUZZLE.id)
    await veteran.on(later).win(40_000, puzzle=PUZZLE.id)
    await rate(veteran.on(later), 1)
    await newcomer.win(70_000, puzzle=PUZZLE.id)
    await rate(newcomer, 4)
    practice = (await figures(server)).practice
    assert (practice[PUZZLE.board.net_id].median_ms, practice[PUZZLE.board.net_id].ratings) == (30_000, 0)
    assert (practice[new_board].median_ms, practice[new_board].mean_rating) == (70_000, 4)


async def test_the_report_shows_figures_with_their_samples_and_says_where_there_are_too_few(
    server, store_env, lab, monkeypatch
):
    for seconds in range(61, 71):
        player = await server.player()
        await player.win(seconds * 2_000)
        await player.win(seconds * 1_000, puzzle=PUZZLE.id)
    await rate(player, 3)
    yesterdays = await server.postgres.fetchval("SELECT net_id FROM boards WHERE day = '2027-05-10'")
    server.clock.advance(days=1)
    todays = board_of(await player.attempt()).net_id
    by_hand_clock = partial(read_playtests, now=server.clock.now())
    monkeypatch.setattr("critical_path.lab.report.playtests.read_playtests", by_hand_clock)
    for name, value in store_env.items():
        monkeypatch.setenv(name, value)
    status, page, _ = await asyncio.to_thread(lab, "report", "--playtests", "-o", "-")
    (practice_row,) = [line for line in page.splitlines() if PUZZLE.board.net_id in line]
    (daily_row,) = [line for line in page.splitlines() if yesterdays in line]
    assert status == 0
    assert ">1:05 <small>n = 10<" in practice_row
    assert ">too few <small>n = 1<" in practice_row
    assert ">2:11 <small>n = 10<" in daily_row
    assert ">0% <small>n = 10<" in daily_row
    assert [">2:11 <small>n = 10<" in line for line in page.splitlines() if "<b>Avenues</b>" in line] == [True]
    assert 'aria-label="Median time against Taps"' in page
    assert "<b>Rating</b> Too little data" in page
    assert todays not in page


async def test_a_database_with_no_tables_is_said_to_have_none(stores, store_env, lab, monkeypatch):
    for name, value in (store_env | {"DATABASE_URL": stores.database_url}).items():
        monkeypatch.setenv(name, value)
    status, _, err = await asyncio.to_thread(lab, "report", "--playtests")
    assert status == 1
    assert "tables are missing" in err


def test_a_mistyped_data_folder_is_refused_rather_than_made(lab, tmp_path):
    status, _, err = lab("report", "--data-dir", "typo")
    assert (status, list(tmp_path.iterdir())) == (1, [])
    assert "no data folder" in err


def test_the_embedded_database_is_read_whether_or_not_it_is_running(lab, tmp_path):
    async def add_a_start(settings):
        await migrate(settings)
        connection = await asyncpg.connect(settings.database_url)
        await connection.execute("INSERT INTO players (id, name, created_at) VALUES ('p', 'P', '2001-01-01')")
        await connection.execute(
            "INSERT INTO practice_starts VALUES ('p', $1, 1, $2, '2001-01-01')", PUZZLE.id, PUZZLE.board.net_id
        )
        await connection.close()

    def report():
        return lab("report", "--data-dir", "data", "-o", "-").out

    def both_reports():
        with stores_for(Settings(data_dir=tmp_path / "data")) as settings:
            asyncio.run(add_a_start(settings))
            while_running = report()
        return while_running, report()

    with ThreadPoolExecutor() as thread:  # `asyncio.run` would unset the event loop that the other tests share.
        while_running, once_stopped = thread.submit(both_reports).result()
    assert while_running == once_stopped
    assert once_stopped.count("too few <small>n = 1<") == 1
