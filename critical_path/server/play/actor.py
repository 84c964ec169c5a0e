"""One actor a socket. It takes the client's messages one at a time, and knows nothing of websockets.

A turn, pin, reset or ping is applied on the spot, with no task and no await. Anything else is *slow work*:
it runs as a task, and the messages behind it wait their turn.
"""

import asyncio
import logging
import secrets
from collections.abc import Callable, Coroutine
from functools import partial
from time import monotonic

from critical_path.engine import Event, EventError, find_hint
from critical_path.engine.events import MAX_MS
from critical_path.engine.tally import up_to_hint
from critical_path.protocol import inbound, outbound
from critical_path.protocol.limits import HELLO_WITHIN_S, MESSAGE_BURST, MESSAGES_PER_SECOND, Close, CloseError
from critical_path.protocol.net import net_message
from critical_path.server.accounts import sessions
from critical_path.server.errors import BusyError, RefusalError, SignInNeededError, StoreDownError, TooManyError
from critical_path.server.play.attempt_store import OWNER_BYTES, Claimant
from critical_path.server.play.game import Game
from critical_path.server.play.group_commit import Link, OwnedAttempt
from critical_path.server.play.opening import day_over
from critical_path.server.play.waiting import Waiting

_log = logging.getLogger(__name__)

_MESSAGE_S = 1 / MESSAGES_PER_SECOND
_BURST_S = MESSAGE_BURST * _MESSAGE_S
_HUMAN_BURST_S = 200 * _MESSAGE_S
_CHARGED_TOGETHER = 100

_Work = Coroutine[None, None, None]


class Actor:
    __slots__ = (
        "_address", "_burst", "_closed", "_commits", "_cookie", "_device", "_dropping", "_evict", "_full_at", "_game",
        "_gone", "_hello_timer", "_link", "_owned", "_waiting", "player", "token_hash",
    )  # fmt: skip

    def __init__(self, game: Game, link: Link, cookie: str, address: str) -> None:
        self.token_hash = b""
        self._game = game
        self._commits = game.commits
        self._link = link
        self._cookie = cookie
        self._address = address
        self.player = ""
        self._device: str | None = None
        self._owned: OwnedAttempt | None = None
        self._waiting: Waiting | None = None  # Set while slow work runs.
        self._dropping = False  # After a refused event, until one comes with the next seq.
        self._closed = False  # By the server.
        self._gone = False  # By either side.
        self._full_at = 0.0
        self._burst = 0
        self._evict: Callable[[], None] | None = None
        self._hello_timer: asyncio.TimerHandle | None = None

    def open(self) -> None:
        try:
            self._game.connections.admit(self)
        except CloseError as error:
            self.close(error)
            return
        late = CloseError(Close.BAD_MESSAGE, f"hello must come within {HELLO_WITHIN_S:g} s.")
        self._hello_timer = asyncio.get_running_loop().call_later(HELLO_WITHIN_S, self.close, late)
        self._evict = partial(self.close, CloseError(Close.TOO_MANY_MESSAGES, "Too many sockets have not said hello."))
        self._game.connections.ungreeted.hold(self._address, self._evict)

    def receive(self, frame: bytes) -> None:
        if self.admits_message():
            self._take(frame)

    def plays(self, key: bytes) -> bool:
        return self._owned is not None and self._owned.key == key

    def admits_message(self) -> bool:
        """A token bucket in one number: the moment at which the bucket will be full again."""
        now = monotonic()
        self._full_at = max(self._full_at, now) + _MESSAGE_S
        drawn_s = self._full_at - now
        if drawn_s > _HUMAN_BURST_S and (drawn_s > _BURST_S or not self._may_burst()):
            self.close(CloseError(Close.TOO_MANY_MESSAGES, "Too many messages."))
        return not self._closed

    def close(self, error: CloseError) -> None:
        self._closed = True
        if self._waiting is not None:
            self._waiting.clear()
        self._link.close(error)
        self.disconnected()

    def close_when_settled(self, error: CloseError) -> None:
        self._take(error)

    def disconnected(self) -> None:
        """Events that the client sent before it left are still applied and saved, and a win is still committed."""
        self._gone = True
        self._stop_waiting_for_hello()
        self._game.connections.leave(self)
        if self._owned is not None and self._owned.queued:
            self._commits.hurry()  # Before the socket that replaces this one takes the attempt.

    def _may_burst(self) -> bool:
        """A burst also comes out of the player's share, a hundred messages at a time."""
        self._burst += 1
        if self._burst % _CHARGED_TOGETHER:
            return True
        return self._game.shares.burst_messages.allows(self.player or self._address, _CHARGED_TOGETHER)

    def _take(self, item: bytes | CloseError) -> None:
        if self._waiting is not None:
            try:
                self._waiting.add(item)
            except CloseError as error:
                self.close(error)
        elif work := self._handle(item):
            self._waiting = Waiting(self._game.connections, self.player or self._address)
            self._game.connections.spawn(self._work_through(work, self._waiting))

    async def _work_through(self, work: _Work | None, waiting: Waiting) -> None:
        while work:
            await self._guarded(work)
            work = None
            while len(waiting) and not work:
                work = self._handle(waiting.take())
        self._waiting = None

    async def _guarded(self, work: _Work) -> None:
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
        if self._closed:
            return None
        if not isinstance(item, bytes):
            return self._answer(item)
        try:
            message = inbound.decode(item)
        except CloseError as error:
            return self._answer(error)
        if not isinstance(message, tuple):
            if isinstance(message, inbound.Ping) and self.player:
                self._ping(message)
                return None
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
        elif event[0] == "hint" and not self._gone:
            return self._hint(owned, event[1])
        owned.owes_net = True
        self._commits.add(owned)
        return self._win(owned) if applied and owned.attempt.solved else None

    def _ping(self, ping: inbound.Ping) -> None:
        owned = self._owned
        if owned is None:
            self._link.send(outbound.PONG)
            return
        if ping.ms <= MAX_MS:
            owned.clock_ms = max(ping.ms, 1 if ping.replaces else owned.clock_ms)  # 0 would not be saved.
        owned.owe(outbound.PONG)
        self._commits.add(owned)

    async def _refuse(self, owned: OwnedAttempt, code: str, message: str) -> None:
        self._dropping = True
        await self._commits.settle(owned)
        self._link.send(outbound.error(code, message))
        if code != "day_over":
            self._send_board(owned)

    async def _hint(self, owned: OwnedAttempt, seq: int) -> None:
        await self._commits.settle(owned)
        if self._gone:
            return
        attempt = owned.attempt
        self._game.shares.hints.spend("hints", self.player)
        self._count_replay(attempt.seq)
        if paid_for := up_to_hint(attempt.events()[: max(seq, 0)]):
            asked = attempt if len(paid_for) == attempt.seq else attempt.replay(attempt.dealt, paid_for)
            self._link.send(outbound.hint(seq, find_hint(asked.board, asked.pins)))
        self._link.send(net_message(attempt))

    async def _win(self, owned: OwnedAttempt) -> None:
        await self._commits.settle(owned)
        result, _ = await self._game.wins.commit(owned.ticket, owned.attempt, "socket", owned.owner)
        self._link.send(outbound.solved(result))

    async def _answer(
        self, message: inbound.Hello | inbound.Start | inbound.Ping | inbound.Unknown | CloseError
    ) -> None:
        if owned := self._owned:
            await self._commits.settle(owned)  # Answers keep their order, and the fence is checked at every message.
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
        welcome = await self._game.day_status.welcome(player, token, self._address)
        connections.check_room(player)
        self.player = player
        self._device = hello.device
        connections.identify(self)
        if self._waiting is not None:
            self._waiting.move_to(player)
        self._link.send(outbound.welcome(player, welcome))

    async def _start(self, start: inbound.Start) -> None:
        self._game.shares.starts.spend("starts", self.player)
        self._game.shares.replayed_events.check("long games", self.player)
        owner = secrets.token_urlsafe(OWNER_BYTES)[:OWNER_BYTES]
        claimant = Claimant(owner, self._device, self.token_hash, start.auto)
        lock = self._game.connections.start_lock(self.player)
        await lock.acquire()  # Not `async with`: mypyc loses an exception that passes through one.
        try:
            ticket, recorded = await self._game.opener.issue_ticket(self.player, start)
            if self._gone:  # A client that gave up must not take the game from the socket that replaced it.
                raise CloseError(Close.NORMAL, "")
            opened = await self._game.opener.open(ticket, claimant, recorded=recorded)
        finally:
            lock.release()
        self._owned = OwnedAttempt(self._link, opened.ticket, owner, opened.attempt, opened.clock_ms)
        self._dropping = False
        self._game.connections.close_superseded(self, self._owned.key)
        self._send_board(self._owned)

    def _count_replay(self, events: int) -> None:
        self._game.shares.replayed_events.check("long games", self.player)
        self._game.shares.replayed_events.charge(self.player, events)

    def _send_board(self, owned: OwnedAttempt) -> None:
        self._count_replay(owned.attempt.seq)
        self._link.send(outbound.board(self._game.opener.view(owned.ticket, owned.attempt, owned.clock_ms)))

    def _stop_waiting_for_hello(self) -> None:
        if self._hello_timer:
            self._hello_timer.cancel()
            self._hello_timer = None
        if self._evict:
            self._game.connections.ungreeted.release(self._address, self._evict)
            self._evict = None
