"""How Postgres plans the queries that must stay cheap with a big crowd."""

from datetime import timedelta

import pytest

from critical_path.server.analytics import events
from critical_path.server.ops import roll_up
from critical_path.server.results import daily_stats, raw_logs
from loadtest.bench.history import add_players, play_day, vacuum


@pytest.fixture
async def plan_of(server):
    """Four days have been played and analysed, and today has not."""
    await add_players(server.services, 400)
    for back in (4, 3, 2, 1):
        await play_day(server.services, server.clock.today() - timedelta(days=back), 1)
        await server.run_job("figures")
        await server.postgres.execute("ANALYZE")

    async def plan(sql, *args):
        return "\n".join(line for (line,) in await server.postgres.fetch(f"EXPLAIN {sql}", *args))

    return plan


async def test_a_row_of_a_new_day_is_found_by_its_key_and_the_purge_never_scans(server, plan_of):
    today = server.clock.today()
    for table in ("starts", "completions", "raw_logs", "analytics_wins"):
        plan = await plan_of(f"SELECT * FROM {table} WHERE player = '1' AND day = $1", today)
        assert "Index Cond" in plan
        assert "Filter" not in plan, plan  # One index has both the player and the day.
    for sql, *more in ([events._PURGE_EVENTS], [events._PURGE_WINS], [roll_up._PURGE, "play"], [raw_logs._PURGE]):
        # The statistics still promise many old rows, as they do in a purge's last batch.
        plan = await plan_of(sql, today - timedelta(days=2), 10, *more)
        assert "_day_idx" in plan.partition("Limit")[2], plan


async def test_stats_read_only_the_key_of_completions(server, plan_of):
    await vacuum(server.services.settings.database_url)
    plan = await plan_of(daily_stats._STATS, "1", [90_000])
    scans = [line for line in plan.splitlines() if " on completions" in line]
    assert len(scans) == 4
    assert all("Index Only Scan" in line for line in scans), plan
