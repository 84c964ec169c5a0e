"""All that is kept about a player: its export, and its erasure."""

import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import TypedDict

from starlette.responses import Response

from critical_path.server.accounts import erased
from critical_path.server.accounts.players import delete_player, players_by_id
from critical_path.server.accounts.revocation import Revocation
from critical_path.server.clock import Clock
from critical_path.server.errors import SignInNeededError, StoreDownError
from critical_path.server.feed import entries as feed
from critical_path.server.me.export_stream import download
from critical_path.server.play.attempt_store import AttemptStore
from critical_path.server.play.export import erase_attempts
from critical_path.server.results.completions import days_completed
from critical_path.server.stores.postgres import Postgres

_log = logging.getLogger(__name__)

_FORMAT = 1
_ERASE_WITHIN_S = 60  # One DELETE takes all of a player's events with it, and they may be a million.

ExportPart = Callable[[str], Awaitable[dict[str, object]]]
_Rows = list[dict[str, object]]


class Export(TypedDict):
    format: int
    exported_at: str
    player: dict[str, object]
    sessions: _Rows
    language: dict[str, str | None]
    time_zone: str | None
    earlier_time_zone: str | None
    starts: _Rows
    live_attempts: _Rows | None
    completions: _Rows
    theme: str
    practice_starts: _Rows
    practice_completions: _Rows
    practice_ratings: _Rows
    reminder: dict[str, object] | None
    push_devices: _Rows
    analytics_events: _Rows
    operator_actions: _Rows
    holdout: dict[str, object] | None


@dataclass(frozen=True)
class PersonalData:
    """`parts` has one function for each feature, which gives that feature's keys of a player's export.

    A list that can be long is given as an async iterator of batches.
    """

    postgres: Postgres
    clock: Clock
    store: AttemptStore
    revocation: Revocation
    parts: Sequence[ExportPart]

    async def export(self, player: str) -> Response:
        """Exports everything but the hashes of the password, the recovery code and the session tokens."""
        return await download(self._exported_parts(player))

    async def _exported_parts(self, player: str) -> AsyncIterator[dict[str, object]]:
        yield {"format": _FORMAT, "exported_at": self.clock.now().isoformat()}
        for part in self.parts:
            yield await part(player)
        if not await players_by_id(self.postgres, [player]):  # Erased meanwhile, so the export is partial.
            raise SignInNeededError

    async def erase(self, player: str) -> None:
        """Needs both stores. Redis is cleared first, so that after an outage the player can still ask again."""
        await erase_attempts(self.postgres, self.clock, self.store, player)
        async with self.revocation.ending_all(player, timeout=_ERASE_WITHIN_S) as connection:
            now = self.clock.now()
            played_days = await days_completed(connection, player, since=erased.oldest_open_day(now))
            sub = await delete_player(connection, player)
            await feed.erase_player(connection, now, player, sub)
            if sub is not None:
                await erased.remember(connection, sub, now, played_days)
        # The ID is random, and now leads to nobody. It tells an operator whom to erase again after restoring a backup.
        _log.info("Erased player %s", player)
        with suppress(StoreDownError):  # A socket may have started a game in between.
            await erase_attempts(self.postgres, self.clock, self.store, player)
