"""Real stores for the whole run, and for each test a real server on a database of its own."""

import gc
import itertools
import logging
from contextlib import AsyncExitStack
from urllib.parse import urlsplit

import asyncpg
import pytest
import redis.asyncio
import uvloop
from argon2 import PasswordHasher

from critical_path.server.accounts import passwords
from critical_path.server.config.settings import Settings
from critical_path.server.play import boards
from critical_path.server.runtime.embedded import running_stores
from critical_path.server.stores.migrate import migrate
from tests.support.boards import quick_search
from tests.support.boot import share_built_in_files
from tests.support.process import REPO
from tests.support.server import BASE_ENV, HandClock, running_server

_database_numbers = itertools.count()
# Files that take long are handed out first, so that no worker is left to run one alone at the end.
_LONGEST_FIRST = ("faults/", "runtime/", "released/", "browser/", "simulation/")


def pytest_collection_modifyitems(items):
    def place(item):
        return [not item.nodeid.startswith(f"tests/{folder}") for folder in _LONGEST_FIRST]

    items.sort(key=place)


def pytest_collection_finish():
    """The modules and tests live for the whole run, so the garbage collector need not look at them again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


def pytest_asyncio_loop_factories():
    return {"uvloop": uvloop.new_event_loop}


def _with_database(url, name):
    return urlsplit(url)._replace(path=f"/{name}").geturl()


async def _administer(stores, statement):
    connection = await asyncpg.connect(stores.database_url)
    try:
        await connection.execute(statement)
    finally:
        await connection.close()


@pytest.fixture(scope="session")
def wheel():
    """The wheel that `make test` has built and is running. A test that takes it is marked `install`."""
    built = list((REPO / "build" / "wheel").glob("*.whl"))
    assert len(built) == 1, "There is no wheel in build/wheel. Run this test with `make test ARGS=PATH`."
    return built[0]


@pytest.fixture(scope="session")
def stores(tmp_path_factory):
    with running_stores(tmp_path_factory.mktemp("stores"), durable=False) as running:
        yield running


@pytest.fixture(scope="session")
async def migrated_template(stores):
    await _administer(stores, "CREATE DATABASE migrated")
    urls = {"DATABASE_URL": _with_database(stores.database_url, "migrated"), "REDIS_URL": stores.redis_url}
    await migrate(Settings.from_env(BASE_ENV | urls))
    return "migrated"


@pytest.fixture
async def store_env(stores, migrated_template):
    """The settings of a freshly migrated database and an empty Redis."""
    name = f"test_{next(_database_numbers)}"
    await _administer(stores, f"CREATE DATABASE {name} TEMPLATE {migrated_template} STRATEGY FILE_COPY")
    async with redis.asyncio.from_url(stores.redis_url) as client:
        await client.flushall()
    yield BASE_ENV | {"DATABASE_URL": _with_database(stores.database_url, name), "REDIS_URL": stores.redis_url}
    await _administer(stores, f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture
def logged_errors():
    """Fails the test if the server logs an error. A test that expects one checks this list and clears it."""
    records = []
    handler = logging.Handler(logging.ERROR)
    handler.emit = records.append
    # asyncio complains of a route that an earlier test left hanging whenever the garbage collector comes to it.
    handler.addFilter(lambda record: not (record.name == "asyncio" and "/playwright/" in record.getMessage()))
    logging.getLogger().addHandler(handler)
    yield records
    logging.getLogger().removeHandler(handler)
    assert not records, "\n".join(map(logging.Formatter().format, records))


@pytest.fixture
async def start_server(store_env, logged_errors):
    """`await start_server(CRITICAL_PATH_PRACTICE="on")`. Another call is another node, on the same clock."""
    started = []
    async with AsyncExitStack() as stack:

        async def start(*, port=0, **env):
            clock = started[0].clock if started else HandClock()
            started.append(await stack.enter_async_context(running_server(store_env | env, clock, port)))
            return started[-1]

        yield start


@pytest.fixture
async def server(start_server):
    return await start_server()


@pytest.fixture
async def player(server):
    return await server.player()


@pytest.fixture(scope="session", autouse=True)
def _quick_boots():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(boards, "search_board", quick_search)
        share_built_in_files(patch)
        # The tests that run the real command hash at full cost.
        patch.setattr(passwords, "_ARGON2", PasswordHasher(time_cost=1, memory_cost=1024, parallelism=1))
        yield
