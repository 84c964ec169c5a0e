"""A host's site at localhost, and the game at 127.0.0.1 behind a link that the test can break."""

import pytest

from tests.browser.host.host_site import running_site
from tests.support.proxy import Proxy


@pytest.fixture
def site():
    with running_site() as running:
        yield running


@pytest.fixture
def settings():
    return {}


@pytest.fixture
async def server(start_server, site, settings):
    site.server = await start_server(**{"CRITICAL_PATH_ALLOWED_ORIGINS": site.url} | settings)
    return site.server


@pytest.fixture
async def link(server, site):
    async with Proxy(server.port) as proxy:
        site.game = proxy.url
        yield proxy


@pytest.fixture
async def ada(server):
    """The host's user. She won yesterday, so she is no newcomer."""
    player = await server.player(sub="ada")
    server.clock.advance(days=-1)
    await player.win(60_000)
    server.clock.advance(days=1)
    return player


@pytest.fixture
async def visitor(new_device, site, link, ada):
    return await new_device(site.url)
