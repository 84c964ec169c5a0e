"""The game goes by Postgres's clock, however wrong a node's own may be."""

import asyncio
import time
from datetime import UTC, datetime, timedelta

import pytest

from critical_path.server.app import build_jobs
from critical_path.server.clock import DatabaseClock
from critical_path.server.errors import StoreDownError
from tests.accounts.visitor import Visitor
from tests.analytics.stand_in import granted, send
from tests.support.player import refusal, winning_events
from tests.support.proxy import proxy_to
from tests.support.server import OPS_TOKEN, running_server

_right_time = time.time
_KEPT = """
SELECT (SELECT count(*) FROM sessions), (SELECT count(*) FROM raw_logs), (SELECT count(*) FROM feed),
       (SELECT count(*) FROM analytics_events), (SELECT due_at FROM reminders)
"""


@pytest.fixture
async def put_machine_ahead(monkeypatch):
    """Moves this process's own clock. These tests run on the real date, so they first wait out a near midnight."""
    if (to_midnight_s := -_right_time() % 86_400) < 30:
        await asyncio.sleep(to_midnight_s)
    return lambda days: monkeypatch.setattr(time, "time", lambda: _right_time() + days * 86_400)


async def run_every_job(server):
    for job in build_jobs(server.services):
        await job.run()


@pytest.mark.parametrize("days", [400, -14])
async def test_a_node_whose_clock_jumps_opens_no_board_early_deletes_nothing_and_ends_no_session(
    store_env, logged_errors, put_machine_ahead, days
):
    async with running_server(store_env) as server:
        ada, bea, local = await server.player(), await server.player(), Visitor(server)
        await local.register()
        today, view = datetime.now(UTC).date(), await bea.attempt()
        await ada.win()
        await send(ada, granted(server))
        later = f"{datetime.now(UTC) + timedelta(hours=6):%H:%M}"
        await bea.http.put("/api/reminder", json={"enabled": True, "time_zone": "UTC", "time": later})
        await run_every_job(server)
        kept = await server.postgres.fetchrow(_KEPT)
        assert all(kept)

        put_machine_ahead(days)
        await run_every_job(server)
        assert await server.postgres.fetchrow(_KEPT) == kept
        assert await server.postgres.fetchval("SELECT max(day) FROM boards") == today + timedelta(days=7)
        me = await ada.me()
        assert (me["day"], me["streak"]) == (str(today), 1)
        for ahead in (1, days):
            asked = await bea.http.post("/api/attempts", json={"day": str(today + timedelta(days=ahead))})
            assert refusal(asked) == (409, "day_over")
        assert (await bea.receipt(view, winning_events(view))).json()["day"] == str(today)
        assert (await send(bea, granted(server)))["rejected"] == []
        assert (await Visitor(server).login()).status_code == 200
        assert (await (await (await server.player()).playing()).solve())["day"] == str(today)

        metrics = await server.http.get("/metrics", headers={"authorization": f"Bearer {OPS_TOKEN}"})
        shown = metrics.text.split("\ncritical_path_clock_difference_seconds ")[1].split()[0]
        assert float(shown) == pytest.approx(days * 86_400, abs=5)


async def test_a_node_that_starts_during_an_outage_waits_for_the_time_and_keeps_it_through_the_next(
    store_env, logged_errors, put_machine_ahead
):
    put_machine_ahead(14)
    async with proxy_to(store_env["DATABASE_URL"]) as link:
        link.refuse()
        async with running_server(store_env | {"DATABASE_URL": link.url}) as server:
            with pytest.raises(StoreDownError):
                server.clock.now()
            assert (await server.http.get("/play")).status_code == 200
            link.heal()
            while (await server.http.get("/readyz")).json()["postgres"] != "up":
                await asyncio.sleep(0.05)
            assert server.clock.time() == pytest.approx(_right_time(), abs=5)
            link.refuse()
            with pytest.raises(StoreDownError):
                await server.run_job("clock")
            assert server.clock.time() == pytest.approx(_right_time(), abs=5)


async def test_a_slow_answer_leaves_the_clock_alone_and_a_change_of_postgress_moves_it(monkeypatch):
    elapsed_s = 0
    monkeypatch.setattr("critical_path.server.clock.time.monotonic", lambda: elapsed_s)

    async def ask_postgres():
        nonlocal elapsed_s
        reading = datetime.fromtimestamp(postgres_began + elapsed_s, UTC)
        elapsed_s += answer_takes_s
        return reading

    clock = DatabaseClock(ask_postgres)
    for postgres_began, answer_takes_s in ((1000, 0), (1000, 3), (5000, 0), (2000, 0)):  # noqa: B007
        await clock.sync()
        assert clock.time() == postgres_began + elapsed_s


@pytest.mark.parametrize("now", ["2027-05-10 12:00", "2027-05-10 23:59:59"])
async def test_tomorrow_is_refused_with_the_reason(server, player, now):
    server.clock.set(now)
    response = await player.http.post("/api/attempts", json={"day": "2027-05-11"})
    assert refusal(response) == (409, "day_over")
    assert "has not begun" in response.json()["error"]["message"]
