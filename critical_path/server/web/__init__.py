"""Serves the browser client: its pages, files, service worker and manifest. It also takes the client's errors."""

from critical_path.server.web.routing import routes

__all__ = ["routes"]
