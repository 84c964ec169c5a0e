"""The clients of Postgres and Redis, and the migrations."""
