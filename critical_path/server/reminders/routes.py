"""Routes."""

from starlette.routing import BaseRoute

from critical_path.server.services import Services


def routes(services: Services) -> list[BaseRoute]:
    return []
