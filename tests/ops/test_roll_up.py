"""The daily figures that the job rolls up, held to a count of all the rows."""

import asyncio
import random
from collections import Counter
from datetime import date, timedelta
from uuid import uuid4

import pytest

from critical_path.engine import Attempt, witness
from critical_path.server.analytics.events import Event, keep
from critical_path.server.analytics.schema import COMPLETED, GRANTED, STARTED, TILE_TAPPED
from critical_path.server.clock import end_of
from critical_path.server.host import importing
from critical_path.server.host.import_file import PastDay
from critical_path.server.ops import roll_up
from critical_path.server.ops.roll_up import daily_figures
from critical_path.server.play.starts import record_start
from critical_path.server.results import corrections
from critical_path.server.results.figures import ranked_times
from critical_path.server.stores.migrate import migration_files
from tests.ops.crowd import paced

ALL_TIME = (date(2027, 1, 1), date(2028, 1, 1))
# test_simulated_game.py holds the other figures to a count of its own.
FIGURES = {"players", "completions", "restored", "excluded", "provisional", "confirmed", "tapped", "started"}
FIGURES |= {"completed", "newcomers", "returned_2", "returned_7", "returned_30"}
_PLAYERS_OF_FORMAT_2 = """
INSERT INTO players (id, name, created_at) SELECT n, 'P', now() FROM generate_series(1, 60) AS n;
CREATE VIEW chances AS
SELECT id AS player, date '2027-05-10' - back AS day, hashtext(id || '/' || back) & 1023 AS dice
FROM players, unnest('{0,1,23,28,29,30}'::integer[]) AS back;
INSERT INTO starts SELECT player, day, now() FROM chances WHERE dice % 3 > 0;
INSERT INTO completions (player, day, size, route, completed_at, elapsed_ms, excluded)
SELECT player, day, 5, (ARRAY['restore', 'import', 'socket', 'socket'])[dice % 5], now(),
       CASE WHEN dice % 5 > 2 THEN 40000 END, dice % 35 = 3
FROM chances WHERE dice % 5 > 0;
INSERT INTO analytics_events (id, player, day, name, happened_at, properties)
SELECT gen_random_uuid(), player, day, 'critical_path_' || name, now(), properties::jsonb
FROM chances, (VALUES (1, 'tile_tapped', '{"is_played_today": false}'), (2, 'tile_tapped', '{"is_played_today": true}'),
    (4, 'puzzle_started', '{}'), (8, 'win_granted', '{}'), (16, 'puzzle_completed', '{}')
) AS kind (bit, name, properties)
WHERE dice & bit > 0;
INSERT INTO analytics_wins (player, day, granted_at, confirmed_at)
SELECT player, day, CASE WHEN dice & 8 > 0 THEN now() END, CASE WHEN dice & 16 > 0 THEN now() END FROM chances;
DROP VIEW chances;
DELETE FROM analytics_events WHERE day = '2027-04-10'  -- The purge has removed the oldest day's events.
"""


class History:
    """Random things that befall a few players, on days that are close enough to meet."""

    def __init__(self, server, seed):
        self.server, self.dice, self.players = server, random.Random(seed), []
        self.days = [server.clock.today() - timedelta(days=back) for back in (0, 1, 23, 28, 29, 30)]

    async def begin(self):
        board = await self.server.services.boards.get(self.days[0])
        self.attempts = [Attempt.replay(board, paced(witness(board), ms)) for ms in (900, 40_000, 41_000, 64_000)]
        for _ in range(12):
            await self._join()

    async def go_on(self, steps):
        """Four at once, so that one player's rows commit side by side."""
        for _ in range(steps // 4):
            player = self.dice.choice(self.players)
            deeds = [self.start, self.correct, *[self.report] * 3, *[self.win] * 2]
            await asyncio.gather(*(self.dice.choice(deeds)(player, self.dice.choice(self.days)) for _ in range(4)))
            if self.dice.random() < 0.2:
                await self.server.run_job("announce")
            if self.dice.random() < 0.04:
                self.players.remove(player)
                await self.server.services.personal_data.erase(player)
                await self._join()

    async def start(self, player, day):
        await record_start(self.server.postgres, self.server.clock, player, day, end_of(day))

    async def win(self, player, day):
        await self.server.services.completions.record(player, day, self.dice.choice(self.attempts), "receipt")

    async def report(self, player, day):
        name = self.dice.choice((TILE_TAPPED, STARTED, GRANTED))
        properties = {"is_played_today": self.dice.random() < 0.2, "verdict_ms": 30}
        event = Event(uuid4(), player, day, name, self.server.clock.now(), properties)
        await keep(self.server.postgres, self.server.clock, [event])

    async def correct(self, player, day):
        kind = self.dice.choice(("restore", "unrestore", "import", "exclude", "exclude", "include"))
        if kind == "import":
            async for _ in importing.store(
                self.server.postgres,
                self.server.services.days,
                [PastDay(player, day, 50_000, "line 1")],
                lambda *_: None,
            ):
                pass
            return
        async with self.server.postgres.transaction() as connection:
            if kind == "restore":
                await corrections.restore(connection, player, day, self.server.services.days)
            elif kind == "unrestore":
                await corrections.unrestore(connection, player, day, self.server.clock.now())
            else:
                await corrections.set_excluded(connection, [(player, day)], excluded=kind == "exclude")

    async def _join(self):
        self.players.append(f"{self.dice.getrandbits(96):024x}")
        sql = "INSERT INTO players (id, name, host_subject, created_at) VALUES ($1::text, 'P', $1::text, now())"
        await self.server.postgres.execute(sql, self.players[-1])


async def counted_from_all_rows(postgres):
    counted, won = Counter(), set()
    counted.update((day, "players") for (day,) in await postgres.fetch("SELECT day FROM starts"))
    for player, day, ms, route, excluded in await postgres.fetch(
        "SELECT player, day, elapsed_ms, route, excluded FROM completions"
    ):
        counted.update({(day, "completions"): ms is not None, (day, "excluded"): excluded})
        counted[day, "restored"] += route == "restore"
        if ms is not None:
            won.add((player, day))
    for player, first in dict(sorted(won, reverse=True)).items():
        counted[first, "newcomers"] += 1
        for nth in (2, 7, 30):
            counted[first, f"returned_{nth}"] += (player, first + timedelta(days=nth - 1)) in won
    sql = """
    SELECT day, array_agg(name) FROM analytics_events
    WHERE name <> $1 OR properties -> 'is_played_today' = 'false' GROUP BY player, day
    """
    for day, names in await postgres.fetch(sql, TILE_TAPPED):
        for figure, needs in {
            "tapped": {TILE_TAPPED},
            "started": {TILE_TAPPED, STARTED},
            "completed": {TILE_TAPPED, STARTED, COMPLETED},
            "provisional": {GRANTED},
            "confirmed": {GRANTED, COMPLETED},
        }.items():
            counted[day, figure] += needs <= set(names)
    return counted


async def rolled_up(server):
    await server.run_job("figures")
    totals = await daily_figures(server.postgres, *ALL_TIME)
    return Counter({(day, figure): total for (day, figure), total in totals.items() if figure in FIGURES})


async def test_figures_equal_a_count_of_all_rows_through_a_random_history_and_outlive_the_purge(server, monkeypatch):
    monkeypatch.setattr(roll_up, "_BATCH", 7)
    history, seen, postgres = History(server, 1), set(), server.postgres
    await history.begin()

    async def keep_rolling_up(playing):
        while not playing.done():
            await roll_up.roll_up(postgres, server.clock)

    for _ in range(6):
        playing = asyncio.create_task(history.go_on(100))
        await asyncio.gather(playing, keep_rolling_up(playing), keep_rolling_up(playing))
        totals = await rolled_up(server)
        assert totals == await counted_from_all_rows(postgres)
        seen |= {figure for _, figure in +totals}
    assert seen == FIGURES
    for day in history.days:
        times = await postgres.fetch("SELECT elapsed_ms / 1000 FROM completions WHERE day = $1 AND ranked", day)
        assert await ranked_times(postgres, day) == Counter(seconds for (seconds,) in times)

    for days, sources_left in ((46, {"play", "cohort"}), (15, {"cohort"}), (41, set())):
        server.clock.advance(days=days)
        for job in ("figures", "purge"):  # Old entries are left alone before the purge too.
            await server.run_job(job)
            await postgres.execute("INSERT INTO changed_days (player, day) SELECT player, day FROM completions")
            assert await rolled_up(server) == totals
        assert {source for (source,) in await postgres.fetch("SELECT source FROM figure_entries")} == sources_left


async def test_the_oldest_cohort_that_ops_shows_still_follows_an_erasure(server, desk):
    player = await server.player()
    await player.win()
    await server.run_job("figures")
    server.clock.advance(days=12 * 7 - 1)
    await server.run_job("purge")
    assert [week["players"] for week in (await desk.get("cohorts"))["weeks"]] == [1]
    await server.services.personal_data.erase(player.id)
    await server.run_job("figures")
    assert (await desk.get("cohorts"))["weeks"] == []


async def test_an_erasure_under_way_holds_up_no_other_players_figures_and_then_leaves_them(server):
    leaving, staying, today = await server.player(), await server.player(), server.clock.today()
    await leaving.attempt()
    assert (await rolled_up(server))[today, "players"] == 1
    for player in (leaving, staying):
        await player.win()
    async with server.postgres.transaction() as erasing:
        await erasing.execute("DELETE FROM players WHERE id = $1", leaving.id)
        assert (await rolled_up(server))[today, "players"] == 2
    assert +await rolled_up(server) == {(today, figure): 1 for figure in ("players", "completions", "newcomers")}


@pytest.mark.parametrize("had_visits", [True, False], ids=["format 2", "format 1"])
async def test_the_migration_keeps_the_figures_that_the_triggers_had_and_agrees_with_the_job(server, had_visits):
    released = [sql for name, sql in migration_files().items() if name < "015"]
    endings = ("_rolled_up_figures.sql", "_holdout.sql")
    rolling_up, holdout = (sql for name, sql in migration_files().items() if name.endswith(endings))
    sums = "SELECT day, figure, sum(total) FROM daily_figures GROUP BY 1, 2 HAVING sum(total) <> 0 ORDER BY 1, 2"
    async with server.postgres.transaction(60) as connection:
        await connection.execute("CREATE SCHEMA released; SET LOCAL search_path = released")
        for sql in (*released, _PLAYERS_OF_FORMAT_2):
            await connection.execute(sql)
        before = await connection.fetch(sums)
        assert {figure for _, figure, _ in before} == FIGURES
        if not had_visits:  # Migration 010 leaves the table empty for a database of format 1.
            await connection.execute("DELETE FROM analytics_visits WHERE day > '2027-04-10'")
        await connection.execute(rolling_up)
        assert await connection.fetch(sums) == before
        await connection.execute(holdout)
        await connection.execute("INSERT INTO changed_days (player, day) SELECT player, day FROM analytics_wins")
        await roll_up._recount_changed(connection, today=date(2027, 5, 26))
        assert not await connection.fetch("SELECT FROM changed_days")
        after = await connection.fetch(sums)
        assert [row for row in after if row["figure"] in FIGURES] == before
        assert {"week_4", "lost_2"} <= {row["figure"] for row in after}
        await connection.execute("DROP SCHEMA released CASCADE")
