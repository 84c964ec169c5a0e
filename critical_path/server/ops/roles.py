"""Who holds a token, and what their role lets them do."""

import hmac
from collections.abc import Sequence
from typing import Literal, NamedTuple

from starlette.requests import Request

from critical_path.server.accounts.sessions import bearer_token
from critical_path.server.config.setting_values import OpsToken
from critical_path.server.errors import RefusalError

Role = Literal["metrics", "support", "admin"]
_RISING = ("metrics", "support", "admin")  # Each may do all that the one before may.


class Operator(NamedTuple):
    name: str
    role: str

    def has(self, role: Role) -> bool:
        return _RISING.index(self.role) >= _RISING.index(role)

    def require(self, role: Role) -> None:
        if not self.has(role):
            raise RefusalError(403, "role_too_low", f"That needs the {role} role, and this token has {self.role}.")


def operator_of(request: Request, tokens: Sequence[OpsToken]) -> Operator:
    given = (bearer_token(request) or "").encode("latin-1")
    matching = [each for each in tokens if hmac.compare_digest(given, each.token.encode())]
    if not matching:
        raise RefusalError(401, "bad_ops_token", "That is not the ops token.", {"www-authenticate": "Bearer"})
    return Operator(matching[0].name, matching[0].role)
