"""Who may call a route. Both the check of a request and the route's OpenAPI description follow from this."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from starlette.requests import Request

from critical_path.server.errors import RefusalError


@dataclass(frozen=True)
class Access:
    who: str  # Completes the sentence "Who may call it: ...".
    check: Callable[[Request], Awaitable[object]]  # Gives the caller, or raises a RefusalError.
    parameter: str | None = None  # The name under which a handler may ask for the caller.
    security_schemes: Mapping[str, Mapping[str, str]] = field(default_factory=dict)  # OpenAPI's. Any one will do.
    headers: Sequence[Mapping[str, object]] = ()  # Other headers that the check reads, as OpenAPI parameters.

    def turned_off(self, status: int, code: str, message: str) -> "Access":
        """For a feature that the settings turn off. Its routes are still described, and refuse everyone."""

        async def refuse(_request: Request) -> None:
            raise RefusalError(status, code, message)

        return replace(self, check=refuse)


async def _let_in(_request: Request) -> None:
    pass


ANYONE = Access("anyone", _let_in)
