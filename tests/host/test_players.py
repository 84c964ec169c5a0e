import pytest

from critical_path.server.results import totals
from tests.accounts.visitor import all_of_postgres
from tests.host.caller import ENV, KEY, Host, address_of
from tests.support.player import Player, refusal, winning_events
from tests.support.server import OPS_TOKEN

SUBS = ["a", "a/export", "export", "/", "a/", "a//b", "a%2Fexport", "%", "a b+c?d#e", "Zoë|😀", "a\n", " a", "..", "A"]
SUBS += ["/api/host/players/a", "😀" * 512]
ROUTES = [("GET", ""), ("GET", "/export"), ("DELETE", "")]


@pytest.mark.parametrize("prefix", ["", "/games/path"])
async def test_any_sub_is_read_exported_and_erased_as_itself(start_server, prefix):
    server = await start_server(**ENV, CRITICAL_PATH_PUBLIC_URL=f"http://example.com{prefix}")
    host, players = Host(server), {sub: await server.player(sub=sub) for sub in SUBS}
    for sub, player in players.items():
        address = prefix + address_of(sub)
        assert await host.get(address) == await player.me()
        assert await host.get(f"{address}/export") == await player.get("/api/me/export")
        assert (await host.http.delete(address)).status_code == 200
        assert refusal(await player.http.get("/api/me")) == (401, "sign_in_needed")
        assert refusal(await host.http.get(address)) == (404, "no_such_player")


async def test_a_slash_that_a_proxy_has_decoded_still_finds_the_player(server, host):
    player = await server.player(sub="team/ada")
    assert (await host.get("/api/host/players/team/ada"))["player"]["id"] == player.id
    assert refusal(await host.http.delete("/api/host/players/team/ada/export")) == (405, "method_not_allowed")


async def test_reading_changes_nothing_even_with_a_win_waiting_in_redis(server, host):
    player = await server.player(sub="ada")
    await player.win()
    server.clock.advance(days=1)
    socket = await player.playing()
    await socket.play(winning_events(socket.board))
    await socket.until("solved")
    async with server.postgres.transaction() as connection:
        for table in ("completions", "raw_logs"):
            await connection.execute(f"DELETE FROM {table} WHERE day = $1", server.clock.today())
        await totals.take_back(connection, player.id, server.clock.today(), 100)
    before = await all_of_postgres(server)
    assert (await host.get(address_of("ada")))["streak"] == 1
    assert len((await host.get(address_of("ada") + "/export"))["completions"]) == 1
    for sub in ("nobody", "%00", "%FF", player.id):
        for method, part in ROUTES:
            assert refusal(await host.http.request(method, f"/api/host/players/{sub}{part}")) == (404, "no_such_player")
    assert await all_of_postgres(server) == before
    assert not host.http.cookies
    assert (await player.me())["streak"] == 2


async def test_only_a_hosts_key_opens_the_routes_and_without_one_they_are_not_there(start_server, server):
    player, keyless = await server.player(sub="ada"), Host(await start_server())
    for method, path in [*((method, address_of("ada") + part) for method, part in ROUTES), ("GET", "/api/host/events")]:
        for token in (None, "x", KEY[:-1], ENV["CRITICAL_PATH_HOST_KEYS"], OPS_TOKEN, player.token, "é"):
            headers = {"authorization": f"Bearer {token}".encode()} if token else {}
            assert refusal(await server.http.request(method, path, headers=headers)) == (401, "bad_host_key")
        assert refusal(await keyless.http.request(method, path)) == (404, "not_found")
    assert (await server.http.get(address_of("ada"), headers={"authorization": "Bearer an-older-key"})).is_success


async def test_erasure_can_be_left_to_the_host_for_its_own_players(start_server):
    server = await start_server(**ENV, CRITICAL_PATH_HOST_HANDLES="erasure")
    player = await server.player(sub="ada")
    assert refusal(await player.http.delete("/api/me")) == (403, "left_to_host")
    assert (await Host(server).http.delete(address_of("ada"))).is_success
    answer = (await server.http.post("/api/auth/register", json={"name": "bea", "password": "long enough 1"})).json()
    assert (await Player(server, answer["player"]["id"], answer["token"]).http.delete("/api/me")).is_success


@pytest.mark.slow
async def test_an_erasure_may_take_longer_than_other_calls_to_postgres(start_server, server):
    await server.player(sub="ada")
    await server.postgres.execute("""
        CREATE FUNCTION slow() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_sleep(3.5); RETURN NULL; END';
        CREATE TRIGGER slow AFTER DELETE ON players EXECUTE FUNCTION slow()
    """)
    host = Host(await start_server(**ENV, CRITICAL_PATH_STORE_TIMEOUT="3"))
    assert (await host.http.delete(address_of("ada"))).status_code == 200


async def test_the_host_ends_all_of_one_users_sessions(server, host):
    sub = "team/sessions"
    phone, laptop, other = [await server.player(sub=each) for each in (sub, sub, "team")]
    socket = await phone.playing()
    assert (await server.http.delete(f"{address_of(sub)}/sessions")).status_code == 401
    assert (await host.http.delete(f"{address_of('nobody')}/sessions")).status_code == 404
    assert (await host.http.delete(f"{address_of(sub)}/sessions")).json() == {}
    assert await socket.close_code() == 4401
    assert [(await each.http.get("/api/me")).status_code for each in (phone, laptop, other)] == [401, 401, 200]
    assert (await (await server.player(sub=sub)).me())["state"] == "playing"
