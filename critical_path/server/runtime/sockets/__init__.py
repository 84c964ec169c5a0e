"""Two ways to carry `/ws/play` to an actor: a lean asyncio protocol, and the plain ASGI route."""

import ipaddress

from websockets import http11

from critical_path.protocol.limits import Close, CloseError
from critical_path.server.config.settings import Settings

PATH = "/ws/play"
PING_EVERY_S = 20  # Well inside the 55 s after which some routers drop an idle socket.
MAX_UNSENT_BYTES = 512 * 1024

# The head has passed the HTTP protocol's limit by the time the library sees it, so the library's lower ones are lifted.
http11.MAX_LINE_LENGTH = http11.MAX_NUM_HEADERS = 1 << 20


def trusted_networks(settings: Settings) -> list[str]:
    """A socket that listens on `::` sees an IPv4 proxy as ::ffff:10.1.2.3, so IPv4 networks are listed that way too."""
    networks = [ipaddress.ip_network(text) for text in settings.trusted_proxies]
    mapped = [f"::ffff:{each.network_address}/{96 + each.prefixlen}" for each in networks if each.version == 4]
    return [*settings.trusted_proxies, *mapped]


def text_refused() -> CloseError:
    return CloseError(Close.BAD_MESSAGE, "Frames must be binary.")
