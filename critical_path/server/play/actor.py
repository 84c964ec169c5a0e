"""One actor a socket. It takes the client's messages one at a time, and knows nothing of websockets.

A turn, pin or reset is applied on the spot, with no task and no await. Anything else is *slow work*:
it runs as a task, and the messages behind it wait their turn.
"""

import asyncio
import logging
import secrets
from collections import deque
from collections.abc import Coroutine
from time import monotonic

from critical_path.engine import Event, EventError, find_hint
from critical_path.engine.events import MAX_MS
from critical_path.engine.tally import up_to_hint
from critical_path.protocol import inbound, outbound
from critical_path.protocol.limits import HELLO_WITHIN_S, MESSAGE_BURST, MESSAGES_PER_SECOND, Close, CloseError
from critical_path.server.accounts import sessions
from critical_path.server.core.clock import Clock
from critical_path.server.core.errors import RefusalError, SignInNeededError, StoreDownError
from critical_path.server.play.attempt_store import OWNER_BYTES, Claimant
from critical_path.server.play.connections import Connections
from critical_path.server.play.day_status import DayStatus
from critical_path.server.play.group_commit import GroupCommit, Link, OwnedAttempt
from critical_path.server.play.opening import Opener, day_over
from critical_path.server.play.wins import Wins

_log = logging.getLogger(__name__)

_MESSAGE_S = 1 / MESSAGES_PER_SECOND
_BURST_S = MESSAGE_BURST * _MESSAGE_S

_Work = Coroutine[None, None, None]


class Game:
    """What all of a node's actors share."""

    def __init__(
        self,
        clock: Clock,
        connections: Connections,
        commits: GroupCommit,
        day_status: DayStatus,
        opener: Opener,
        wins: Wins,
    ) -> None:
        self.clock = clock
        self.connections = connections
        self.commits = commits
        self.day_status = day_status
        self.opener = opener
        self.wins = wins


class Actor:
    __slots__ = (
        "_closed", "_commits", "_cookie", "_device", "_dropping", "_full_at", "_game", "_gone", "_hello_timer",
        "_link", "_owned", "_player", "_waiting", "token_hash",
    )  # fmt: skip

    def __init__(self, game: Game, link: Link, cookie: str) -> None:
        self.token_hash = b""
        self._game = game
        self._commits = game.commits
        self._link = link
        self._cookie = cookie
        self._player = ""
        self._device: str | None = None
        self._owned: OwnedAttempt | None = None
        self._waiting: deque[inbound.Message | CloseError] | None = None  # Set while slow work runs.
        self._dropping = False  # After a refused event, until one comes with the next seq.
        self._closed = False  # By the server.
        self._gone = False  # By either side.
        self._full_at = 0.0
        self._hello_timer: asyncio.TimerHandle | None = None

    def open(self) -> None:
        try:
            self._game.connections.admit(self)
        except CloseError as error:
            self.close(error)
            return
        late = CloseError(Close.BAD_MESSAGE, f"hello must come within {HELLO_WITHIN_S:g} s.")
        self._hello_timer = asyncio.get_running_loop().call_later(HELLO_WITHIN_S, self.close, late)

    def receive(self, frame: bytes) -> None:
        if self.admits_message():
            try:
                self._take(inbound.decode(frame))
            except CloseError as error:
                self._take(error)

    def admits_message(self) -> bool:
        """A token bucket in one number: the moment at which the bucket will be full again."""
        now = monotonic()
        self._full_at = max(self._full_at, now) + _MESSAGE_S
        if self._full_at - now > _BURST_S:
            self.close(CloseError(Close.TOO_MANY_MESSAGES, "Too many messages."))
        return not self._closed

    def close(self, error: CloseError) -> None:
        self._closed = True
        self._link.close(error)
        self.disconnected()

    def close_when_settled(self, error: CloseError) -> None:
        self._take(error)

    def disconnected(self) -> None:
        """Events that the client sent before it left are still applied and saved, and a win is still committed."""
        self._gone = True
        self._stop_hello_timer()
        self._game.connections.leave(self)

    def _take(self, message: inbound.Message | CloseError) -> None:
        if self._waiting is not None:
            if len(self._waiting) < MESSAGE_BURST:
                self._waiting.append(message)
            else:
                self.close(CloseError(Close.TOO_MANY_MESSAGES, "Too many messages are waiting."))
        elif work := self._handle(message):
            self._waiting = deque()
            self._game.connections.spawn(self._work_through(work, self._waiting))

    async def _work_through(self, work: _Work | None, waiting: deque[inbound.Message | CloseError]) -> None:
        while work:
            await self._guarded(work)
            work = None
            while waiting and not work and not self._closed:
                work = self._handle(waiting.popleft())
        self._waiting = None

    async def _guarded(self, work: _Work) -> None:
        try:
            await work
        except SignInNeededError as refusal:
            self.close(CloseError(Close.SIGN_IN, str(refusal)))
        except RefusalError as refusal:
            self._link.send(outbound.error(refusal.code, str(refusal)))
        except CloseError as error:
            self.close(error)
        except StoreDownError as error:
            self.close(CloseError(Close.TRY_AGAIN, f"{error}."))
        except Exception:
            _log.exception("A socket's work failed")
            self.close(CloseError(Close.TRY_AGAIN, "Something went wrong on the server."))

    def _handle(self, message: inbound.Message | CloseError) -> _Work | None:
        if not isinstance(message, tuple):
            return self._answer(message)
        owned = self._owned
        if owned is None:
            return self._answer(CloseError(Close.BAD_MESSAGE, "Events come after start."))
        attempt = owned.attempt
        if (attempt.solved and message[1] > attempt.seq) or (self._dropping and message[1] != attempt.seq + 1):
            self._commits.add(owned)  # No answer is owed, but a socket that lost the attempt must still learn it.
            return None
        if self._game.clock.time() >= owned.deadline:
            return self._refuse(owned, "day_over", str(day_over()))
        return self._apply(owned, message)

    def _apply(self, owned: OwnedAttempt, event: Event) -> _Work | None:
        try:
            applied = owned.attempt.apply(event)
        except EventError as error:
            return self._refuse(owned, error.code, str(error))
        self._dropping = False
        if event[0] == "turn":
            self._commits.turns += applied
        elif event[0] == "hint":
            return self._hint(owned, event[1])
        owned.owes_net = True
        self._commits.add(owned)
        return self._win(owned) if applied and owned.attempt.solved else None

    async def _refuse(self, owned: OwnedAttempt, code: str, message: str) -> None:
        self._dropping = True
        await self._commits.settle(owned)
        self._link.send(outbound.error(code, message))
        if code != "day_over":
            self._send_board(owned)

    async def _hint(self, owned: OwnedAttempt, seq: int) -> None:
        await self._commits.settle(owned)
        attempt = owned.attempt
        if paid_for := up_to_hint(attempt.events()[: max(seq, 0)]):
            asked = attempt if len(paid_for) == attempt.seq else attempt.replay(attempt.dealt, paid_for)
            self._link.send(outbound.hint(seq, find_hint(asked.board, asked.pins)))
        self._link.send(outbound.net(attempt))

    async def _win(self, owned: OwnedAttempt) -> None:
        await self._commits.settle(owned)
        result, _ = await self._game.wins.commit(owned.ticket, owned.attempt, "socket", owned.owner)
        self._link.send(outbound.solved(result))

    async def _answer(
        self, message: inbound.Hello | inbound.Start | inbound.Ping | inbound.Unknown | CloseError
    ) -> None:
        if owned := self._owned:
            if isinstance(message, inbound.Ping) and message.ms <= MAX_MS:
                owned.clock_ms = max(owned.clock_ms, message.ms)
            await self._commits.settle(owned)  # Answers keep their order, and the fence is checked at every message.
        match message:
            case CloseError():
                self.close(message)
            case inbound.Unknown():
                self._link.send(outbound.error("unknown_message", f"There is no message named {message.name!r}."))
            case inbound.Hello() if not self._player:
                await self._hello(message)
            case inbound.Start() if self._player:
                await self._start(message)
            case inbound.Ping() if self._player:
                self._link.send(outbound.PONG)
            case _:
                raise CloseError(Close.BAD_MESSAGE, "hello comes first, and once.")

    async def _hello(self, hello: inbound.Hello) -> None:
        self._stop_hello_timer()
        token = hello.token or self._cookie
        self._cookie = ""  # Only the token's hash stays in memory.
        player = sessions.claimed_player(token)
        if player is None:
            raise SignInNeededError
        self.token_hash = sessions.token_hash(token)
        welcome = await self._game.day_status.welcome(player, token)
        self._player, self._device = player, hello.device
        self._link.send(outbound.welcome(player, welcome))

    async def _start(self, start: inbound.Start) -> None:
        owner = secrets.token_urlsafe(OWNER_BYTES)[:OWNER_BYTES]
        claimant = Claimant(owner, self._device, self.token_hash, start.auto)
        lock = self._game.connections.start_lock(self._player)
        await lock.acquire()  # Not `async with`: mypyc loses an exception that passes through one.
        try:
            ticket, recorded = await self._game.opener.issue_ticket(self._player, start)
            if self._gone:  # A client that gave up must not take the game from the socket that replaced it.
                raise CloseError(Close.NORMAL, "")
            opened = await self._game.opener.open(ticket, claimant, recorded=recorded)
        finally:
            lock.release()
        self._owned = OwnedAttempt(self._link, opened.ticket, owner, opened.attempt, opened.clock_ms)
        self._dropping = False
        self._send_board(self._owned)

    def _send_board(self, owned: OwnedAttempt) -> None:
        self._link.send(outbound.board(self._game.opener.view(owned.ticket, owned.attempt, owned.clock_ms)))

    def _stop_hello_timer(self) -> None:
        if self._hello_timer:
            self._hello_timer.cancel()
            self._hello_timer = None
