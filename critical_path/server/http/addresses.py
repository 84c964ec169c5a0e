"""Which address a request comes from, when it may have passed through proxies."""

from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address, ip_network

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

_ADDRESS = "critical_path.address"


class Proxies:
    def __init__(self, trusted: Iterable[str]) -> None:
        self._trusted = [ip_network(text) for text in trusted]

    def client_address(self, peer: str, forwarded_for: Iterable[str]) -> str:
        """Each proxy appends the address that called it, so the list is read from its end while the proxy is trusted.

        An IPv6 subscriber has a whole /64, so that counts as one address.
        """
        hops = ",".join(forwarded_for).split(",")
        address = _read(peer)
        while address and hops and any(address in network for network in self._trusted):
            if (caller := _read(hops.pop().strip()[:64])) is None:
                break
            address = caller
        return str(IPv6Network((int(address), 64), strict=False) if isinstance(address, IPv6Address) else address)


class FindAddress:
    """The middleware that works out what `address_of` gives."""

    def __init__(self, app: ASGIApp, proxies: Proxies) -> None:
        self._app = app
        self._proxies = proxies

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        peer, headers = (scope["client"] or [""])[0], Headers(scope=scope)
        scope[_ADDRESS] = self._proxies.client_address(peer, headers.getlist("x-forwarded-for"))
        if headers.get("x-forwarded-proto", "").startswith("https"):  # A false claim harms only the one who makes it.
            scope["scheme"] = "https"
        await self._app(scope, receive, send)


def address_of(scope: Scope) -> str:
    return str(scope[_ADDRESS])


@lru_cache(maxsize=1024)
def _read(text: str) -> IPv4Address | IPv6Address | None:
    """Some proxies add a port, and a socket that listens on `::` sees an IPv4 client as ::ffff:10.1.2.3."""
    for host in (text, text.rpartition(":")[0]):
        with suppress(ValueError):
            address = ip_address(host.strip("[]"))
            return address if isinstance(address, IPv4Address) else address.ipv4_mapped or address
    return None
