"""A released node is left running by mistake, while today's code migrates its database."""

import asyncio
import signal
from datetime import timedelta

import asyncpg
import pytest

from tests.released.caller import HOST_KEY, OPS_TOKEN, SETTINGS, Caller, receipt_for, winning_turns
from tests.support.process import wait_for

_WHAT_A_WIN_CHANGES = """
SELECT ARRAY(SELECT (player, day, route, excluded)::text FROM completions ORDER BY 1),
       ARRAY(SELECT totals::text FROM totals ORDER BY 1), ARRAY(SELECT id FROM feed ORDER BY 1),
       ARRAY(SELECT id FROM players ORDER BY 1)
"""
# Three weeks of twelve players, whose events have every kind of comparison. Format 2's triggers write them.
_HISTORY = """
INSERT INTO players (id, host_subject, name, created_at) SELECT n, n, n, now() FROM generate_series(1, 12) AS n;
DO $$ BEGIN FOR back IN REVERSE 21..1 LOOP FOR n IN 1..CASE WHEN back > 1 THEN 1 ELSE 12 END LOOP
    INSERT INTO completions (player, day, size, route, completed_at, elapsed_ms, moves, hints, reworks, stars)
    VALUES (n, DATE '{day}' - back, 5 + back % 2, 'receipt', DATE '{day}' - back + TIME '12:00',
            CASE WHEN n = 12 THEN 900 ELSE 20000 + (back * 7919 + n * 104729) % 30 * 11333 END, 20, 1, 2, 1);
END LOOP; END LOOP; END $$
"""


@pytest.fixture
async def database(store_env):
    """An empty one, which the released node migrates."""
    connection = await asyncpg.connect(store_env["DATABASE_URL"])
    await connection.execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
    yield connection
    await connection.close()


def _restore(caller, player, days_ago):
    asked = {"kind": "restore", "player": player, "day": str(caller.day - timedelta(days=days_ago)), "reason": "Lost"}
    return caller.send("POST /api/ops/actions", OPS_TOKEN, asked)


async def test_it_fails_loudly_and_changes_nothing_and_its_wins_and_feed_carry_on(
    stored_format, today, noon, store_env, database
):
    number, released = stored_format
    settings = SETTINGS | {name: store_env[name] for name in ("DATABASE_URL", "REDIS_URL", "CRITICAL_PATH_SECRET")}
    released = released.at(noon)
    with released.serve(**settings) as node:
        old = Caller(node.url, released, settings)
        regular, by_socket, by_receipt = (old.hand_off(sub) for sub in ("regular", "by socket", "by receipt"))
        old.win(regular)
        player = old.ok("GET /api/me", regular)["player"]["id"]
        restored, undone = (_restore(old, player, days_ago).json()["id"] for days_ago in (1, 2))
        old.ok(f"POST /api/ops/actions/{undone}/undo", OPS_TOKEN, {"reason": "A slip"})
        receipt = receipt_for(old.attempt(by_receipt))
        if number == 2:
            await database.execute(_HISTORY.format(day=old.day))
            old.ok("DELETE /api/me", old.hand_off("erased"))
            released_feed = old.ok("GET /api/host/events", HOST_KEY)

        with old.playing(by_socket) as socket:
            *turns, last = winning_turns(socket.board)
            for turn in turns:
                socket.ask(turn)
            migrated = await asyncio.to_thread(today.run, "migrate", **settings)
            assert "Applying 015_wins.sql (" in migrated.stderr, migrated.stderr
            before = await database.fetchrow(_WHAT_A_WIN_CHANGES)
            assert socket.ask(last)[0] == "net"
            assert socket.receive()[0] != "solved"
        refused = [
            old.send("POST /api/receipts", by_receipt, receipt),
            _restore(old, player, 3),
            old.send(f"POST /api/ops/actions/{restored}/undo", OPS_TOKEN, {"reason": "A slip"}),
            old.send("DELETE /api/me", regular),
        ]
        assert [response.status_code for response in refused] == [500] * 4
        assert '"level": "error"' in node.output
        assert await database.fetchrow(_WHAT_A_WIN_CHANGES) == before
        node.send(signal.SIGTERM)
        node.wait()

    today = today.at(noon + timedelta(minutes=5))
    with today.serve(**settings) as node:
        new = Caller(node.url, today, settings)
        wait_for(lambda: new.ok("GET /api/host/players/by%20socket", HOST_KEY)["today"], "the sweep")
        assert new.ok("POST /api/receipts", by_receipt, receipt)["duplicate"] is False
        me = new.ok("GET /api/me", regular)
        assert (me["streak"], me["xp"]) == (2, 150)
        events = new.ok("GET /api/host/events", HOST_KEY)["events"]
        assert [event["data"]["sub"] for event in events[-2:]] == ["by socket", "by receipt"]
        if number == 2:
            results = [event["data"].get("result") or {} for event in released_feed["events"]]
            assert {(each.get("comparison") or {}).get("kind") for each in results} == {None, "first", "pace", "ranked"}
            assert events[:-2] == released_feed["events"]
            assert new.ok(f"GET /api/host/events?after={released_feed['next']}", HOST_KEY)["events"] == events[-2:]
