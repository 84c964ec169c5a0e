"""The one function that records a win, held to a plain count of the completions."""

import asyncio
import random
from contextlib import suppress
from datetime import timedelta

import asyncpg
import pytest

from critical_path.server.errors import SignInNeededError
from critical_path.server.results import corrections, rules
from critical_path.server.results.recording import Win
from tests.support.wins import played, record, record_in

_COUNTS = "SELECT (SELECT count(*) FROM completions), (SELECT count(*) FROM totals), (SELECT count(*) FROM feed)"


async def test_racing_late_repeated_restored_and_imported_wins_keep_the_totals_and_the_feed_right(server):
    luck, today = random.Random(3), server.clock.today()
    players = [(await server.player()).id for _ in range(3)]

    def some_day():
        return today - timedelta(days=luck.randrange(14))

    async def unrestore(player, day):
        async with server.postgres.transaction() as connection:
            await corrections.unrestore(connection, player, day, server.clock.now())

    def some_change():
        player, day, ms = luck.choice(players), some_day(), luck.randrange(20_000, 400_000)
        match luck.randrange(8):
            case 0:
                return record(server, *(Win(who, some_day(), 5, "import", imported_ms=ms) for who in players * 2))
            case 1 | 2 | 3:
                return record(server, Win(player, day, 5, "restore"))
            case 4 | 5 | 6:
                return unrestore(player, day)
        return record(server, played(player, day, ms))

    await asyncio.gather(*(some_change() for _ in range(120)))
    rows = await server.postgres.fetch("SELECT *, coalesce(elapsed_ms, imported_ms) AS ms FROM completions")
    assert {row["route"] for row in rows} == {"import", "restore", "receipt"}
    for player in players:
        times = {row["day"]: row["ms"] for row in rows if row["player"] == player}
        history = await server.services.completions.history(player)
        assert history.total_xp() == sum(rules.xp(ms)["total"] for ms in times.values())
        assert history.runs == rules.runs(times)
    events = await server.postgres.fetch("SELECT player, day, type FROM feed ORDER BY number")
    assert "completion.removed" in {kind for *_, kind in events}
    latest = {(player, day): kind for player, day, kind in events}
    told = {key for key, kind in latest.items() if kind == "completion.recorded"}
    assert told == {(row["player"], row["day"]) for row in rows if row["route"] != "import"}


async def test_a_win_whose_event_cannot_be_written_leaves_nothing(server, player):
    await server.postgres.execute("ALTER TABLE feed ADD CHECK (false)")
    with pytest.raises(asyncpg.CheckViolationError):
        await record(server, played(player.id, server.clock.today()))
    assert tuple(await server.postgres.fetchrow(_COUNTS)) == (0, 0, 0)


async def test_wins_that_race_an_erasure_leave_only_the_news_of_it(server):
    async def win(player, days_ago):
        with suppress(SignInNeededError):
            await record(server, played(player.id, server.clock.today() - timedelta(days=days_ago)))

    player = await server.player()
    await win(player, 99)
    await asyncio.gather(server.services.personal_data.erase(player.id), *(win(player, ago) for ago in range(30)))
    assert tuple(await server.postgres.fetchrow(_COUNTS)) == (0, 0, 1)
    assert await server.postgres.fetchval("SELECT type FROM feed") == "player.erased"


async def test_one_players_win_does_not_wait_for_anothers(server, player):
    other = await server.player()
    async with server.postgres.transaction() as slow:
        await record_in(slow, server.clock, played(player.id, server.clock.today()))
        assert (await other.win())["streak"] == 1
