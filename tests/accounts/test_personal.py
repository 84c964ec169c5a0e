"""Export and erasure, held to the schema itself, so that a new table cannot be forgotten."""

import asyncio
import uuid

import pytest

from critical_path.server.holdout.arms import enrol_sql
from tests.accounts.visitor import Visitor, all_of_postgres, player_of
from tests.ops.desk import Desk
from tests.reminders.push_service import subscription_to
from tests.support.player import refusal, winning_events
from tests.support.server import OPS_TOKEN, eventually

# Where the export keeps a table that does not go by its own name there.
EXPORTED_AS = {
    "chosen_themes": "theme",
    "reminders": "reminder",
    "holdout_users": "holdout",
    "analytics_wins": "analytics_events",  # It is derived from them.
    "feed": "completions",  # Likewise.
    "totals": "completions",
    "raw_logs": "completions",
}
ONLY_FOR_COUNTING = {"changed_days", "figure_entries"}  # They hold nothing that the other tables do not.
_NAMING_A_PLAYER = """
SELECT table_name::text FROM information_schema.columns WHERE table_schema = 'public' AND column_name LIKE '%player%'
UNION SELECT conrelid::regclass::text FROM pg_constraint WHERE confrelid = 'players'::regclass
"""


@pytest.fixture
async def server(start_server):
    return await start_server(CRITICAL_PATH_PRACTICE="on")


async def do_everything(server, player):
    """Leaves a row in every table that names a player, and games in Redis."""
    await Desk(server).offer(50)
    enrolment = server.services.holdout.enrolment("any sub", None)
    await server.postgres.execute(f"WITH {enrol_sql('SELECT $1::text AS id', 2)} SELECT", player.id, *enrolment)
    await Desk(server).offer(100)
    await player.win()
    await server.run_job("figures")
    server.clock.advance(days=1)
    first, second, *_ = [puzzle["id"] for puzzle in (await player.get("/api/practice"))["tracks"][0]["puzzles"]]
    await player.win(puzzle=first)
    for what in ({}, {"puzzle": second}):
        socket = await player.playing(**what)
        await socket.play(winning_events(socket.board)[:1])
    tap = {"name": "critical_path_tile_tapped", "properties": {"is_played_today": False}}
    restore = {"kind": "restore", "player": player.id, "day": "2027-05-01", "reason": "Lost in an outage."}
    for method, path, body in (
        ("PUT", f"/api/practice/{first}/rating", {"rating": 3}),
        ("PUT", "/api/me/theme", {"theme": "default"}),
        ("PUT", "/api/reminder", {"enabled": True, "time_zone": "Europe/Paris"}),
        ("POST", "/api/reminder/devices", subscription_to(f"https://fcm.googleapis.com/{uuid.uuid4()}")),
        ("POST", "/api/events", {"events": [tap | {"id": str(uuid.uuid4()), "at": int(server.clock.time() * 1000)}]}),
        ("POST", "/api/ops/actions", restore),
    ):
        headers = {"authorization": f"Bearer {OPS_TOKEN}"} if "/ops/" in path else {}
        response = await player.http.request(method, path, json=body, headers=headers)
        assert response.status_code == 200, response.text
    await server.run_job("announce")
    return socket


async def rows_of(server, player):
    tables = [table for (table,) in await server.postgres.fetch(_NAMING_A_PLAYER)]
    return {t: await server.postgres.fetchval(f"SELECT count(*) FROM {t} WHERE player = $1", player.id) for t in tables}


async def test_the_export_covers_every_table_that_names_a_player(server, ada):
    player, other = player_of(server, ada.registered), await server.player()
    await do_everything(server, other)
    await do_everything(server, player)
    response = await player.http.get("/api/me/export")
    export = response.json()
    for table, count in (await rows_of(server, player)).items():
        if table == "holdout_users":  # Only a host's user has a row, and tests/holdout checks its export.
            continue
        assert count, f"do_everything leaves nothing in {table}"
        if table in ONLY_FOR_COUNTING:
            continue
        part = export[EXPORTED_AS.get(table, table)]
        assert len(part) >= count if isinstance(part, list) else part, table
    assert (export["player"]["id"], export["player"]["name"]) == (player.id, "ada")
    assert [len(attempt["events"]) for attempt in export["live_attempts"]] == [1, 1]
    assert "attachment" in response.headers["content-disposition"]
    assert not [secret for secret in (other.id, "argon2", player.token) if secret in response.text]


async def test_erasure_empties_both_stores_of_one_player_and_frees_the_name(server, start_server, ada):
    player, other = player_of(server, ada.registered), await server.player()
    await do_everything(server, other)
    near = await do_everything(server, player)
    far = await player.on(await start_server()).socket()
    others_rows = await rows_of(server, other)
    assert await server.redis.call("KEYS", f"*{player.id}*")

    assert (await ada.http.delete("/api/me")).status_code == 200
    assert (await near.close_code(), await far.close_code()) == (4401, 4401)
    assert not any((await rows_of(server, player)).values())
    assert player.id not in await all_of_postgres(server)
    assert await server.redis.call("KEYS", f"*{player.id}*") == []
    assert not ada.http.cookies
    assert await rows_of(server, other) == others_rows
    assert await server.redis.call("KEYS", f"*{other.id}*")
    assert refusal(await player.http.get("/api/me/export")) == (401, "sign_in_needed")
    assert (await Visitor(server).login()).status_code == 401
    assert (await player_of(server, await Visitor(server).register()).me())["xp"] == 0


async def test_erasure_takes_a_time_out_of_the_days_ranking(server):
    players = [await server.player() for _ in range(11)]
    for place, player in enumerate(players):
        await player.win(30_000 + place * 1000)
    assert (await players[5].me())["today"]["comparison"] == {"kind": "ranked", "percentile": 50}
    await players[10].http.delete("/api/me")
    assert (await players[5].me())["today"]["comparison"] == {"kind": "ranked", "percentile": 44}
    await players[0].http.delete("/api/me")
    assert (await players[5].me())["today"]["comparison"] == {"kind": "first"}


async def test_a_hosts_user_starts_afresh_after_erasure_and_an_old_receipt_is_not_theirs(server):
    before = await server.player(sub="user-1")
    view = await before.attempt()
    await before.http.delete("/api/me")
    after = await server.player(sub="user-1")
    assert after.id != before.id
    assert refusal(await after.receipt(view, winning_events(view))) == (403, "bad_attempt")


async def test_erasure_leaves_today_played_keeps_no_name_and_tomorrow_starts_afresh(server):
    before = await server.player(sub="user-42")
    await before.win_days(3)
    for _ in range(2):
        assert (await before.http.delete("/api/me")).status_code == 200
        before = await server.player(sub="user-42")
        me = await before.me()
        assert (me["state"], me["xp"], me["streak"], me["today"]["elapsed_ms"]) == ("done", 0, 0, None)
        assert refusal(await before.http.post("/api/attempts", json={"day": me["day"]})) == (409, "already_played")
    assert not await server.postgres.fetchval("SELECT count(*) FROM feed WHERE type = 'completion.recorded'")
    assert not await server.postgres.fetchval("SELECT sum(at_least[1]) FROM rank_counts WHERE shift = 12")
    server.clock.advance(days=1)
    result = await before.win()
    assert (result["streak"], (await before.me())["xp"]) == (1, result["xp"]["total"])

    await before.http.delete("/api/me")
    server.clock.advance(days=46)
    await server.run_job("announce")
    server.clock.advance(days=46)
    for job in ("purge_feed", "purge_accounts"):
        await server.run_job(job)
    assert "user-42" not in await all_of_postgres(server)
    assert [row[0] for row in await server.postgres.fetch("SELECT played_days FROM erased_subs")] == [None]
    assert (await (await server.player(sub="user-42")).me())["state"] == "ready"


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
async def test_under_local_days_erasure_leaves_the_players_own_today_played(start_server, zone):
    server = await start_server(CRITICAL_PATH_DAY="local")
    server.clock.set("2027-05-11 10:30")  # It is the 12th in one zone, and the 10th in the other.
    before = await server.player(sub="ada", zoneinfo=zone)
    day = (await before.me())["day"]
    await before.win(day=day)
    await before.http.delete("/api/me")
    await server.run_job("purge_accounts")
    me = await (await server.player(sub="ada", zoneinfo=zone)).me()
    assert (me["day"], me["state"], me["streak"]) == (day, "done", 0)


async def test_without_redis_erasure_says_so_and_can_be_asked_again(start_server, redis_link):
    server = await start_server(REDIS_URL=redis_link.url)
    player = await server.player()
    await player.win()
    redis_link.refuse()
    assert refusal(await player.http.delete("/api/me")) == (503, "store_down")
    assert len((await player.get("/api/me/export"))["completions"]) == 1
    redis_link.heal()
    assert (await player.http.delete("/api/me")).status_code == 200
    assert await server.redis.call("KEYS", f"*{player.id}*") == []


async def test_an_erasure_waits_for_a_reminder_that_is_being_handed_over(server):
    player = await server.player()
    await player.http.put("/api/reminder", json={"enabled": True, "time_zone": "Europe/Paris"})
    await player.http.post("/api/reminder/devices", json=subscription_to("https://fcm.googleapis.com/a"))
    async with server.postgres.transaction(30) as scheduler:
        await scheduler.execute("SELECT FROM reminders FOR UPDATE")
        erasure = asyncio.create_task(player.http.delete("/api/me"))
        waiting = "SELECT true FROM pg_locks WHERE NOT granted AND pg_backend_pid() = ANY(pg_blocking_pids(pid))"
        await eventually(lambda: scheduler.fetchval(waiting))
        # The scheduler takes the devices next. If the erasure held them, the two would deadlock.
        assert len(await scheduler.fetch("SELECT FROM push_devices FOR UPDATE NOWAIT")) == 1
    assert (await erasure).status_code == 200
