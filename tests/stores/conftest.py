"""A managed Postgres: an owner who is no superuser, a provider's own objects in each database, and a pooler."""

import uuid
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from critical_path.server.config.settings import Settings
from critical_path.server.stores.migrate import migrate
from critical_path.server.stores.postgres import Postgres
from critical_path.server.telemetry.metrics import Metrics
from tests.stores.servers import PASSWORD, execute, pgbouncer, tcp_postgres
from tests.support.server import BASE_ENV

_PROVIDERS_OWN = """
CREATE EXTENSION pg_stat_statements;
CREATE SCHEMA _provider;
GRANT USAGE ON SCHEMA _provider TO PUBLIC;
CREATE TABLE _provider.plans AS SELECT 'basic' AS plan;
GRANT SELECT ON _provider.plans TO PUBLIC;
CREATE FUNCTION _provider.watch() RETURNS event_trigger LANGUAGE plpgsql AS 'BEGIN END';
CREATE EVENT TRIGGER watch ON ddl_command_end EXECUTE FUNCTION _provider.watch();
CREATE FUNCTION public.provider_version() RETURNS integer LANGUAGE sql AS 'SELECT 1';
"""


@pytest.fixture(scope="session")
async def provider():
    with tcp_postgres() as postgres, pgbouncer(postgres) as postgres.pooled:
        await execute(postgres.admin_url(), f"CREATE ROLE owner LOGIN PASSWORD '{PASSWORD}'")
        await execute(postgres.admin_url("template1"), _PROVIDERS_OWN)
        yield postgres


@pytest.fixture
async def new_managed(provider, stores):
    """Makes an empty database. Its `env(url)` is a node's settings."""

    names = []

    def env(url, **more):
        return BASE_ENV | {"DATABASE_URL": url, "REDIS_URL": stores.redis_url} | more

    async def make(options=""):
        name = f"test_{uuid.uuid4().hex}"
        names.append(name)
        await execute(provider.admin_url(), f"CREATE DATABASE {name} OWNER owner {options}")
        direct = provider.owner_url(name)
        return SimpleNamespace(
            name=name,
            admin=provider.admin_url(name),
            direct=direct,
            pooled=provider.pooled(direct),
            env=env,
            migrate=lambda url=direct: migrate(Settings.from_env(env(url))),
        )

    yield make
    await execute(provider.admin_url(), *(f"DROP DATABASE {name} WITH (FORCE)" for name in names))


@pytest.fixture
async def managed(new_managed):
    return await new_managed()


@pytest.fixture
async def open_pool(managed):
    """`await open_pool(url, timeout_s, size)` is a process's pool on the migrated database."""
    await managed.migrate()
    with ExitStack() as stack:

        async def open_one(url, timeout_s=15, size=10):
            limits = {"CRITICAL_PATH_STORE_TIMEOUT": str(timeout_s), "CRITICAL_PATH_DATABASE_POOL": str(size)}
            postgres = Postgres(Settings.from_env(managed.env(url, **limits)), Metrics())
            stack.callback(postgres.close)
            return postgres

        yield open_one


@pytest.fixture
def outage_lines(caplog):
    """Gives what has been logged of outages so far, as the cause of each and "back" for its end."""
    caplog.set_level("INFO", "critical_path.server.stores.outage")
    return lambda: [getattr(each, "cause", "back") for each in caplog.records if each.name.endswith(".outage")]
