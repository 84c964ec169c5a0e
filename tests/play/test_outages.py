"""What the socket promises while a store is away. tests/faults does the same to real processes."""

import asyncio

import pytest

from tests.support.player import dial, refusal, winning_events
from tests.support.proxy import proxy_to
from tests.support.server import eventually

pytestmark = pytest.mark.slow


@pytest.fixture
async def postgres_link(store_env):
    async with proxy_to(store_env["DATABASE_URL"]) as proxy:
        yield proxy


@pytest.fixture
async def redis_link(store_env):
    async with proxy_to(store_env["REDIS_URL"]) as proxy:
        yield proxy


@pytest.fixture
async def server(postgres_link, redis_link, start_server):
    return await start_server(DATABASE_URL=postgres_link.url, REDIS_URL=redis_link.url)


async def strand_a_win(player, postgres_link):
    socket = await player.playing()
    postgres_link.refuse()
    await socket.play(winning_events(socket.board, 61_000))
    assert await socket.close_code() == 1013
    postgres_link.heal()
    assert await player.server.postgres.fetchval("SELECT count(*) FROM completions") == 0


async def test_a_turn_is_not_answered_before_redis_has_it(player, redis_link):
    socket = await player.playing()
    redis_link.stall(answers=False)
    answer = asyncio.ensure_future(socket.ask("turn", 1, 1, 0, 1))
    await (await socket.connection.ping())  # The server has read the turn, as it came first.
    assert not (await asyncio.wait([answer], timeout=0.2))[0]
    redis_link.heal()
    assert (await answer)[:2] == ["net", 1]


async def test_a_write_that_is_sent_twice_counts_once(server, player, redis_link, start_server):
    socket, watcher = await player.playing(), player.on(await start_server())
    await socket.play([["turn", 1, 1, 0, 1]])
    redis_link.stall(requests=False)
    await socket.send("turn", 2, 2, 1, 1)
    while (await watcher.attempt())["seq"] < 2:
        pass
    redis_link.cut()
    redis_link.heal()
    assert (await socket.receive())[:2] == ["net", 2]
    assert (await watcher.attempt())["seq"] == 2


async def test_a_lost_attempt_closes_with_1013_and_starts_again_empty_under_the_same_name(server, player):
    socket = await player.playing()
    await socket.play([["turn", 1, 1, 0, 1]])
    await server.redis.call("FLUSHALL")
    await socket.send("turn", 2, 2, 0, 1)
    assert await socket.close_code() == 1013
    assert (await player.playing()).board == socket.board


async def test_a_log_that_redis_rolled_back_is_never_written_with_a_hole(server, player):
    socket = await player.playing()
    (key,) = await server.redis.call("KEYS", "*")
    stale = await server.redis.call("GET", key)
    await socket.play([["turn", 1, 1, 0, 1]])
    await server.redis.call("SET", key, stale, "KEEPTTL")
    await socket.send("turn", 2, 2, 0, 1)
    assert await socket.close_code() == 1013
    assert (await player.playing()).board["events"] == []


async def test_a_finished_day_stays_locked_when_redis_is_emptied_or_down(server, player, redis_link):
    result = await (await player.playing()).solve()
    await server.redis.call("FLUSHALL")
    for _ in range(2):
        socket = await player.socket()
        assert socket.welcome["result"] == result
        assert (await socket.ask("start", {"day": "2027-05-10"}))[1]["code"] == "already_played"
        redis_link.refuse()


async def test_without_redis_a_game_starts_and_finishes_over_http(server, player, redis_link):
    redis_link.refuse()
    socket = await player.socket()
    await socket.send("start", {"day": "2027-05-10"})
    assert await socket.close_code() == 1013
    assert (await player.win())["streak"] == 1
    redis_link.heal()
    await (await (await server.player()).playing()).solve()


async def test_without_postgres_a_game_goes_on_across_a_reconnect_but_none_begins(server, player, postgres_link):
    socket, newcomer = await player.playing(), await server.player()
    waiting = await newcomer.socket()
    postgres_link.refuse()
    await socket.play([["turn", 1, 1, 0, 1]])
    again = await player.playing()
    assert (again.welcome["state"], again.board["seq"]) == ("playing", 1)
    await waiting.send("start", {"day": "2027-05-10"})
    assert await waiting.close_code() == 1013
    assert refusal(await player.receipt(socket.board, winning_events(socket.board))) == (503, "store_down")
    postgres_link.heal()
    assert (await again.solve())["streak"] == 1


async def test_without_postgres_a_wrong_or_signed_out_token_resumes_nothing(server, player, postgres_link):
    other = await server.player()
    await player.playing()
    await other.playing()
    await other.http.post("/api/auth/logout")
    postgres_link.refuse()
    for token in (player.token[:-4] + "AAAA", other.token):
        socket = await dial(server)
        await socket.send("hello", {"protocol": 1, "token": token})
        assert await socket.close_code() == 1013


async def test_without_postgres_a_game_moves_to_a_node_that_has_dealt_no_board(player, postgres_link, start_server):
    await (await player.playing()).play([["turn", 1, 1, 0, 1]])
    quiet = await start_server(DATABASE_URL=postgres_link.url)
    await quiet.run_job("open_boards")
    postgres_link.refuse()
    assert (await player.on(quiet).playing()).board["seq"] == 1


async def test_a_start_that_was_given_up_takes_nothing_from_its_successor(server, player, postgres_link, start_server):
    abandoned = await player.socket("phone")
    postgres_link.stall()
    await abandoned.send("start", {"day": "2027-05-10"})
    await abandoned.connection.close()
    successor = await player.on(await start_server()).playing("phone")
    postgres_link.heal()
    await server.stop()
    assert await successor.ask("ping", 1) == ["pong"]


async def test_of_two_starts_that_wait_for_postgres_the_newer_has_the_game(player, postgres_link):
    for _ in range(10):
        older, newer = await player.socket(), await player.socket()
        postgres_link.stall()
        for socket in (older, newer):
            await socket.send("start", {"day": "2027-05-10"})
            await (await socket.connection.ping())
        postgres_link.heal()
        assert [(await socket.receive())[0] for socket in (older, newer)] == ["board", "board"]
        assert await newer.ask("ping", 1) == ["pong"]


async def test_a_win_that_waits_behind_a_ping_counts_though_the_client_has_left(server, player, redis_link):
    socket = await player.playing()
    redis_link.stall()
    for message in [["ping", 1], *winning_events(socket.board)]:
        await socket.send(*message)
    await socket.connection.close()
    redis_link.heal()
    assert await eventually(lambda: server.postgres.fetchval("SELECT route FROM completions")) == "socket"


async def test_a_day_lock_that_postgres_does_not_back_locks_nothing(server, player):
    await player.win()
    await server.postgres.execute("TRUNCATE completions, raw_logs, totals")  # As restoring an older backup would.
    assert (await (await player.playing()).solve(70_000))["elapsed_ms"] == 70_000


async def test_a_damaged_log_does_not_hold_up_the_sweep(server, player, postgres_link, logged_errors):
    await strand_a_win(player, postgres_link)
    await server.redis.call("SETRANGE", f"cp1:{{{player.id}}}:d.2027-05-10", 36, b"\xff")
    server.clock.advance(seconds=1)
    await strand_a_win(other := await server.player(), postgres_link)
    server.clock.advance(minutes=1)
    await server.run_job("sweep")
    assert await server.postgres.fetchval("SELECT player FROM completions") == other.id
    assert logged_errors.pop().getMessage() == "A live attempt does not replay"


async def test_a_win_that_cannot_be_committed_keeps_its_note_and_holds_up_no_other(
    server, player, postgres_link, logged_errors
):
    await server.redis.call("ZADD", "cp1:uncommitted", 0, "not-a-note")
    await strand_a_win(player, postgres_link)
    server.clock.advance(seconds=1)
    await strand_a_win(other := await server.player(), postgres_link)
    await server.postgres.execute(f"ALTER TABLE completions ADD CONSTRAINT refusal CHECK (player <> '{player.id}')")
    server.clock.advance(minutes=1)
    await server.run_job("sweep")
    assert await server.postgres.fetchval("SELECT player FROM completions") == other.id
    assert len(logged_errors) == 2
    logged_errors.clear()
    await server.postgres.execute("ALTER TABLE completions DROP CONSTRAINT refusal")
    await server.run_job("sweep")
    assert await server.postgres.fetchval("SELECT count(*) FROM completions") == 2


async def test_the_next_hello_commits_a_stranded_win(player, postgres_link):
    await strand_a_win(player, postgres_link)
    assert (await player.socket()).welcome["result"]["elapsed_ms"] == 61_000


async def test_the_next_start_commits_a_stranded_win(player, postgres_link):
    idle = await player.socket()
    await strand_a_win(player, postgres_link)
    assert (await idle.ask("start", {"day": "2027-05-10"}))[1]["code"] == "already_played"
    assert await player.server.postgres.fetchval("SELECT elapsed_ms FROM completions") == 61_000


async def test_the_sweep_commits_the_win_of_a_player_who_never_returns(server, player, postgres_link):
    await strand_a_win(player, postgres_link)
    for key in await server.redis.call("KEYS", "*"):
        assert await server.redis.call("TTL", key) > 31 * 86_400
    server.clock.advance(days=3)
    await server.run_job("sweep")
    assert tuple(await server.postgres.fetchrow("SELECT route, elapsed_ms FROM completions")) == ("recovery", 61_000)
    assert await server.redis.call("EXISTS", "cp1:uncommitted") == 0


async def test_readyz_tells_the_truth_about_dead_and_frozen_stores(server, postgres_link, redis_link):
    async def ready():
        response = await server.http.get("/readyz")
        return response.status_code, *response.json().values()

    redis_link.stall()
    assert await ready() == (200, "degraded", "up", "down")
    postgres_link.stall()
    assert await ready() == (503, "down", "down", "down")
    assert (await server.http.get("/healthz")).status_code == 200
    postgres_link.refuse()
    redis_link.heal()
    assert await ready() == (200, "degraded", "down", "up")
    postgres_link.heal()
    assert await ready() == (200, "ok", "up", "up")
