"""Whose address a request carries. The peers are handed to the middleware, so nothing is sent anywhere."""

import pytest

from critical_path.server.config.settings import Settings
from critical_path.server.http.addresses import FindAddress, Proxies, address_of


async def address_seen(peer, *forwarded_for, **env):
    seen = []

    async def app(scope, _receive, _send):
        seen.append(address_of(scope))

    headers = [(b"x-forwarded-for", line.encode("latin-1")) for line in forwarded_for]
    middleware = FindAddress(app, Proxies(Settings.from_env(env).trusted_proxies))
    await middleware({"type": "http", "client": (peer, 1234), "headers": headers}, None, None)
    return seen[0]


@pytest.mark.parametrize(
    "proxy", ["127.0.0.1", "::1", "10.1.2.3", "172.17.0.1", "192.168.1.1", "100.64.0.3", "fd00::7", "::ffff:10.1.2.3"]
)
async def test_a_proxy_on_a_private_network_is_believed_with_nothing_set(proxy):
    assert await address_seen(proxy, "203.0.113.9") == "203.0.113.9"
    assert await address_seen(proxy, "192.0.2.1, 10.9.9.9", "203.0.113.9, 10.0.0.2") == "203.0.113.9"


@pytest.mark.parametrize("peer", ["203.0.113.9", "::ffff:203.0.113.9"])
async def test_a_client_on_the_internet_cannot_choose_its_address(peer):
    for claim in ("192.0.2.1", "127.0.0.1", "192.0.2.1, 10.0.0.1"):
        assert await address_seen(peer, claim) == "203.0.113.9"


@pytest.mark.parametrize(
    ("forwarded", "address"),
    [
        ("203.0.113.9:4711", "203.0.113.9"),
        ("[2001:db8::1]:4711", "2001:db8::/64"),
        ("2001:db8::ffff:2", "2001:db8::/64"),
        ("10.5.5.5", "10.5.5.5"),
        ("192.0.2.1, unknown", "10.0.0.1"),
        ("192.0.2.1, \xe9", "10.0.0.1"),
        ("", "10.0.0.1"),
    ],
)
async def test_a_port_is_dropped_an_ipv6_network_is_one_address_and_junk_stops_the_reading(forwarded, address):
    assert await address_seen("10.0.0.1", forwarded) == address


async def test_a_list_of_proxies_replaces_the_private_networks():
    listed = {"CRITICAL_PATH_TRUSTED_PROXIES": "198.51.100.0/24"}
    assert await address_seen("198.51.100.7", "203.0.113.9", **listed) == "203.0.113.9"
    assert await address_seen("10.0.0.1", "203.0.113.9", **listed) == "10.0.0.1"
