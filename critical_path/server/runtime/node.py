"""One process: it serves and runs the jobs until it is told to stop, then drains."""

import asyncio
import gc
import logging
import signal
import socket
from collections.abc import AsyncIterator, Callable, Iterable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from functools import partial
from typing import Any, cast

import uvicorn
import uvloop

from critical_path.server.app import Services, build_app, build_jobs, open_services
from critical_path.server.config.settings import Settings
from critical_path.server.errors import StoreDownError
from critical_path.server.http.addresses import FindAddress
from critical_path.server.jobs import Job, keep_running
from critical_path.server.runtime import health
from critical_path.server.runtime.bounded_http import BoundedHttp, TellConnection, connection_memory
from critical_path.server.runtime.listener import BACKLOG
from critical_path.server.runtime.websocket import GameSockets
from critical_path.server.telemetry.sentry import start_sentry

_log = logging.getLogger(__name__)

# In each pass of the event loop, uvloop accepts one connection for each listener. A busy node makes few passes, so
# it listens on several copies of the socket, or new connections would queue for seconds.
_LISTENER_COPIES = 16
# A drain first waits for sockets, and for CRITICAL_PATH_DRAIN_SECONDS if that is longer. Then it waits for requests.
_SOCKETS_DRAIN_S, _REQUESTS_DRAIN_S = 8, 5
_KEEP_ALIVE_S = 95  # Longer than load balancers keep an idle connection, so that they never reuse a closed one.


def run_node(settings: Settings, listener: socket.socket, on_ready: Callable[[], None] | None = None) -> None:
    async def main() -> None:
        stop = _on_stop_signal()
        async with open_services(settings) as services, serving(services, listener):
            _freeze_startup_objects()
            if on_ready:
                on_ready()
            await stop.wait()

    start_sentry(settings)
    uvloop.run(main())


def run_worker(settings: Settings) -> None:
    async def main() -> None:
        stop = _on_stop_signal()
        async with open_services(settings) as services, _running(services, build_jobs(services)):
            _log.info("The worker is running")
            await stop.wait()

    start_sentry(settings)
    uvloop.run(main())


@asynccontextmanager
async def serving(services: Services, listener: socket.socket) -> AsyncIterator[None]:
    """Serves for the length of the block. Leaving it drains."""
    sockets = GameSockets(services.settings, services.game)
    server = _Server(_config(services, sockets))
    jobs = [job for job in build_jobs(services) if job.on_every_node or services.settings.jobs]
    with suppress(StoreDownError):
        await services.flags.refresh()
    own_jobs = [
        Job("keep_alive", 0, sockets.keep_alive, on_every_node=True),
        Job("loop_lag", 0.4, partial(health.sample_loop_lag, services.metrics), on_every_node=True),
    ]
    async with _running(services, own_jobs + jobs):
        listeners = [listener, *(listener.dup() for _ in range(_LISTENER_COPIES - 1))]
        uvicorn_task = asyncio.create_task(server.serve(listeners))
        await asyncio.wait([uvicorn_task, server.listening], return_when=asyncio.FIRST_COMPLETED)
        if uvicorn_task.done():
            uvicorn_task.result()
        try:
            yield
        finally:
            _log.info("Draining", extra={"sockets": len(services.connections)})
            # Requests are still served for a moment, so that a load balancer can see /readyz fail.
            notice = asyncio.sleep(services.settings.drain_seconds)
            await asyncio.gather(services.connections.drain(_SOCKETS_DRAIN_S), notice)
            server.should_exit = True
            await uvicorn_task
            sockets.abort_all()


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config) -> None:
        super().__init__(config)
        self.listening: asyncio.Future[None] = asyncio.get_running_loop().create_future()

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield  # The node takes the signals, as it must drain before uvicorn stops listening.

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self.listening.set_result(None)

    async def _wait_tasks_to_complete(self) -> None:
        """Waits for HTTP requests only. uvicorn's own version would also wait for game sockets that are closing."""
        while self.server_state.connections or self.server_state.tasks:  # noqa: ASYNC110
            await asyncio.sleep(0.05)


def _config(services: Services, sockets: GameSockets) -> uvicorn.Config:
    health_routes = health.routes(services.postgres, services.redis, services.clock, services.connections)
    return uvicorn.Config(
        FindAddress(TellConnection(build_app(services, health_routes)), sockets.proxies),
        http=cast(Any, partial(BoundedHttp, connection_memory(), sockets.proxies)),
        ws=cast(Any, sockets),
        lifespan="off",
        workers=1,
        log_config=None,
        access_log=False,
        server_header=False,
        backlog=BACKLOG,
        proxy_headers=False,
        timeout_keep_alive=_KEEP_ALIVE_S,
        timeout_graceful_shutdown=_REQUESTS_DRAIN_S,
    )


@asynccontextmanager
async def _running(services: Services, jobs: Iterable[Job]) -> AsyncIterator[None]:
    tasks = [asyncio.create_task(keep_running(job, services.postgres, services.clock)) for job in jobs]
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


def _on_stop_signal() -> asyncio.Event:
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(number, stop.set)
    return stop


def _freeze_startup_objects() -> None:
    """Objects made at start-up are never freed. Hiding them from the garbage collector keeps its pauses short."""
    gc.collect()
    gc.freeze()
