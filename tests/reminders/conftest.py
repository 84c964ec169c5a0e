"""Two push services, and a server that may use them."""

import pytest

from tests.reminders.push_service import running_push_service


@pytest.fixture
async def push():
    async with running_push_service() as service:
        yield service


@pytest.fixture
async def other_push():
    async with running_push_service() as service:
        yield service


@pytest.fixture
def start_node(start_server, push, other_push):
    async def start(**env):
        hosts = f"{push.url}, {other_push.url}"
        usual = {"CRITICAL_PATH_PUSH_HOSTS": hosts, "CRITICAL_PATH_VAPID_CONTACT": "ops@example.com"}
        node = await start_server(**usual | env)
        push.clock = other_push.clock = node.clock
        return node

    return start


@pytest.fixture
async def server(start_node):
    return await start_node()
