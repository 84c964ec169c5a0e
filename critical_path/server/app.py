"""The one place that wires the features together, and hands each what it needs."""

from collections import Counter
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from functools import cached_property, partial

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.cors import CORSMiddleware
from starlette.routing import BaseRoute

from critical_path.server import web
from critical_path.server.accounts import players
from critical_path.server.accounts import routes as accounts
from critical_path.server.accounts.handoff import HostUsers
from critical_path.server.accounts.purge import purge_expired
from critical_path.server.accounts.revocation import Revocation
from critical_path.server.accounts.sessions import PLAYER_HEADER, TOKEN_HEADER, Sessions
from critical_path.server.analytics import events
from critical_path.server.analytics import routes as analytics
from critical_path.server.analytics.completed import announce
from critical_path.server.clock import Clock, DatabaseClock, SteadyClock
from critical_path.server.config.settings import Settings
from critical_path.server.days import Days
from critical_path.server.errors import RefusalError, StoreDownError
from critical_path.server.feed.webhook_receiver import purge_feed
from critical_path.server.flags import REFRESH_EVERY_S, Flags
from critical_path.server.holdout import arms
from critical_path.server.host import openapi
from critical_path.server.host import reminders as host_reminders
from critical_path.server.host import routes as host
from critical_path.server.http.api import answer_error
from critical_path.server.http.fair_share import Limits
from critical_path.server.http.guard import Guard
from critical_path.server.http.middleware import CountRequests, StripBasePath
from critical_path.server.jobs import Job
from critical_path.server.languages import routes as languages
from critical_path.server.languages.wording import Languages, load_languages
from critical_path.server.me import review, tile, time_zone
from critical_path.server.me import routes as me
from critical_path.server.me.overview import Overviews
from critical_path.server.me.personal_data import ExportPart, PersonalData
from critical_path.server.ops import actions, alerts, figure_routes, player_routes, roll_up
from critical_path.server.ops import routes as ops
from critical_path.server.ops import webhook as ops_webhook
from critical_path.server.ops.heat_maps import draw_heat_maps
from critical_path.server.ops.prometheus import share_push_counts
from critical_path.server.ops.purge import purge
from critical_path.server.play import export as play_export
from critical_path.server.play import routes as play
from critical_path.server.play.attempt_store import AttemptStore
from critical_path.server.play.boards import DailyBoards
from critical_path.server.play.connections import Connections
from critical_path.server.play.day_status import DayStatus
from critical_path.server.play.game import Game
from critical_path.server.play.group_commit import GroupCommit
from critical_path.server.play.opening import Opener
from critical_path.server.play.standing import Standings
from critical_path.server.play.wins import Wins
from critical_path.server.practice import plays
from critical_path.server.practice import routes as practice
from critical_path.server.practice.catalog import load_catalog
from critical_path.server.practice.plays import Practice
from critical_path.server.reminders import devices, endpoints, preferences, vapid
from critical_path.server.reminders import routes as reminders
from critical_path.server.reminders.delivery import send_due
from critical_path.server.reminders.messages import Messages
from critical_path.server.results import completions
from critical_path.server.results import routes as results
from critical_path.server.stores.postgres import Postgres
from critical_path.server.stores.redis import Redis
from critical_path.server.telemetry.metrics import Metrics

_EVERY_VISIT = ("/", "/play", "/sw.js", "/api/me", "/api/tile", "/api/events")  # Routes are tried one by one.


class Services:
    """One process's objects. Only the runtime and the commands hold this: a feature gets the parts that it uses."""

    def __init__(self, settings: Settings, clock: Clock | None = None) -> None:
        self.settings = settings
        self.metrics = Metrics()
        self.postgres = Postgres(settings, self.metrics)
        self.redis = Redis(settings, self.metrics)
        self.flags = Flags(self.postgres)

        postgres = self.postgres
        self.clock = clock = clock or DatabaseClock(partial(postgres.fetchval, "SELECT clock_timestamp()"))
        self.days = days = Days(clock, settings.day)
        self.holdout = arms.Holdout(postgres, days, self.flags)
        self.connections = Connections(settings.max_sockets, self.metrics)
        self.store = AttemptStore(self.redis, days)
        self.limits = Limits(SteadyClock())
        self.sessions = Sessions(postgres, days, settings, self.limits)
        self.revocation = Revocation(postgres, clock, self.connections, self.store.forget_sessions, devices)
        self.completions = completions.Completions(postgres, days, self.flags, self.metrics)
        self.host_users = HostUsers(
            postgres, days, settings, self.revocation, self.completions.keep_played, self.holdout
        )
        self.practice = Practice(postgres, clock, load_catalog(settings.catalog) if settings.practice else None)
        self.boards = DailyBoards(postgres, days, settings.secret)
        self.wins = Wins(self.boards, self.store, self.completions, self.practice)
        self.standings = Standings(postgres, days, self.flags, self.sessions, self.holdout)
        self.day_status = DayStatus(days, self.standings, self.store, self.wins)
        self.opener = Opener(
            postgres, days, settings, self.boards, self.store, self.standings, self.practice, self.wins, self.holdout
        )
        commits = GroupCommit(self.store, self.connections, self.metrics)
        self.game = Game(clock, self.connections, commits, self.day_status, self.opener, self.wins, self.limits)
        self.personal_data = PersonalData(postgres, clock, self.store, self.revocation, self._export_parts())

    @cached_property
    def languages(self) -> Languages:
        """Read by a node as it starts. The commands have no use for them."""
        catalog = self.practice.catalog
        return load_languages(self.settings.wording, catalog.texts() if catalog else {})

    def _export_parts(self) -> list[ExportPart]:
        return [
            partial(players.export, self.postgres, self.days),
            partial(play_export.export, self.postgres, self.clock, self.store),
            partial(preferences.export, self.postgres, self.days),
            *(partial(part.export, self.postgres) for part in (completions, plays, events, actions, arms)),
        ]


@asynccontextmanager
async def open_services(settings: Settings, clock: Clock | None = None) -> AsyncIterator[Services]:
    """Needs neither store to be up: each connects when it is first called."""
    services = Services(settings, clock)
    try:
        with suppress(StoreDownError):
            await services.clock.sync()
        yield services
    finally:
        services.postgres.close()
        await services.redis.close()


def build_app(services: Services, runtime_routes: Sequence[BaseRoute]) -> Starlette:
    settings = services.settings
    middleware = [Middleware(CountRequests, services.metrics)]
    if settings.base_path:
        middleware.append(Middleware(StripBasePath, settings.base_path))
    if settings.allowed_origins:  # Outside the guard, so that a host's page can read its refusals too.
        cors = Middleware(
            CORSMiddleware,
            allow_origins=settings.allowed_origins,
            allow_methods=["*"],
            allow_headers=["authorization", TOKEN_HEADER, PLAYER_HEADER],
            allow_credentials=True,
            expose_headers=["retry-after"],
        )
        middleware.append(cors)
    middleware.append(Middleware(Guard, settings, services.limits))
    pages = web.routes(settings, services.clock, services.languages, services.holdout)
    routes = [*runtime_routes, *_feature_routes(services), *_operator_routes(services), *pages]
    busiest_first = sorted(routes, key=lambda route: getattr(route, "path", "") not in _EVERY_VISIT)
    return Starlette(
        routes=[*busiest_first, *openapi.routes(settings, routes)],
        middleware=middleware,
        exception_handlers=dict.fromkeys((RefusalError, StoreDownError, HTTPException, Exception), answer_error),
    )


def _feature_routes(services: Services) -> list[BaseRoute]:
    postgres, clock, settings, sessions = services.postgres, services.clock, services.settings, services.sessions
    days, users = services.days, services.host_users
    overviews = Overviews(postgres, days, services.boards, services.day_status, services.holdout)
    return [
        *accounts.routes(postgres, clock, settings, sessions, services.revocation, users),
        *results.routes(postgres, sessions, services.completions),
        *languages.routes(postgres, sessions, services.languages),
        *practice.routes(postgres, clock, sessions, services.practice),
        *play.routes(
            postgres,
            days,
            settings,
            sessions,
            services.boards,
            services.completions,
            services.opener,
            services.wins,
            services.limits,
        ),
        *analytics.routes(postgres, days, sessions),
        *reminders.routes(postgres, days, settings, sessions),
        *me.routes(settings, sessions, services.revocation, overviews, services.personal_data),
        *tile.routes(postgres, days, settings, services.standings, users, overviews),
        *host.routes(postgres, clock, settings, overviews, services.personal_data, services.revocation, users),
        *time_zone.routes(postgres, days, sessions),
        *review.routes(postgres, sessions, services.boards),
        *host_reminders.routes(postgres, days, settings),
    ]


def _operator_routes(services: Services) -> list[BaseRoute]:
    postgres, clock, days, settings = services.postgres, services.clock, services.days, services.settings
    if not settings.ops_tokens:
        return []
    return [
        *ops_webhook.routes(postgres, clock, settings),
        *figure_routes.routes(postgres, days, settings),
        *player_routes.routes(postgres, days, settings, services.flags, services.personal_data),
        *ops.routes(postgres, services.redis, clock, settings, services.metrics, services.flags, services.boards),
    ]


async def _sync_clock(clock: Clock, metrics: Metrics) -> None:
    await clock.sync()
    metrics.clock_difference.set(Clock().time() - clock.time())  # The machine's own clock, less Postgres's.


def build_jobs(services: Services) -> list[Job]:
    """Every process calls this as it starts, so the settings that only a job reads are checked here."""
    postgres, clock, settings = services.postgres, services.clock, services.settings
    endpoints.check_hosts(settings)
    vapid.check_settings(settings)
    messages = Messages(settings.name, services.languages)
    jobs = [
        Job("flags", REFRESH_EVERY_S, services.flags.refresh, on_every_node=True),
        Job("open_boards", 5, services.boards.cache_playable, on_every_node=True),
        Job("ended_sessions", 1, services.revocation.follow_other_nodes, on_every_node=True),
        Job("push_counts", 2, partial(share_push_counts, postgres, services.metrics, Counter()), on_every_node=True),
        Job("clock", 2, partial(_sync_clock, clock, services.metrics), on_every_node=True),
        Job("boards", 60, services.boards.store_ahead),
        Job("sweep", 10, services.wins.sweep),
        Job("purge_accounts", 600, partial(purge_expired, postgres, clock, services.revocation)),
        Job("reminders", 5, partial(send_due, postgres, services.days, settings, services.metrics, messages)),
        Job("announce", 5, partial(announce, postgres, clock, services.flags)),
        Job("purge_feed", 600, partial(purge_feed, postgres, clock, settings.webhook_url)),
        Job("figures", roll_up.EVERY_S, partial(roll_up.roll_up, postgres, clock)),
        Job("heat_maps", 60, partial(draw_heat_maps, postgres, services.days, services.store)),
        Job("alerts", 60, partial(alerts.check, postgres, clock)),
        Job("purge", 3600, partial(purge, postgres, clock)),
    ]
    if settings.webhook_url:
        from critical_path.server.host.webhook import deliver  # Its HTTP client is loaded only where it is used.

        jobs.append(Job("webhook", 2, partial(deliver, postgres, clock, settings)))
    if settings.posthog_key:
        from critical_path.server.analytics.forwarding import forward  # A large library, loaded only where it is used.

        jobs.append(Job("posthog", 10, partial(forward, postgres, clock, settings)))
    return jobs
