import asyncio
import logging

import pytest
import sentry_sdk

from critical_path.server.telemetry.sentry import start_sentry
from tests.ops.desk import Desk
from tests.ops.stand_in import running_sentry


@pytest.fixture
def desk(server):
    return Desk(server)


@pytest.fixture
async def sentry():
    async with running_sentry() as running:
        yield running


@pytest.fixture
async def reporting_server(start_server, sentry):
    """A server whose process reports to the stand-in, for the length of the test."""
    server, root = await start_server(SENTRY_DSN=sentry.dsn), logging.getLogger()
    handlers = set(root.handlers)
    start_sentry(server.services.settings)
    (added,) = set(root.handlers) - handlers
    yield server
    root.removeHandler(added)
    await asyncio.to_thread(sentry_sdk.get_client().close)
    sentry_sdk.get_global_scope().set_client(None)
