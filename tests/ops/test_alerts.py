import asyncio
from datetime import timedelta

import pytest

from critical_path.server.analytics import wins
from critical_path.server.ops.alerts import ALERTS
from critical_path.server.play import boards
from tests.analytics.stand_in import event, granted, send
from tests.support.player import winning_events


@pytest.fixture
def server(reporting_server):
    return reporting_server


@pytest.fixture
def alerts(server, sentry):
    async def check(**later):
        """Moves the clock, has two workers race to check, and gives the messages that Sentry has had."""
        server.clock.advance(**later)
        await asyncio.gather(server.run_job("alerts"), server.run_job("alerts"))
        return [event["message"] for event in await sentry.received()]

    return check


async def test_the_sixth_fallback_in_a_day_raises_one_alert_and_a_later_incident_another(
    server, desk, sentry, alerts, monkeypatch
):
    monkeypatch.setattr(boards, "search_board", lambda *_: 1 / 0)
    monkeypatch.setattr(boards, "DAYS_AHEAD", 4)
    await server.run_job("boards")
    assert await alerts() == []
    monkeypatch.setattr(boards, "DAYS_AHEAD", 5)
    await server.run_job("boards")
    assert await alerts() == await alerts(hours=23) == ["The fallback pool was used 6 times in 24 hours."]
    assert (await desk.metrics()).items() >= {"fallback_uses_total": 6, "alert_open fallback_pool": 1}.items()
    await alerts(days=9)
    assert (await desk.get("figures"))["incidents"] == []
    await server.run_job("boards")
    assert len(await alerts()) == 2
    first, second = sentry.events
    assert first["tags"]["alert"] == "fallback_pool"
    assert first["fingerprint"] != second["fingerprint"]


async def test_a_verdict_p95_that_hovers_over_300_ms_is_one_incident(server, alerts):
    async def report(*verdicts):
        for verdict_ms in verdicts:
            player = await server.player()
            await player.attempt()
            await send(player, granted(server, verdict_ms))

    await report(900)
    assert await alerts() == []
    await report(*[300] * 19)
    assert await alerts() == []
    await report(301)
    assert await alerts() == ["The verdict's p95 is 301 ms over the last 21 wins."]
    await report(*[50] * 19)
    await alerts(minutes=5)
    await report(900, 900)
    assert len(await alerts(minutes=5)) == 1


async def test_a_win_that_waits_over_24_hours_raises_one_alert_until_its_day_is_restored(server, desk, player, alerts):
    await player.attempt()
    await send(player, granted(server))
    assert await alerts(hours=24) == []
    assert await alerts(minutes=1) == await alerts(days=3) == ["Wins waiting more than 24 hours to be confirmed: 1."]
    await desk.correct("restore", player, "2027-05-10")
    await alerts(hours=1)
    assert (await desk.get("figures"))["incidents"] == []


async def test_a_device_that_comes_back_after_days_is_given_time_to_send_its_receipt(server, player, alerts):
    view, grant = await player.attempt(), granted(server)
    server.clock.advance(days=3)
    await send(player, grant)
    assert await alerts(minutes=1) == []
    await player.receipt(view, winning_events(view))
    assert await alerts(hours=1) == []


async def test_a_claim_to_have_won_a_board_that_was_never_started_raises_nothing(server, player, alerts):
    await send(player, granted(server))
    assert await alerts(days=2) == []


async def test_claims_on_boards_never_begun_open_no_alert_and_hide_no_lost_win(
    server, desk, player, alerts, monkeypatch
):
    monkeypatch.setattr(wins, "_PAGE", 20)
    monkeypatch.setattr(wins, "_SAMPLE", 20)

    async def claim_45_slow_wins():
        claimed = [str(server.clock.today() - timedelta(days=back)) for back in range(45)]
        claims = [event(server, "win_granted", verdict_ms=5000, online=True, puzzle_date=day) for day in claimed]
        assert (await send(await server.player(), *claims))["accepted"] == 45

    await claim_45_slow_wins()
    server.clock.advance(seconds=1)
    await player.attempt()
    await send(player, granted(server, 33))
    server.clock.advance(seconds=1)
    await claim_45_slow_wins()
    assert await alerts() == []
    assert (await desk.get("figures"))["wins"].items() >= {"wins": 1, "verdict_p95_ms": 33, "waiting": 1}.items()
    assert await alerts(hours=25) == ["Wins waiting more than 24 hours to be confirmed: 1."]


async def test_a_check_that_breaks_does_not_silence_the_others(server, monkeypatch):
    async def troubled(*_):
        return "Trouble."

    monkeypatch.setitem(ALERTS, "fallback_pool", lambda *_: 1 / 0)
    monkeypatch.setitem(ALERTS, "slow_verdict", troubled)
    with pytest.raises(ZeroDivisionError):
        await server.run_job("alerts")
    assert await server.postgres.fetchval("SELECT alert FROM incidents") == "slow_verdict"
