"""A phone whose link to the server passes through a proxy that the test can break."""

import pytest

from tests.browser.device.checks import WATCH_SOCKETS, connected
from tests.browser.driver import dealt_board, installed, start, winning_taps
from tests.support.proxy import Proxy


@pytest.fixture
async def link(server):
    async with Proxy(server.port) as proxy:
        yield proxy


@pytest.fixture
async def phone(new_device, link, player):
    phone = await new_device(link.url, player)
    await phone.context.add_init_script(WATCH_SOCKETS)
    return phone


@pytest.fixture
async def installed_phone(new_device, link, player):
    """A phone that has been here before, so that its service worker holds the client."""
    phone = await new_device(link.url, player, service_workers="allow")
    await phone.context.add_init_script(WATCH_SOCKETS)
    async with await phone.open() as page:
        await installed(page)
    return phone


@pytest.fixture
async def playing(phone):
    """A game in play over the socket. A slow machine may show the board by HTTP first."""
    page = await phone.open()
    await start(page)
    await connected(page)
    return page


@pytest.fixture
async def taps(server):
    """The taps that solve today's board."""
    return winning_taps(await dealt_board(server))
