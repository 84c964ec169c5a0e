"""The schema that the migrations lead to."""

import pytest

from critical_path.server.errors import StartupError
from critical_path.server.stores.migrate import migrate
from scripts.schema import SCHEMA_FILE, describe


async def test_schema_sql_shows_what_the_migrations_make(store_env):
    assert SCHEMA_FILE.read_text("utf-8") == await describe(store_env["DATABASE_URL"]), "Run `make schema`."


async def test_only_the_rank_tree_has_triggers(server):
    triggers = await server.postgres.fetch("SELECT tgname FROM pg_trigger WHERE NOT tgisinternal ORDER BY 1")
    assert [name for (name,) in triggers] == ["count_changed", "count_inserted"]


async def test_a_database_that_is_newer_than_the_server_is_refused(server):
    await server.postgres.execute("INSERT INTO migrations VALUES ('999_from_the_future.sql')")
    with pytest.raises(StartupError, match=r"newer than this server: it has the migration 999_from_the_future\.sql"):
        await migrate(server.services.settings)
