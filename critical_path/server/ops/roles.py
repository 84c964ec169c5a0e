"""Who holds a token, and what their role lets them do."""

import hmac
from collections.abc import Sequence
from typing import Literal, NamedTuple, get_args

from starlette.requests import Request

from critical_path.server.accounts.sessions import bearer_token
from critical_path.server.config.setting_values import OPS_ROLES, OpsToken
from critical_path.server.errors import RefusalError
from critical_path.server.http.access import Access

Role = Literal["metrics", "analyst", "support", "admin"]


class Operator(NamedTuple):
    name: str
    role: str

    def has(self, role: Role) -> bool:
        return OPS_ROLES.index(self.role) >= OPS_ROLES.index(role)

    def require(self, role: Role) -> None:
        if not self.has(role):
            raise RefusalError(403, "role_too_low", f"That needs the {role} role, and this token has {self.role}.")


def operators(tokens: Sequence[OpsToken], role: Role) -> Access:
    """Lets in an operator whose token has this role, or one that includes it."""

    async def check(request: Request) -> Operator:
        given = (bearer_token(request) or "").encode("latin-1")
        matching = [each for each in tokens if hmac.compare_digest(given, each.token.encode())]
        if not matching:
            raise RefusalError(401, "bad_ops_token", "That is not the ops token.", {"www-authenticate": "Bearer"})
        operator = Operator(matching[0].name, matching[0].role)
        operator.require(role)
        return operator

    allowed = " or ".join(f"`{each}`" for each in get_args(Role) if Operator("", each).has(role))
    scheme = {"type": "http", "scheme": "bearer", "description": "An operator's token."}
    return Access(f"an operator with the role {allowed}", check, "operator", {"opsToken": scheme})
