"""The one place that wires the features together."""

from functools import partial

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.cors import CORSMiddleware

from critical_path.server import web
from critical_path.server.accounts import jobs as account_jobs
from critical_path.server.accounts import routes as accounts
from critical_path.server.analytics import jobs as analytics_jobs
from critical_path.server.analytics import routes as analytics
from critical_path.server.core import flags
from critical_path.server.core.errors import RefusalError, StoreDownError
from critical_path.server.core.http import Guard, answer_error
from critical_path.server.core.jobs import Job
from critical_path.server.ops import jobs as ops_jobs
from critical_path.server.ops import routes as ops
from critical_path.server.play import routes as play
from critical_path.server.play import wins
from critical_path.server.practice import routes as practice
from critical_path.server.reminders import jobs as reminder_jobs
from critical_path.server.reminders import routes as reminders
from critical_path.server.results import routes as results
from critical_path.server.runtime import health
from critical_path.server.runtime.sockets import asgi
from critical_path.server.services import Services


def build_app(services: Services) -> Starlette:
    settings = services.settings
    features = (health, accounts, play, results, practice, reminders, analytics, ops, asgi)
    middleware = [Middleware(Guard, settings=settings)]
    if settings.allowed_origins:  # Outermost, so that a host's page can read the guard's refusals too.
        middleware.insert(
            0,
            Middleware(
                CORSMiddleware,
                allow_origins=settings.allowed_origins,
                allow_methods=["*"],
                allow_headers=["authorization"],
                allow_credentials=True,
            ),
        )
    return Starlette(
        routes=[route for feature in features for route in feature.routes(services)] + web.routes(settings),
        middleware=middleware,
        exception_handlers=dict.fromkeys((RefusalError, StoreDownError, HTTPException, Exception), answer_error),
    )


def build_jobs(services: Services) -> list[Job]:
    return [
        Job("flags", flags.REFRESH_EVERY_S, services.flags.refresh, on_every_node=True),
        Job("loop_lag", 0.4, partial(health.sample_loop_lag, services), on_every_node=True),
        Job("open_boards", 5, services.boards.remember_playable, on_every_node=True),
        Job("boards", 60, services.boards.store_ahead),
        Job("sweep", wins.SWEEP_EVERY_S, partial(wins.sweep, services)),
        *(job for feature in (account_jobs, reminder_jobs, analytics_jobs, ops_jobs) for job in feature.jobs(services)),
    ]
