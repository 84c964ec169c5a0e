"""Stores and players for tests that run the real command."""

import uuid
from types import SimpleNamespace

import asyncpg
import pytest

from critical_path.server.runtime.embedded import running_stores
from tests.faults.player import Player
from tests.faults.rig import HANDOFF_SECRET, http_client


@pytest.fixture(scope="module")
def module_stores(tmp_path_factory):
    with running_stores(tmp_path_factory.mktemp("stores"), durable=False) as stores:
        yield stores


@pytest.fixture
def new_database(module_stores):
    """Makes the settings of a server on external stores, with an empty database."""

    async def make():
        name = f"test_{uuid.uuid4().hex}"
        connection = await asyncpg.connect(module_stores.database_url)
        await connection.execute(f"CREATE DATABASE {name}")
        await connection.close()
        return {
            "DATABASE_URL": module_stores.database_url.replace("/critical_path?", f"/{name}?"),
            "REDIS_URL": module_stores.redis_url,
            "CRITICAL_PATH_SECRET": "the secret of these tests",
            "CRITICAL_PATH_HANDOFF_SECRET": HANDOFF_SECRET,
            "CRITICAL_PATH_DRAIN_SECONDS": 0,
        }

    return make


@pytest.fixture
async def external(new_database):
    return await new_database()


@pytest.fixture
def embedded(tmp_path):
    """The settings of a server on its own stores."""
    return {
        "CRITICAL_PATH_DATA_DIR": tmp_path / "data",
        "CRITICAL_PATH_HANDOFF_SECRET": HANDOFF_SECRET,
        "CRITICAL_PATH_DRAIN_SECONDS": 0,
    }


@pytest.fixture
async def site():
    """`site.at(server)` points every player at that server, and `site.arrive()` signs in a new one."""
    async with http_client() as http:
        site = SimpleNamespace(http=http, nodes=[])
        site.at = lambda server: setattr(site, "nodes", [SimpleNamespace(url=server.url)])
        site.arrive = lambda: Player(site).arrive()
        yield site
