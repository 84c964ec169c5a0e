"""The actor: one for each socket. It handles the client's messages in order, and knows nothing of WebSocket frames.

A turn, pin, reset or ping is applied at once, with no task and no await. Anything else, such as a start or a hint, is
"slow work": it runs as a task, and later messages wait in a queue until it is done.
"""

import asyncio
import logging
import secrets
from collections import deque
from collections.abc import Coroutine
from time import monotonic

from critical_path.engine import Event, EventError
from critical_path.engine.events import MAX_MS
from critical_path.engine.hints import hint_for
from critical_path.protocol import inbound, outbound
from critical_path.protocol.limits import HELLO_WITHIN_S, MESSAGE_BURST, MESSAGES_PER_SECOND, Close, CloseError
from critical_path.protocol.net import net_message
from critical_path.server.accounts import sessions
from critical_path.server.errors import BusyError, RefusalError, SignInNeededError, StoreDownError, TooManyError
from critical_path.server.http.fair_share import FAST_MESSAGE, HINT, REPLAYED_EVENT, START
from critical_path.server.play.attempt_store import OWNER_BYTES, Claimant
from critical_path.server.play.game import Game
from critical_path.server.play.group_commit import Link, OwnedAttempt
from critical_path.server.play.opening import day_over
from critical_path.server.play.standing import Standing

_log = logging.getLogger(__name__)

_MESSAGE_S = 1 / MESSAGES_PER_SECOND
_BURST_S = MESSAGE_BURST * _MESSAGE_S
_HUMAN_BURST_S = 200 * _MESSAGE_S
_CHARGED_TOGETHER = 100
_QUEUED_OVERHEAD_BYTES = 48  # What keeping a message costs beyond its length.

_Work = Coroutine[None, None, None]


class Actor:
    __slots__ = (
        "_burst", "_closed", "_commits", "_cookie", "_device", "_disconnected", "_full_at", "_game", "_hello_timer",
        "_ignoring_events", "_link", "_owned", "_queue", "_queued_bytes", "address", "player", "token_hash",
    )  # fmt: skip

    def __init__(self, game: Game, link: Link, cookie: str, address: str) -> None:
        self.token_hash = b""
        self._game = game
        self._commits = game.commits
        self._link = link
        self._cookie = cookie
        self.address = address
        self.player = ""
        self._device: str | None = None
        self._owned: OwnedAttempt | None = None
        self._queue: deque[bytes | CloseError] | None = None  # Set while slow work runs.
        self._queued_bytes = 0
        self._ignoring_events = False  # After a refused event, later ones are ignored until one has the next seq.
        self._closed = False  # The server has closed the socket, so nothing more is handled.
        self._disconnected = False  # Either side has closed it, so no reply can arrive.
        self._full_at = 0.0
        self._burst = 0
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
            self._handle_or_queue(frame)

    def owns(self, key: bytes) -> bool:
        return self._owned is not None and self._owned.key == key

    def admits_message(self) -> bool:
        """The rate limit on messages: a token bucket, kept as the moment at which it will be full again."""
        now = monotonic()
        self._full_at = max(self._full_at, now) + _MESSAGE_S
        drawn_s = self._full_at - now
        if drawn_s > _HUMAN_BURST_S and (drawn_s > _BURST_S or not self._may_burst()):
            self.close(CloseError(Close.TOO_MANY_MESSAGES, "Too many messages."))
        return not self._closed

    def close(self, error: CloseError) -> None:
        self._closed = True
        if self._queue is not None:
            self._queue.clear()
        self._link.close(error)
        self.disconnected()

    def close_after_pending(self, error: CloseError) -> None:
        """Closes once the messages that came before have been saved and answered."""
        self._handle_or_queue(error)

    def disconnected(self) -> None:
        """Events that the client sent before it left are still applied and saved, and a win is still committed."""
        self._disconnected = True
        self._stop_waiting_for_hello()
        self._game.connections.leave(self)

    def _may_burst(self) -> bool:
        """Messages faster than a person could send also count against the player's limit, a hundred at a time."""
        self._burst += 1
        if self._burst % _CHARGED_TOGETHER:
            return True
        return self._game.limits.work.allows(self.player or self.address, _CHARGED_TOGETHER * FAST_MESSAGE)

    def _handle_or_queue(self, item: bytes | CloseError) -> None:
        if self._queue is not None:
            self._queue.append(item)
            self._queued_bytes += _size(item)
            self._game.connections.queued.hold(self, self.player or self.address, self._queued_bytes)
        elif work := self._handle(item):
            self._queue = deque()
            self._game.connections.spawn(self._run_slow_work(work, self._queue))

    async def _run_slow_work(self, work: _Work | None, queue: deque[bytes | CloseError]) -> None:
        while work:
            await self._report_errors(work)
            work = None
            while queue and not work:
                self._queued_bytes -= _size(queue[0])
                work = self._handle(queue.popleft())
        self._queue = None
        self._game.connections.queued.release(self)

    async def _report_errors(self, work: _Work) -> None:
        """Turns an exception into an error message or a close code."""
        try:
            await work
        except SignInNeededError as refusal:
            self.close(CloseError(Close.SIGN_IN, str(refusal)))
        except TooManyError as refusal:
            self.close(CloseError(Close.TOO_MANY_MESSAGES, str(refusal)))
        except BusyError as refusal:
            self.close(CloseError(Close.TRY_AGAIN, str(refusal)))
        except RefusalError as refusal:
            self._link.send(outbound.error(refusal.code, str(refusal)))
        except CloseError as error:
            self.close(error)
        except StoreDownError as error:
            self.close(CloseError(Close.TRY_AGAIN, f"{error}."))
        except Exception:
            _log.exception("A socket's work failed")
            self.close(CloseError(Close.TRY_AGAIN, "Something went wrong on the server."))

    def _handle(self, item: bytes | CloseError) -> _Work | None:
        """Handles a quick message here and now. For any other, returns the slow work that it needs."""
        if self._closed:
            return None
        if not isinstance(item, bytes):
            return self._handle_slowly(item)
        try:
            message = inbound.decode(item)
        except CloseError as error:
            return self._handle_slowly(error)
        if not isinstance(message, tuple):
            if isinstance(message, inbound.Ping) and self.player:
                self._ping(message)
                return None
            return self._handle_slowly(message)
        owned = self._owned
        if owned is None:
            return self._handle_slowly(CloseError(Close.BAD_MESSAGE, "Events come after start."))
        attempt = owned.attempt
        if (attempt.solved and message[1] > attempt.seq) or (self._ignoring_events and message[1] != attempt.seq + 1):
            self._commits.add(owned)  # The event is ignored, but the write tells a socket that was taken over.
            return None
        if self._game.clock.time() >= owned.deadline:
            return self._refuse(owned, "day_over", str(day_over()))
        return self._apply(owned, message)

    def _apply(self, owned: OwnedAttempt, event: Event) -> _Work | None:
        try:
            applied = owned.attempt.apply(event)
        except EventError as error:
            return self._refuse(owned, error.code, str(error))
        self._ignoring_events = False
        if event[0] == "turn":
            self._commits.turns += applied
        elif event[0] == "hint" and not self._disconnected:
            return self._hint(owned, event[1])
        owned.needs_net = True
        self._commits.add(owned)
        return self._win(owned) if applied and owned.attempt.solved else None

    def _ping(self, ping: inbound.Ping) -> None:
        owned = self._owned
        if owned is None:
            self._link.send(outbound.PONG)
            return
        if ping.ms <= MAX_MS:
            owned.clock_ms = max(ping.ms, 1 if ping.replaces else owned.clock_ms)  # 0 would not be saved.
        owned.add_reply(outbound.PONG)
        self._commits.add(owned)

    async def _refuse(self, owned: OwnedAttempt, code: str, message: str) -> None:
        self._ignoring_events = True
        await self._commits.flush(owned)
        self._link.send(outbound.error(code, message))
        if code != "day_over":
            self._send_board(owned)

    async def _hint(self, owned: OwnedAttempt, seq: int) -> None:
        await self._commits.flush(owned)
        await self._game.opener.store.keep_for_receipt(owned.ticket)
        if self._disconnected:
            return
        attempt = owned.attempt
        self._game.limits.spend(self.player, HINT + attempt.seq * REPLAYED_EVENT)
        if found := hint_for(attempt.dealt, attempt.events()[: max(seq, 0)]):
            self._link.send(outbound.hint(seq, found))
        self._link.send(net_message(attempt))

    async def _win(self, owned: OwnedAttempt) -> None:
        await self._commits.flush(owned)
        result, _ = await self._game.wins.commit(owned.ticket, owned.attempt, "socket", owned.owner)
        self._link.send(outbound.solved(result))

    async def _handle_slowly(
        self, message: inbound.Hello | inbound.Start | inbound.Ping | inbound.Unknown | CloseError
    ) -> None:
        if owned := self._owned:
            await self._commits.flush(owned)  # This keeps replies in order, and finds out about a takeover.
        match message:
            case CloseError():
                self.close(message)
            case inbound.Unknown():
                self._link.send(outbound.error("unknown_message", f"There is no message named {message.name!r}."))
            case inbound.Hello() if not self.player:
                await self._hello(message)
            case inbound.Start() if self.player:
                await self._start(message)
            case _:
                raise CloseError(Close.BAD_MESSAGE, "hello comes first, and once.")

    async def _hello(self, hello: inbound.Hello) -> None:
        self._stop_waiting_for_hello()
        token = hello.token or self._cookie
        self._cookie = ""  # Only the token's hash stays in memory.
        player = sessions.claimed_player(token)
        if player is None or (hello.player or player) != player:
            raise SignInNeededError
        self.token_hash = sessions.token_hash(token)
        connections = self._game.connections
        connections.check_room(player)
        welcome, standing = await self._game.day_status.welcome(player, token, self.address)
        connections.check_room(player)
        self.player = player
        self._device = hello.device
        connections.identify(self)
        self._link.send(outbound.welcome(player, welcome))
        if hello.start:
            await self._start(hello.start, standing)

    async def _start(self, start: inbound.Start, standing: Standing | None = None) -> None:
        self._game.limits.spend(self.player, START)
        owner = secrets.token_urlsafe(OWNER_BYTES)[:OWNER_BYTES]
        claimant = Claimant(owner, self._device, self.token_hash, start.auto)
        lock = self._game.connections.start_lock(self.player)
        await lock.acquire()  # Not `async with`: mypyc loses an exception that passes through one.
        try:
            admission = await self._game.opener.admit(self.player, start, standing)
            if self._disconnected:  # A client that gave up must not take the game from the socket that replaced it.
                raise CloseError(Close.NORMAL, "")
            opened = await self._game.opener.open(admission, claimant)
        finally:
            lock.release()
        self._owned = OwnedAttempt(
            self._link, opened.ticket, owner, opened.attempt, opened.clock_ms, admission.closes_at
        )
        self._ignoring_events = False
        self._game.connections.close_superseded(self, self._owned.key)
        self._send_board(self._owned)

    def _send_board(self, owned: OwnedAttempt) -> None:
        self._game.limits.spend(self.player, owned.attempt.seq * REPLAYED_EVENT)
        self._link.send(outbound.board(self._game.opener.view(owned.ticket, owned.attempt, owned.clock_ms)))

    def _stop_waiting_for_hello(self) -> None:
        if self._hello_timer:
            self._hello_timer.cancel()
            self._hello_timer = None


def _size(item: bytes | CloseError) -> int:
    return _QUEUED_OVERHEAD_BYTES + (len(item) if isinstance(item, bytes) else 0)
