"""The steps of `critical-path serve`, in order."""

import asyncio
import logging
from dataclasses import replace

from critical_path.server.config.settings import Settings
from critical_path.server.play import actor
from critical_path.server.runtime.listener import address_of, listen, raise_open_files_limit
from critical_path.server.runtime.node import run_node
from critical_path.server.runtime.processes import run_processes
from critical_path.server.runtime.stores import stores_for
from critical_path.server.stores.migrate import migrate
from critical_path.server.telemetry import logs

_log = logging.getLogger(__name__)


def serve(given: Settings, host: str, port: int, workers: int) -> None:
    logs.configure(given)
    if actor.__file__.endswith(".py"):
        _log.info("Turns run as plain Python, which is slower. A wheel built with a C compiler has them compiled.")
    given = _within_open_files_limit(given)
    with listen(host, port) as listener, stores_for(given, as_server=True) as settings:
        asyncio.run(migrate(settings))
        announcement = f"{settings.name} is at {address_of(listener)}"
        if not given.database_url:
            announcement += f"\nIts data is in {settings.data_dir}"

        def announce() -> None:
            print(announcement, flush=True)

        if workers == 1:
            run_node(settings, listener, announce)
        else:
            run_processes(workers, settings, listener, announce)


def _within_open_files_limit(settings: Settings) -> Settings:
    """Lowers the limit on sockets to fit. A node that ran out of file descriptors could not reach its stores."""
    limit = raise_open_files_limit()
    room = limit - min(limit // 4, 1024)  # The rest is for HTTP requests and the stores.
    if settings.max_sockets <= room:
        return settings
    _log.warning("The limit of %d open files allows %d sockets. Raise it with `ulimit -Hn`.", limit, room)
    return replace(settings, max_sockets=room)
