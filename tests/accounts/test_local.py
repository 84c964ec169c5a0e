"""Names, passwords and recovery codes."""

import asyncio
import threading

import pytest

from critical_path.server.accounts import passwords
from critical_path.server.accounts.names import name_key
from critical_path.server.stores.migrate import migration_files
from tests.accounts.visitor import PASSWORD, Visitor, all_of_postgres, player_of
from tests.support.player import refusal, winning_events
from tests.support.server import eventually


async def test_an_account_signs_in_by_cookie_and_by_token_on_a_second_device(server, ada):
    laptop = Visitor(server)
    assert not await laptop.is_signed_in()
    answer = await laptop.login()
    assert await laptop.is_signed_in()
    assert answer.json()["player"] == ada.registered.json()["player"]
    assert "recovery_code" not in answer.json()
    assert (await player_of(server, answer).me())["player"]["name"] == "ada"


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Ada", "  aDA\t"),
        ("Zo\u00eb", "ZOE\u0308"),
        ("Stra\u00dfe", "STRASSE"),
        ("ada", "\uff21\uff44\uff41"),
        ("Ada King", "ada \u00a0 king"),
        ("ada", "\ufeffa\u200bda"),
        ("\u2764", "\u2764\ufe0f"),
        ("\u039f\u0394\u039f\u03a3", "\u03bf\u03b4\u03bf\u03c2"),
    ],
)
def test_two_ways_of_typing_a_name_are_one_name(one, other):
    assert name_key(one) == name_key(other)


async def test_a_name_is_shown_as_registered_and_matched_as_typed(server):
    visitor = Visitor(server)
    assert (await visitor.register("  Zoe\u0308 ", "cafe\u0301 au lait")).json()["player"]["name"] == "Zo\u00eb"
    assert (await visitor.login("ZO\u00cb ", "caf\u00e9 au lait")).json()["player"]["name"] == "Zo\u00eb"
    assert refusal(await visitor.register("zo\u00eb")) == (409, "name_taken")
    assert (await visitor.register("Zoe")).status_code == 200


async def test_a_name_stays_text_whatever_it_holds(server):
    for name in ("'; DROP TABLE players; --", "<b>bold</b>", "\ufdfa" * 40, "\U0001f469\u200d\U0001f4bb"):
        assert (await player_of(server, await Visitor(server).register(name)).me())["player"]["name"] == name


async def test_bad_names_and_passwords_are_refused_with_their_cause(server):
    names = ("", "   ", "\u200b", "\u3164", "x" * 41, "x" * 100_000, "a\0b", "a\x1bb", "a\u202eb", None, 7, ["ada"])
    bodies = [("name", {"name": name, "password": PASSWORD}) for name in names]
    bodies += [("password", {"name": "ada", "password": each}) for each in ("x" * 7, "x" * 257, None, 12345678)]
    for cause, body in bodies:
        response = await server.http.post("/api/auth/register", json=body)
        assert refusal(response) == (400, "bad_request"), body
        assert cause in response.json()["error"]["message"]
    assert await server.postgres.fetchval("SELECT count(*) FROM players") == 0


async def test_a_wrong_password_and_an_unknown_name_get_the_same_answer(server, ada):
    wrong, unknown = await Visitor(server).login("ada", "wrong"), await Visitor(server).login("nobody")
    assert refusal(wrong) == (401, "bad_credentials")
    assert wrong.json() == unknown.json()


async def test_one_of_several_who_ask_for_a_name_at_once_gets_it(server):
    answers = await asyncio.gather(*(Visitor(server).register(name) for name in ("ada", "Ada", "ADA", " ada")))
    assert sorted(answer.status_code for answer in answers) == [200, 409, 409, 409]


async def test_no_secret_and_no_address_is_stored_as_it_is(server, ada):
    await Visitor(server, "203.0.113.9").login("a mistyped name")
    stored = await all_of_postgres(server)
    assert "$argon2id$" in stored
    tail = ada.registered.json()["token"].partition(".")[2]
    for secret in (PASSWORD, ada.code, ada.code.replace("-", ""), tail, "203.0.113.9", "mistyped"):
        assert secret not in stored
        assert secret.encode().hex() not in stored


async def test_a_new_password_needs_the_old_one_and_signs_out_the_other_devices(server, ada):
    laptop = Visitor(server)
    socket = await player_of(server, await laptop.login()).playing()
    assert refusal(await ada.post("password", password="wrong", new_password="brand new")) == (403, "wrong_password")
    assert refusal(await ada.post("password", password=PASSWORD, new_password="short")) == (400, "bad_request")
    assert await laptop.is_signed_in()

    assert (await ada.post("password", password=PASSWORD, new_password="brand new")).status_code == 200
    assert await socket.close_code() == 4401
    assert await ada.is_signed_in()
    assert not await laptop.is_signed_in()
    assert (await laptop.login()).status_code == 401
    assert (await laptop.login(password="brand new")).status_code == 200


async def test_a_recovery_code_sets_a_password_once_and_ends_every_session(server, ada):
    phone = Visitor(server)
    assert refusal(await phone.recover("AAAAA-AAAAA-AAAAA-AAAAA")) == (401, "bad_credentials")
    assert refusal(await phone.recover(ada.code, password="short")) == (400, "bad_request")
    copied_by_hand = f" {ada.code.lower().replace('-', ' ').replace('0', 'o').replace('1', 'l')}\n"
    fresh = (await phone.recover(copied_by_hand, "ADA")).json()["recovery_code"]
    assert await phone.is_signed_in()
    assert not await ada.is_signed_in()
    assert (await ada.login()).status_code == 401
    assert (await ada.login(password="a new password")).status_code == 200
    assert (await phone.recover(ada.code)).status_code == 401
    assert (await phone.recover(fresh)).status_code == 200


async def test_a_recovery_code_used_several_times_at_once_works_once(server, ada):
    visitors = [Visitor(server) for _ in range(4)]
    answers = await asyncio.gather(*(each.recover(ada.code, password=f"password {id(each)}") for each in visitors))
    assert sorted(answer.status_code for answer in answers) == [200, 401, 401, 401]
    assert [await visitor.is_signed_in() for visitor in visitors] == [each.status_code == 200 for each in answers]


async def test_a_new_recovery_code_needs_the_password_and_voids_the_old_one(server, ada):
    assert refusal(await ada.post("recovery-code", password="wrong")) == (403, "wrong_password")
    fresh = (await ada.post("recovery-code", password=PASSWORD)).json()["recovery_code"]
    assert (await Visitor(server).recover(ada.code)).status_code == 401
    assert (await Visitor(server).recover(fresh)).status_code == 200


async def test_a_hosts_player_has_no_password_to_change(player):
    response = await player.http.post("/api/auth/password", json={"password": "", "new_password": PASSWORD})
    assert refusal(response) == (403, "no_password")


async def test_with_local_accounts_off_only_a_host_signs_players_in(start_server, ada):
    closed = await start_server(CRITICAL_PATH_LOCAL_ACCOUNTS="off")
    visitor = Visitor(closed)
    for response in (await visitor.register("bob"), await visitor.login(), await visitor.recover(ada.code)):
        assert refusal(response) == (403, "local_accounts_off")
    assert (await player_of(closed, ada.registered).http.get("/api/me")).status_code == 401
    assert (await (await closed.player()).me())["state"] == "ready"


@pytest.fixture
def held_hashes(monkeypatch):
    """Checks of a password wait, in whatever thread runs them, until `release` is set."""
    release, real = threading.Event(), passwords._matches
    release.waiting = []

    def held(*args):
        release.waiting.append(args)
        assert release.wait(60)
        return real(*args)

    async def reached(count):
        return len(release.waiting) >= count

    release.reached = lambda count: eventually(lambda: reached(count))
    monkeypatch.setattr(passwords, "_matches", held)
    yield release
    release.set()


async def test_a_game_goes_on_while_passwords_are_being_hashed(server, ada, player, held_hashes):
    assert (await Visitor(server).register("bea")).is_success
    logins = asyncio.gather(*(Visitor(server).login(name) for name in ["ada", "bea"] * 3))
    await held_hashes.reached(2)
    socket = await player.playing()
    assert (await socket.play(winning_events(socket.board)[:3]))[1] == 3
    assert len(held_hashes.waiting) == 2
    held_hashes.set()
    assert {answer.status_code for answer in await logins} == {200}


async def test_a_sign_in_that_a_recovery_overtakes_opens_no_session(server, ada, held_hashes):
    late = asyncio.create_task(Visitor(server).login())
    await held_hashes.reached(1)
    assert (await Visitor(server).recover(ada.code)).status_code == 200
    held_hashes.set()
    assert (await late).status_code == 401


async def test_a_strangers_queue_of_passwords_delays_a_neighbour_and_refuses_nobody(server, ada, held_hashes):
    guesses = asyncio.gather(*(Visitor(server, "198.51.100.1").login(f"name {number}") for number in range(12)))
    await held_hashes.reached(2)
    neighbour = asyncio.create_task(Visitor(server, "198.51.100.1").login())
    held_hashes.set()
    assert {answer.status_code for answer in await guesses} == {401}
    assert (await neighbour).status_code == 200


@pytest.mark.parametrize(
    ("name", "other_case"),
    [
        ("ışık", "IŞIK"),
        ("İpek", "ipek"),
        ("irmak", "İRMAK"),
        ("Νίκος", "ΝΙΚΟΣ"),
        ("ΑΪΔΟΝΙ", "αϊδόνι"),
        ("Ìga", "i\u0307\u0300ga"),
        ("Straße", "STRASSE"),
    ],
)
async def test_case_never_matters_in_any_language(server, name, other_case):
    await Visitor(server).register(name)
    key = await server.postgres.fetchval("SELECT loose_key FROM players WHERE name_key ~ '[^ -~]'")
    await server.postgres.execute("UPDATE players SET loose_key = NULL;" + migration_files()["017_loose_keys.sql"])
    assert await server.postgres.fetchval("SELECT loose_key FROM players") == key  # An older account gets the same.
    assert (await Visitor(server).login(other_case)).json()["player"]["name"] == name
    assert refusal(await Visitor(server).register(other_case)) == (409, "name_taken")


async def test_stored_names_that_now_match_each_other_each_keep_their_account(server):
    for name, password in (("sıla", "the first password"), ("other", "the second password")):
        await Visitor(server).register(name, password)
    await server.postgres.execute("UPDATE players SET (name, name_key) = ('sila', 'sila') WHERE name = 'other'")
    await server.postgres.execute("UPDATE players SET loose_key = NULL")
    await server.postgres.execute(migration_files()["017_loose_keys.sql"])
    for name, password in (("sıla", "the first password"), ("sila", "the second password")):
        for typed in (name, "SILA"):
            assert (await Visitor(server).login(typed, password)).json()["player"]["name"] == name


async def test_a_code_is_due_from_when_a_client_promises_to_confirm_it_until_it_does(server, ada):
    async def is_due():
        return (await ada.http.get("/api/me")).json()["recovery_code_due"]

    assert not await is_due()
    code = (await ada.post("recovery-code", password=PASSWORD, will_confirm=True)).json()["recovery_code"]
    assert refusal(await ada.post("recovery-code/offered", recovery_code=ada.code)) == (409, "code_replaced")
    assert await is_due()
    assert (await ada.post("recovery-code/offered", recovery_code=code)).json() == {}
    assert not await is_due()
    await ada.post("recover", name="ada", recovery_code=code, password=PASSWORD, will_confirm=True)
    assert await is_due()
    await ada.post("recovery-code/offered")
    assert not await is_due()


async def test_a_recovery_whose_answer_was_lost_can_be_repeated_but_only_with_the_same_password(server, ada):
    lost = (await Visitor(server).recover(ada.code, password="a new password")).json()
    assert refusal(await Visitor(server).recover(ada.code, password="a thief's password")) == (401, "bad_credentials")
    again = (await Visitor(server).recover(ada.code, password="a new password")).json()
    assert refusal(await Visitor(server).recover(lost["recovery_code"])) == (401, "bad_credentials")
    assert (await Visitor(server).recover(again["recovery_code"])).is_success
