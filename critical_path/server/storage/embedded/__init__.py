"""A private Postgres and Redis under one data folder, for running with nothing else set up."""

from critical_path.server.storage.embedded.stores import Stores, attached_stores, running_stores

__all__ = ["Stores", "attached_stores", "running_stores"]
