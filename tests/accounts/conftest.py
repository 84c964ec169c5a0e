"""An account, and a server whose Redis can be cut off."""

import pytest

from tests.accounts.visitor import Visitor
from tests.support.proxy import proxy_to


@pytest.fixture
async def ada(server):
    """The browser in which the account was made. `code` is its recovery code."""
    visitor = Visitor(server, "198.51.100.1")
    visitor.registered = await visitor.register()
    visitor.code = visitor.registered.json()["recovery_code"]
    return visitor


@pytest.fixture
async def redis_link(store_env):
    async with proxy_to(store_env["REDIS_URL"]) as proxy:
        yield proxy
