"""Gives a command its stores: those that the settings name, else the embedded ones."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from critical_path.server.config.setting_values import at_home
from critical_path.server.config.settings import Settings


def data_dir_of(settings: Settings) -> Path:
    if settings.data_dir:
        return at_home(settings.data_dir).absolute()
    return Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share") / "critical-path"


@contextmanager
def stores_for(settings: Settings, *, as_server: bool = False) -> Iterator[Settings]:
    """Yields the settings with both store URLs and the secret filled in.

    Embedded stores are shared by all commands on their folder, of which only one may be a server.
    """
    if settings.database_url:
        yield settings
        return
    from critical_path.server.runtime.embedded import running_stores

    folder = data_dir_of(settings)
    with running_stores(folder, as_server=as_server) as stores:
        yield replace(
            settings,
            data_dir=folder,
            database_url=stores.database_url,
            redis_url=stores.redis_url,
            secret=settings.secret or stores.secret,
        )
