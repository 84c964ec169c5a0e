"""A private Postgres and Redis under one data folder, for running with nothing else set up."""

from critical_path.server.runtime.embedded.stores import Stores, running_stores

__all__ = ["Stores", "running_stores"]
