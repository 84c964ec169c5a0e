"""Writes `schema.sql` from a freshly migrated database: `make schema`.

It reads Postgres's catalog, where `pg_dump` would do too, because the layout of a dump changes with each version.
"""

import asyncio
import tempfile
from pathlib import Path

import asyncpg

from critical_path.server.config.settings import Settings
from critical_path.server.runtime.embedded import running_stores
from critical_path.server.stores.migrate import migrate

SCHEMA_FILE = Path(__file__).parents[1] / "critical_path/server/stores/schema.sql"
_HEADER = "-- The schema that the migrations lead to. It is for reading: `make schema` writes it, and nothing runs it."

_TABLES = """
SELECT oid, relname AS name, array_to_string(reloptions, ', ') AS options, obj_description(oid, 'pg_class') AS comment
FROM pg_class WHERE relnamespace = current_schema()::regnamespace AND relkind = 'r' ORDER BY relname
"""
_COLUMNS = """
SELECT concat_ws(
    ' ', attname, format_type(atttypid, atttypmod),
    (SELECT 'COLLATE ' || quote_ident(collname) FROM pg_collation WHERE oid = attcollation AND collname <> 'default'),
    CASE WHEN attnotnull THEN 'NOT NULL' END,
    CASE WHEN attidentity <> '' THEN 'GENERATED ALWAYS AS IDENTITY'
         WHEN attgenerated <> '' THEN 'GENERATED ALWAYS AS (' || pg_get_expr(adbin, adrelid, true) || ') STORED'
         ELSE 'DEFAULT ' || pg_get_expr(adbin, adrelid, true) END
), col_description(attrelid, attnum)
FROM pg_attribute LEFT JOIN pg_attrdef ON (adrelid, adnum) = (attrelid, attnum)
WHERE attrelid = $1 AND attnum > 0 AND NOT attisdropped ORDER BY attnum
"""
_CONSTRAINTS = """
SELECT pg_get_constraintdef(oid, true), NULL FROM pg_constraint
WHERE conrelid = $1 AND contype <> 'n' ORDER BY contype <> 'p', conname
"""
_INDEXES = """
SELECT pg_get_indexdef(indexrelid, 0, true) FROM pg_index
WHERE indrelid = $1 AND NOT EXISTS (SELECT FROM pg_constraint WHERE conindid = indexrelid AND conrelid = $1)
ORDER BY indexrelid::regclass::text COLLATE "C"
"""
_FUNCTIONS = """
SELECT replace(pg_get_functiondef(oid), current_schema() || '.', '') FROM pg_proc
WHERE pronamespace = current_schema()::regnamespace ORDER BY proname
"""
_TRIGGERS = "SELECT pg_get_triggerdef(oid, true) FROM pg_trigger WHERE NOT tgisinternal ORDER BY tgname"


async def describe(database_url: str) -> str:
    connection = await asyncpg.connect(database_url)
    try:
        tables = [await _describe_table(connection, table) for table in await connection.fetch(_TABLES)]
        routines = [f"{row[0].strip()};" for sql in (_FUNCTIONS, _TRIGGERS) for row in await connection.fetch(sql)]
    finally:
        await connection.close()
    return "\n\n".join([_HEADER, *tables, *routines]) + "\n"


async def _describe_table(connection: "asyncpg.Connection[asyncpg.Record]", table: asyncpg.Record) -> str:
    parts = [*await connection.fetch(_COLUMNS, table["oid"]), *await connection.fetch(_CONSTRAINTS, table["oid"])]
    lines = [f"-- {table['comment']}"] if table["comment"] else []
    lines.append(f"CREATE TABLE {table['name']} (")
    for number, (definition, comment) in enumerate(parts, 1):
        comma = "," if number < len(parts) else ""
        lines.append(f"    {definition}{comma}" + (f"  -- {comment}" if comment else ""))
    lines.append(f") WITH ({table['options']});" if table["options"] else ");")
    lines += [f"{row[0]};" for row in await connection.fetch(_INDEXES, table["oid"])]
    return "\n".join(lines)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, running_stores(Path(folder), durable=False) as stores:
        asyncio.run(migrate(Settings(database_url=stores.database_url)))
        SCHEMA_FILE.write_text(asyncio.run(describe(stores.database_url)), "utf-8")


if __name__ == "__main__":
    main()
