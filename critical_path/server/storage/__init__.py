"""The stores: pools, migrations, and the embedded Postgres and Redis."""
