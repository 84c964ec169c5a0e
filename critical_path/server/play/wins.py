"""Committing a win. The socket, a receipt and the recovery of a stranded log all come through here."""

import logging
from collections.abc import Sequence
from contextlib import suppress

from critical_path.engine import Attempt, EventError, tally
from critical_path.engine.events import unpack_log
from critical_path.protocol.outbound import Result
from critical_path.server.errors import SignInNeededError, StoreDownError
from critical_path.server.http.fair_share import HINT, Limits
from critical_path.server.play.attempt_store import AttemptStore, StoredAttempt
from critical_path.server.play.boards import DailyBoards
from critical_path.server.play.receipt_hints import MOST_EXAMINED, hints_left_out, with_hints
from critical_path.server.play.tickets import DailyTicket, Ticket
from critical_path.server.practice.plays import Practice
from critical_path.server.results.completions import Completions
from critical_path.server.results.recording import Route
from critical_path.server.results.score import digest_of

_log = logging.getLogger(__name__)

_SWEEP_AFTER_S = 15  # Younger wins are still their socket's to commit.
_SWEEP_BATCH = 200


class Wins:
    def __init__(self, boards: DailyBoards, store: AttemptStore, completions: Completions, practice: Practice) -> None:
        self._boards = boards
        self._store = store
        self._completions = completions
        self._practice = practice

    async def commit(
        self, ticket: Ticket, attempt: Attempt, route: Route, owner: str = ""
    ) -> tuple[Result, bytes | None]:
        """Gives the Result that stands, and the digest of its log, which may be an earlier win's. Safe to repeat."""
        if isinstance(ticket, DailyTicket):
            result, digest = await self._completions.record(ticket.player, ticket.day, attempt, route)
        else:
            result, digest = await self._practice.record(ticket, attempt)
        with suppress(StoreDownError):  # Postgres has it, and that is what counts.
            await self._store.lock(ticket, result, owner)
        return result, digest

    async def commit_receipt(self, ticket: Ticket, receipt: Attempt, limits: Limits) -> tuple[Result, bool]:
        """Adds any hints that it left out. Gives the Result that stands, and whether another log got there first."""
        left_out = 0
        # A win never waits for Redis, nor fails because the log that is kept there is damaged.
        with suppress(StoreDownError, EventError):
            if live := (await self._store.peek([ticket]))[0]:
                log = list(unpack_log(live.log))
                # Each hint may have to be worked out again. That is charged for, but never refuses this win.
                limits.work.charge(ticket.player, min(tally(log).hints, MOST_EXAMINED) * HINT)
                left_out = hints_left_out(receipt, log, live.clock_ms)
        result, digest = await self.commit(ticket, with_hints(receipt, left_out), "receipt")
        # A repeat may find the live log changed or gone, so the result says how many were added the first time.
        added = (result["hints"] or 0) - tally(receipt.events()).hints
        return result, digest != digest_of(with_hints(receipt, added))

    async def recover(self, unfinished: Sequence[Ticket]) -> bool:
        """Commits any winning log that Redis holds for these attempts, and says whether there was one."""
        try:
            found = await self._store.peek(unfinished)
        except StoreDownError:
            return False
        recovered = [await self._recover(ticket, stored) for ticket, stored in zip(unfinished, found, strict=True)]
        return any(recovered)

    async def sweep(self) -> None:
        """Commits the wins of players who never came back after a failed commit."""
        failed = 0
        while entries := await self._store.pending_wins(_SWEEP_AFTER_S, failed, _SWEEP_BATCH):
            for ticket, owner in entries:
                try:
                    await self._sweep_one(ticket, owner)
                except StoreDownError:
                    raise
                except Exception:  # It stays pending for the next sweep, and holds up no other.
                    _log.exception("A pending win could not be committed")
                    failed += 1

    async def _sweep_one(self, ticket: Ticket, owner: str) -> None:
        (stored,) = await self._store.peek([ticket])
        with suppress(SignInNeededError):
            await self._recover(ticket, stored)
        await self._store.remove_pending_win(ticket, owner)

    async def _recover(self, ticket: Ticket, stored: StoredAttempt | None) -> bool:
        if stored is None:
            return False
        try:
            attempt = await self._boards.replay(ticket, unpack_log(stored.log))
        except EventError:  # One damaged log must not hold up the player's other days.
            _log.exception("A live attempt does not replay")
            return False
        if attempt.solved:
            await self.commit(ticket, attempt, "recovery")
        return attempt.solved
