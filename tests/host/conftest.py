import pytest

from tests.host.caller import ENV, Host


@pytest.fixture
async def server(start_server):
    return await start_server(**ENV)


@pytest.fixture
def host(server):
    return Host(server)
