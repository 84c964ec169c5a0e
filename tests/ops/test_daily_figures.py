"""The figures and the players' totals that triggers keep, held to a plain count of the rows."""

import asyncio
import random
from collections import Counter
from datetime import date, timedelta
from uuid import uuid4

import pytest

from critical_path.engine import Attempt, witness
from critical_path.server.analytics.events import Event, keep
from critical_path.server.analytics.schema import GRANTED, STARTED, TILE_TAPPED
from critical_path.server.ops import daily_figures as kept_figures
from critical_path.server.ops.daily_figures import counted_plainly, daily_figures, fill_in
from critical_path.server.play.starts import record_start
from critical_path.server.results import corrections, rules
from critical_path.server.results.figures import ranked_times
from tests.ops.crowd import paced

ALL_TIME = (date(2027, 1, 1), date(2028, 1, 1))
FIGURES = {"players", "completions", "restored", "excluded", "provisional", "confirmed", "tapped", "started"}
FIGURES |= {"completed", "newcomers", "returned_2", "returned_7", "returned_30"}
_IMPORT = """
INSERT INTO completions (player, day, size, route, completed_at, imported_ms) VALUES ($1, $2, 5, 'import', now(), 50000)
ON CONFLICT DO NOTHING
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
        await record_start(self.server.postgres, self.server.clock, player, day)

    async def win(self, player, day):
        await self.server.services.completions.record(player, day, self.dice.choice(self.attempts), "receipt")

    async def report(self, player, day):
        name = self.dice.choice((TILE_TAPPED, STARTED, GRANTED))
        properties = {"is_played_today": self.dice.random() < 0.2, "verdict_ms": 30}
        event = Event(uuid4(), player, day, name, self.server.clock.now(), properties)
        await keep(self.server.postgres, self.server.clock, [event])

    async def correct(self, player, day):
        kind = self.dice.choice(("restore", "unrestore", "import", "exclude", "exclude", "include"))
        async with self.server.postgres.transaction() as connection:
            if kind == "restore":
                await corrections.restore(connection, player, day, self.server.clock.now())
            elif kind == "unrestore":
                await corrections.unrestore(connection, player, day)
            elif kind == "import":
                await connection.execute(_IMPORT, player, day)
            else:
                await corrections.set_excluded(connection, player, day, kind == "exclude")

    async def _join(self):
        self.players.append(f"{self.dice.getrandbits(96):024x}")
        sql = "INSERT INTO players (id, name, created_at) VALUES ($1, 'P', now())"
        await self.server.postgres.execute(sql, self.players[-1])


async def assert_equal_to_the_plain_count(history):
    postgres = history.server.postgres
    assert not await postgres.fetch("SELECT FROM figures_backfill")
    kept = await daily_figures(postgres, *ALL_TIME)
    assert kept == await counted_plainly(postgres, *ALL_TIME)
    for day in history.days:
        times = await postgres.fetch("SELECT elapsed_ms / 1000 FROM completions WHERE day = $1 AND ranked", day)
        assert await ranked_times(postgres, day) == Counter(seconds for (seconds,) in times)
    for player in history.players:
        sql = "SELECT day, coalesce(elapsed_ms, imported_ms) FROM completions WHERE player = $1"
        won = dict(await postgres.fetch(sql, player))
        read = await history.server.services.completions.history(player)
        assert (read.total_xp(), read.runs) == (sum(rules.xp(ms)["total"] for ms in won.values()), rules.runs(won))
    return {figure for _, figure in +kept}


async def as_released(postgres):
    """What the migration leaves of a database that had players."""
    await postgres.execute("TRUNCATE daily_figures, first_days, analytics_visits, totals")
    await postgres.execute("INSERT INTO figures_backfill VALUES ('', '3000-01-01')")


@pytest.mark.parametrize("seed", [1, 2])
async def test_kept_figures_equal_the_plain_count_through_a_random_history_and_the_purge(server, seed):
    history, seen = History(server, seed), set()
    await history.begin()
    for _ in range(6):
        await history.go_on(100)
        seen |= await assert_equal_to_the_plain_count(history)
    assert seen == FIGURES
    server.clock.advance(days=20)
    await server.run_job("purge")
    await assert_equal_to_the_plain_count(history)


async def test_released_data_is_filled_in_by_two_processes_while_play_goes_on(server, desk, monkeypatch):
    monkeypatch.setattr(kept_figures, "_PLAYERS_AT_ONCE", 2)
    history = History(server, 3)
    await history.begin()
    await history.go_on(300)
    before = await desk.get("figures")
    await as_released(server.postgres)
    assert await desk.get("figures") == before
    await history.go_on(100)
    await asyncio.gather(fill_in(server.postgres), server.run_job("figures"), history.go_on(100))
    await assert_equal_to_the_plain_count(history)


async def test_a_win_does_not_wait_for_another_players_open_transaction(server):
    first, second = await server.player(), await server.player()
    win = "INSERT INTO completions VALUES ($1, $2, 5, 'socket', now(), 9000)"
    today = server.clock.today()
    async with server.postgres.transaction() as holding:
        await holding.execute(win, first.id, today)
        async with server.postgres.transaction() as other:
            await other.execute("SET LOCAL lock_timeout = 1")
            await other.execute(win, second.id, today)
    totals = await daily_figures(server.postgres, today, today)
    assert (totals[today, "completions"], totals[today, "newcomers"]) == (2, 2)
