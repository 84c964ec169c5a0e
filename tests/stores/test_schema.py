"""The schema that the migrations lead to."""

import re

import pytest

from critical_path.server.errors import StartupError
from critical_path.server.stores.migrate import migrate
from scripts.schema import SCHEMA_FILE, describe

_SERVER = SCHEMA_FILE.parents[1]
# Each folder or module under server/, and the tables that only it may name in SQL.
OWNERS = {
    "accounts": "players sessions revoked_sessions used_handoffs rate_limits erased_subs erasure_salt",
    "analytics": "analytics_events analytics_wins",
    "changed_days.py": "changed_days",
    "feed": "feed feed_state feed_cursors webhook_queue webhook_receiver",
    "flags.py": "flags",
    "holdout": "holdout_periods holdout_users",
    "jobs.py": "job_runs",
    "ops": "operator_actions incidents push_counts daily_figures figure_entries heat_maps",
    "play": "boards fallback_uses starts",
    "practice": "practice_starts practice_completions practice_ratings",
    "reminders": "reminders push_devices vapid_key",
    "results": "completions raw_logs totals rank_counts chosen_themes",
    "stores": "migrations",
}


async def test_schema_sql_shows_what_the_migrations_make(store_env):
    assert SCHEMA_FILE.read_text("utf-8") == await describe(store_env["DATABASE_URL"]), "Run `make schema`."


def test_no_feature_names_anothers_tables():
    owner_of = {table: owner for owner, tables in OWNERS.items() for table in tables.split()}
    assert set(re.findall(r"CREATE TABLE (\w+)", SCHEMA_FILE.read_text("utf-8"))) == set(owner_of)
    trespasses = {
        (str(path.relative_to(_SERVER)), table)
        for path in _SERVER.rglob("*.py")
        for table in re.findall(r"\b(?:FROM|JOIN|INTO|UPDATE) (\w+)", path.read_text("utf-8"))
        # Backups, in runtime/, deal with the whole database.
        if table in owner_of and path.relative_to(_SERVER).parts[0] not in (owner_of[table], "runtime")
    }
    assert trespasses == set()


async def test_only_the_rank_tree_has_triggers(server):
    triggers = await server.postgres.fetch("SELECT tgname FROM pg_trigger WHERE NOT tgisinternal ORDER BY 1")
    assert [name for (name,) in triggers] == ["count_changed", "count_inserted"]


async def test_a_database_that_is_newer_than_the_server_is_refused(server):
    await server.postgres.execute("INSERT INTO migrations VALUES ('999_from_the_future.sql')")
    with pytest.raises(StartupError, match=r"newer than this server: it has the migration 999_from_the_future\.sql"):
        await migrate(server.services.settings)
