"""The schema that the migrations lead to."""

from scripts.schema import SCHEMA_FILE, describe


async def test_schema_sql_shows_what_the_migrations_make(store_env):
    assert SCHEMA_FILE.read_text("utf-8") == await describe(store_env["DATABASE_URL"]), "Run `make schema`."
