"""Guessing is slowed, and the owner is never kept out."""

import asyncio
from collections import Counter

from critical_path.server.accounts import sign_in_limits
from tests.accounts.visitor import PASSWORD, Visitor
from tests.support.player import refusal


async def besiege(server):
    """Wrong passwords for one account, each from another address."""
    return [(await Visitor(server, f"203.0.113.{number}").guess(1))[0] for number in range(20)]


async def test_guessing_gets_429_even_for_the_right_password_until_the_wait_is_over(server, ada):
    stranger = Visitor(server, "203.0.113.1")
    assert await stranger.guess(20) == [401] * 10 + [429] * 10
    refused = await stranger.login()
    assert refusal(refused) == (429, "too_many_tries")
    server.clock.advance(seconds=int(refused.headers["retry-after"]) - 1)
    assert (await stranger.login()).status_code == 429
    server.clock.advance(seconds=1)
    assert (await stranger.login()).status_code == 200


async def test_one_account_is_limited_over_many_addresses(server, ada):
    assert await besiege(server) == [401] * 15 + [429] * 5
    assert (await Visitor(server, "192.0.2.1").login(" ADA ")).status_code == 429


async def test_a_strangers_wrong_passwords_shut_out_nobody_else_at_their_address(server, ada):
    stranger = Visitor(server, "203.0.113.1")
    assert [(await stranger.login(f"name {number}")).status_code for number in range(20)] == [401] * 20
    assert await stranger.guess(11, "bea") == [401] * 10 + [429]
    assert (await Visitor(server, "203.0.113.1").login()).status_code == 200


async def test_signing_in_to_an_account_of_their_own_buys_a_guesser_nothing(server, ada):
    stranger, answers = Visitor(server, "203.0.113.1"), []
    await stranger.register("own")
    for _ in range(11):
        answers += await stranger.guess(1)
        assert (await stranger.login("own")).status_code == 200
    assert answers == [401] * 10 + [429]


async def test_an_address_that_the_client_made_up_buys_no_more_tries(server):
    answers = [await Visitor(server, f"192.0.2.{n}, 203.0.113.1, 10.0.0.7").login() for n in range(11)]
    assert [answer.status_code for answer in answers[-2:]] == [401, 429]
    assert (await Visitor(server, "203.0.113.2, 10.0.0.7").login()).status_code == 401


async def test_parallel_guesses_over_two_nodes_all_count(server, start_server, ada):
    nodes = [server, await start_server()]
    answers = await asyncio.gather(*(Visitor(nodes[n % 2], f"203.0.113.{n}").login(password="no") for n in range(40)))
    assert Counter(answer.status_code for answer in answers) == {401: 15, 429: 25}


async def test_limits_hold_when_redis_is_emptied_or_down(start_server, redis_link):
    server = await start_server(REDIS_URL=redis_link.url)
    stranger = Visitor(server)
    assert await stranger.guess(5) == [401] * 5
    await server.redis.call("FLUSHALL")
    redis_link.refuse()
    assert await stranger.guess(6) == [401] * 5 + [429]


async def test_a_stranger_at_one_address_never_keeps_the_owner_from_a_new_device(server, ada):
    stranger = Visitor(server, "203.0.113.1")
    for _ in range(8):
        while await stranger.guess(1) != [429]:
            pass
        assert (await Visitor(server, "192.0.2.1").login()).status_code == 200
        server.clock.advance(minutes=2)


async def test_under_siege_the_owner_gets_in_by_a_known_device_or_by_the_recovery_code(server, ada):
    await ada.post("logout")
    await besiege(server)
    phone = Visitor(server, "192.0.2.1")
    assert (await phone.login()).status_code == 429
    assert (await ada.login()).status_code == 200
    assert (await phone.recover(ada.code)).status_code == 200


async def test_a_shared_computer_is_known_to_each_of_its_players(server, ada):
    await ada.register("bob")
    await besiege(server)
    assert (await ada.login()).status_code == 200


async def test_a_known_device_is_limited_too_and_is_forgotten_with_the_password(server, ada):
    laptop = Visitor(server, "192.0.2.1")
    await laptop.login()
    assert await laptop.guess(11) == [401] * 10 + [429]
    assert (await ada.post("password", password=PASSWORD, new_password="brand new")).status_code == 200
    server.clock.advance(days=1)
    await besiege(server)
    assert (await laptop.login(password="brand new")).status_code == 429
    assert (await ada.login(password="brand new")).status_code == 200


async def test_a_made_up_device_cookie_counts_for_nothing(server, ada):
    await besiege(server)
    for junk in (b"0" * 48, b"...", b"\xe9" * 48):
        assert (await Visitor(server, cookie=b"critical_path_device=" + junk).login()).status_code == 429


async def test_recovery_codes_and_current_passwords_cannot_be_guessed_either(server, ada):
    stranger = Visitor(server)
    assert [(await stranger.recover(f"code {n}")).status_code for n in range(11)] == [401] * 10 + [429]
    assert [(await ada.post("recovery-code", password="no")).status_code for _ in range(11)] == [403] * 10 + [429]


async def test_a_class_at_one_address_registers_and_signs_in_together(server):
    names = [f"pupil {number}" for number in range(30)]
    for act in (Visitor.register, Visitor.login):
        answers = await asyncio.gather(*(act(Visitor(server, "192.0.2.1"), name) for name in names))
        assert {answer.status_code for answer in answers} == {200}


async def test_one_address_can_make_only_so_many_accounts(server, monkeypatch):
    real = sign_in_limits.for_registration
    monkeypatch.setattr(sign_in_limits, "for_registration", lambda request: [real(request)[0]._replace(tries=2)])
    answers = [await Visitor(server, "192.0.2.1").register(f"name {number}") for number in range(3)]
    assert [answer.status_code for answer in answers] == [200, 200, 429]
    assert (await Visitor(server, "192.0.2.2").register()).status_code == 200
