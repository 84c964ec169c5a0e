"""All that is kept about a player: its export, and its erasure."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from critical_path.server.accounts.players import delete_player
from critical_path.server.accounts.revocation import Revocation
from critical_path.server.core.clock import Clock
from critical_path.server.core.errors import StoreDownError
from critical_path.server.core.postgres import Postgres
from critical_path.server.play.attempt_store import AttemptStore
from critical_path.server.play.export import erase_attempts

_FORMAT = 1

ExportPart = Callable[[str], Awaitable[dict[str, object]]]


@dataclass(frozen=True)
class PersonalData:
    """`parts` has one function for each feature, which gives that feature's keys of a player's export."""

    postgres: Postgres
    clock: Clock
    store: AttemptStore
    revocation: Revocation
    parts: Sequence[ExportPart]

    async def export(self, player: str) -> dict[str, object]:
        """Leaves out only what would help a thief of the file: the hashes of the password, the code and the tokens."""
        exported: dict[str, object] = {"format": _FORMAT, "exported_at": self.clock.now().isoformat()}
        for part in self.parts:
            exported |= await part(player)
        return exported

    async def erase(self, player: str) -> None:
        """Needs both stores. Redis goes first, so that an outage leaves an account from which to ask again."""
        await erase_attempts(self.postgres, self.clock, self.store, player)
        async with self.revocation.ending_all(player) as connection:
            await delete_player(connection, player)
        with suppress(StoreDownError):  # A socket may have started a game in between.
            await erase_attempts(self.postgres, self.clock, self.store, player)
