import asyncio
import hashlib

from critical_path.engine import witness
from critical_path.server.ops import purge
from critical_path.server.results import raw_logs
from tests.analytics.stand_in import granted, kept, send
from tests.ops.crowd import paced
from tests.ops.desk import TEAM, Desk
from tests.support.player import board_of, refusal

MONDAY = "2027-05-10"


async def play(server, ms, *, away_s=0, events=paced):
    """A new player wins in `ms` by their clock, while the server's runs for `away_s` longer."""
    player = await server.player()
    view = await player.attempt()
    server.clock.advance(milliseconds=ms, seconds=away_s)
    assert (await player.receipt(view, events(witness(board_of(view)), ms))).is_success
    return player


def all_at_the_end(turns, ms):
    return [("turn", seq, ms, tile, quarters) for _, seq, _, tile, quarters in turns]


async def reasons(desk):
    return {each["player"]: list(each["reasons"]) for each in (await desk.get(f"audit/{MONDAY}"))["suspects"]}


async def everything(server):
    tables = await server.postgres.fetch("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
    return {name: set(await server.postgres.fetch(f"SELECT t::text FROM {name} t")) for (name,) in tables}


async def test_the_audit_names_each_kind_of_cheat_spares_honest_players_and_changes_nothing(server, desk, monkeypatch):
    monkeypatch.setattr(raw_logs, "_BATCH", 2)
    monkeypatch.setattr(raw_logs, "_LISTED", 3)
    for seconds in (9, 50, 60, 70, 80, 90):
        await play(server, seconds * 1000)
    await play(server, 95_000, away_s=3600)  # A long pause, and an ordinary time.
    await desk.correct("restore", await server.player(), MONDAY)
    expected = {
        (await play(server, 2_000)).id: ["impossible_pace"],
        (await play(server, 45_000, events=all_at_the_end)).id: ["impossible_pace"],
        (await play(server, 12_000, away_s=600)).id: ["clock_gap"],
        (await play(server, 65_000)).id: ["identical_log"],
        (await play(server, 65_000)).id: ["identical_log"],
    }
    before = await everything(server)
    assert await reasons(desk) == expected
    audit = await desk.get(f"audit/{MONDAY}")
    assert (audit["completions"], audit["replayed"], audit["suspect_share"]) == (12, 12, 5 / 12)
    assert audit["suspects"][1]["reasons"] == {
        "clock_gap": "The clock says 12 s, and the server saw 10 min between start and win."
    }
    assert await everything(server) == before


async def test_padded_times_are_named_excluded_in_one_step_and_put_back_in_one(start_server):
    server = await start_server(**TEAM)
    admin, support = Desk(server, "a-token"), Desk(server, "s-token")
    honest = [await play(server, 60_000 + 1000 * n) for n in range(10)]
    padded = [await play(server, 93_000_000 + n, away_s=-92_999) for n in range(6)]
    assert await reasons(admin) == {player.id: ["longer_than_seen"] for player in padded}

    async def excluded():
        return [each["excluded"] for each in (await admin.get(f"audit/{MONDAY}"))["suspects"]]

    async def slowest_percentile():
        return (await honest[-1].me())["today"]["comparison"]["percentile"]

    assert await slowest_percentile() == 40
    await admin.correct("exclude", padded[0], MONDAY)
    asking = {"days": ["2027-05-09", MONDAY], "reason": "Padded times.", "key": "once"}
    assert refusal(await support.http.post("/api/ops/exclude-suspects", json=asking))[0] == 403
    done, again = await asyncio.gather(*(admin.http.post("/api/ops/exclude-suspects", json=asking) for _ in range(2)))
    assert (done.json()["parts"], done.json()) == (5, again.json())
    assert (await excluded(), await slowest_percentile()) == ([True] * 6, 1)
    assert [each["kind"] for each in (await admin.get("state"))["actions"]] == ["exclude_suspects", "exclude"]
    assert [each["reason"] for each in (await padded[1].get("/api/me/export"))["operator_actions"]] == ["Padded times."]
    second = await admin.http.post("/api/ops/exclude-suspects", json=asking | {"key": "twice"})
    assert refusal(second) == (409, "nothing_to_do")

    for kind in ("include", "exclude"):  # An operator looks at this one, and decides for themselves.
        await support.correct(kind, padded[1], MONDAY)
    assert (await padded[5].http.delete("/api/me")).is_success
    assert refusal(await support.undo(done))[0] == 403
    assert (await admin.undo(done)).is_success
    assert await excluded() == [True, True, False, False, False]
    assert refusal(await admin.undo(done)) == (409, "cannot_undo")


async def test_the_time_that_hints_add_is_not_taken_for_padding(server, desk):
    def after_four_hints(turns, ms):
        asked = [event for _ in range(4) for event in (("hint",), ("turn", 0, 2), ("turn", 0, 2))]
        first = [(kind, seq, 0, *rest) for seq, (kind, *rest) in enumerate(asked, 1)]
        return first + [(kind, seq + len(first), *rest) for kind, seq, *rest in paced(turns, ms)]

    player = await play(server, 60_000, events=after_four_hints)
    assert ((await player.me())["today"]["elapsed_ms"], await reasons(desk)) == (120_000, {})


async def test_a_stored_log_or_time_that_was_altered_is_found(server, desk):
    changes = ["elapsed_ms = 30000", "log = substr(log, 9)", "log = substr(log, 2)", r"log = '\x0900000000000000'"]
    for number, change in enumerate(changes):
        player = await play(server, 60_000 + number)
        table = "raw_logs" if change.startswith("log") else "completions"
        await server.postgres.execute(f"UPDATE {table} SET {change} WHERE player = $1", player.id)
    assert list((await reasons(desk)).values()) == [["bad_log"]] * len(changes)


async def test_auditing_a_day_that_nobody_played_makes_no_board(server, desk):
    audit = await desk.get("audit/2027-06-01")
    assert (audit["completions"], audit["suspect_share"]) == (0, None)
    assert await server.postgres.fetchval("SELECT count(*) FROM boards") == 0


async def test_the_purge_takes_logs_and_events_after_45_days_and_leaves_digests_and_streaks(server, desk, monkeypatch):
    monkeypatch.setattr(purge, "_BATCH", 2)
    players = [await play(server, 60_000) for _ in range(3)]
    for player in players:
        await send(player, granted(server))
    digest = hashlib.sha256(await server.postgres.fetchval("SELECT log FROM raw_logs")).hexdigest()
    server.clock.advance(days=1)
    await players[0].win()
    await server.run_job("announce")

    server.clock.advance(days=44)
    assert (await desk.http.post("/api/ops/purge")).json() == {"before": MONDAY, "logs": 0, "events": 0}
    server.clock.advance(days=1)
    await server.run_job("purge")
    await server.run_job("announce")

    assert [name for name, _ in await kept(server)] == ["puzzle_completed"]
    assert await server.postgres.fetchval("SELECT count(*) FROM analytics_wins") == 1
    old, young = (await players[0].get("/api/me/export"))["completions"]
    assert (old["log"], old["digest"], bool(young["log"])) == (None, digest, True)
    assert (await players[0].me())["best_streak"] == 2
    audit = await desk.get(f"audit/{MONDAY}")
    assert (audit["completions"], audit["replayed"], audit["suspect_count"]) == (3, 0, 3)
