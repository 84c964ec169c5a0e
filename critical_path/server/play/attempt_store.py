"""Games in progress, kept in Redis.

An attempt is one string: a header, then the engine's packed log. The header names its owner, the one socket that may
write to it. Every write checks the owner, so a socket that has been taken over cannot damage the log.

Three more kinds of key cover a Postgres outage. The day lock holds the result of a finished attempt. The set of pending
wins lists the winning logs that may not have reached Postgres yet. The zone of a player who is not in UTC says which
day it is for them.

A player's keys share a hash tag, so that on Redis Cluster one script can use them together.
"""

import hashlib
import json
import logging
import struct
from collections.abc import Sequence
from datetime import datetime, timedelta
from enum import IntEnum
from typing import NamedTuple, Self

from msgpack import Packer

from critical_path.protocol.outbound import Result
from critical_path.server.days import DEFAULT_ZONE, GRACE, WIN_KEPT, Days
from critical_path.server.play import tickets
from critical_path.server.play.tickets import DailyTicket, Ticket
from critical_path.server.stores.redis import Command, Redis

_log = logging.getLogger(__name__)

# The `cp1` in every key names this layout: owner, device, session, clock in ms.
_HEADER = struct.Struct("<8s8s16sI")
_SESSION_AT, _CLOCK_AT = 16, 32
_PENDING_WINS = "cp1:uncommitted"

# Redis's MessagePack reader predates the `bin` type, so bytes go as the older kind of string.
_pack = Packer(use_bin_type=False).pack

OWNER_BYTES = 8
_PRACTICE_KEPT = timedelta(days=180)
_KEPT_AFTER_PLAY = timedelta(hours=1)
_ZONE_KEPT_S = 3 * 24 * 3600  # Longer than any date is open.
_OPTIONAL_TIMEOUT_S = 1.0  # The time limit of a call that the caller can do without.

# KEYS: the attempt, its day lock and the player's zone.
# ARGV: a new header, seconds to live, `auto` and `recorded` as 0 or 1, and the zone if it is known.
_CLAIM = f"""
if ARGV[5] == '{DEFAULT_ZONE}' then redis.call('DEL', KEYS[3])
elseif ARGV[5] ~= '' then redis.call('SET', KEYS[3], ARGV[5], 'EX', {_ZONE_KEPT_S}) end
if ARGV[4] == '0' and redis.call('EXISTS', KEYS[2]) == 1 then return 'locked' end
local kept = redis.call('GET', KEYS[1])
if not kept then
    if ARGV[4] == '0' then return 'missing' end
    redis.call('SET', KEYS[1], ARGV[1], 'EX', ARGV[2])
    return {{ARGV[1]}}
end
if ARGV[3] == '1' and string.sub(kept, 9, 16) ~= string.sub(ARGV[1], 9, 16) then return 'taken' end
redis.call('SETRANGE', KEYS[1], 0, string.sub(ARGV[1], 1, {_CLOCK_AT}))
redis.call('EXPIRE', KEYS[1], ARGV[2], 'GT')
return {{kept}}
"""

# KEYS: attempts. ARGV: a Write for each, packed. Returns a Saved code for each, one byte long.
# The events are written at an offset, and not appended, so repeating a write does no harm.
_SAVE = f"""
local codes = {{}}
for i, write in ipairs(cmsgpack.unpack(ARGV[1])) do
    local key, owner, at, records, clock = KEYS[i], write[1], write[2] + {_HEADER.size}, write[3], write[4]
    local holder = redis.call('GETRANGE', key, 0, {OWNER_BYTES - 1})
    if holder ~= owner and holder ~= '' then
        codes[i] = '\\1'
    elseif redis.call('STRLEN', key) < at then
        codes[i] = '\\2'
    else
        redis.call('SETRANGE', key, at, records)
        if clock > 0 then redis.call('SETRANGE', key, {_CLOCK_AT}, struct.pack('<I4', clock)) end
        codes[i] = '\\0'
    end
end
return table.concat(codes)
""".encode()

_FORGET_SESSION = f"""
for _, key in ipairs(KEYS) do
    if redis.call('EXISTS', key) == 1 then redis.call('SETRANGE', key, {_SESSION_AT}, string.rep('\\0', 16)) end
end
"""

# The owner, how many bytes of the log are saved already, the records after those, and a clock to save or 0.
Write = tuple[str, int, bytearray, int]


class Saved(IntEnum):
    OK = 0
    TAKEN_OVER = 1
    LOST = 2


class StoredAttempt(NamedTuple):
    """An attempt as Redis has it."""

    session: bytes
    clock_ms: int
    log: bytes

    @classmethod
    def unpack(cls, value: bytes) -> Self:
        _owner, _device, session, clock_ms = _HEADER.unpack_from(value)
        return cls(session, clock_ms, value[_HEADER.size :])

    def was_claimed_by(self, token_hash: bytes) -> bool:
        return self.session == token_hash[:16]


class Admission(NamedTuple):
    """What is known of an attempt once the player has been allowed to open it."""

    ticket: Ticket
    recorded: bool = True  # Whether Postgres has recorded its start. It has not if it is down.
    closes_at: datetime | None = None  # When a daily board can no longer be played.
    zone: str = ""  # The zone of the player's days. It is empty for practice, and while Postgres is down.


class Claimant(NamedTuple):
    """A socket that wants to own an attempt. With `auto` it is only reconnecting, and yields to another device."""

    owner: str
    device: str | None
    token_hash: bytes
    auto: bool


def key_of(ticket: Ticket) -> bytes:
    return f"cp1:{{{ticket.player}}}:{str(ticket).partition('.')[2]}".encode()


def _lock_of(ticket: Ticket) -> bytes:
    return key_of(ticket) + b":done"


def _zone_key(player: str) -> bytes:
    return f"cp1:{{{player}}}:zone".encode()


class AttemptStore:
    def __init__(self, redis: Redis, days: Days) -> None:
        self._redis = redis
        self._days = days
        self._clock = days.clock

    async def claim(self, admission: Admission, claimant: Claimant) -> StoredAttempt | bytes:
        """Makes the claimant the only writer. Or says why not: b"locked", b"taken" or b"missing".

        The day lock is read only if Postgres could not say that the attempt is begun and unfinished.
        """
        ticket, recorded, closes_at, zone = admission
        device = hashlib.sha256((claimant.device or "").encode()).digest()
        header = _HEADER.pack(claimant.owner.encode(), device, claimant.token_hash, 0)
        arguments = (header, self._ttl_s(ticket, closes_at), int(claimant.auto), int(recorded), zone)
        answer: list[bytes] | bytes = await self._redis.call(
            "EVAL", _CLAIM, 3, key_of(ticket), _lock_of(ticket), _zone_key(ticket.player), *arguments
        )
        return StoredAttempt.unpack(answer[0]) if isinstance(answer, list) else answer

    async def save(self, keys: list[bytes], writes: list[Write]) -> bytes:
        """Saves every socket's new events in one round trip. Returns a `Saved` for each."""
        if await self._redis.is_sharded():
            commands = [("EVAL", _SAVE, 1, key, _pack([write])) for key, write in zip(keys, writes, strict=True)]
            return b"".join(await self._redis.pipeline(commands))
        return await self._redis.call_direct(b"EVAL", _SAVE, len(keys), *keys, _pack(writes))

    async def peek(self, wanted: Sequence[Ticket]) -> list[StoredAttempt | None]:
        """Reads attempts without claiming them. They must all belong to one player."""
        values = await self._redis.call("MGET", *map(key_of, wanted), timeout=_OPTIONAL_TIMEOUT_S) if wanted else []
        return [StoredAttempt.unpack(value) if value else None for value in values]

    async def locked_result(self, ticket: Ticket) -> Result | None:
        value = await self._redis.call("GET", _lock_of(ticket))
        return json.loads(value) if value else None

    async def zone(self, player: str) -> str:
        """The zone of the player's days when they last began or resumed a game."""
        value = await self._redis.call("GET", _zone_key(player))
        return value.decode() if value else DEFAULT_ZONE

    async def add_pending_wins(self, wins: Sequence[tuple[Ticket, str]]) -> None:
        """Lists wins, each with its owner, before their last events are saved, so that the sweep can find them."""
        commands: list[Command] = []
        ttl_s = int(WIN_KEPT.total_seconds())
        for ticket, owner in wins:
            commands.append(("ZADD", _PENDING_WINS, self._clock.time(), f"{owner} {ticket}"))
            commands.append(("EXPIRE", key_of(ticket), ttl_s, "GT"))
        await self._redis.pipeline([*commands, ("EXPIRE", _PENDING_WINS, ttl_s)])

    async def keep_for_receipt(self, ticket: Ticket) -> None:
        """An attempt that has had a hint is kept for as long as a receipt could come and leave the hint out."""
        await self._redis.call("EXPIRE", key_of(ticket), int(WIN_KEPT.total_seconds()), "GT")

    async def pending_wins(self, older_than_s: float, skipped: int, most: int) -> list[tuple[Ticket, str]]:
        until = self._clock.time() - older_than_s
        entries = await self._redis.call("ZRANGE", _PENDING_WINS, "-inf", until, "BYSCORE", "LIMIT", skipped, most)
        wins = []
        for entry in entries:
            try:
                owner, text = entry.decode().split(" ")
                wins.append((tickets.parse(text), owner))
            except (ValueError, IndexError):
                _log.exception("A pending win cannot be read, and is dropped")
                await self._redis.call("ZREM", _PENDING_WINS, entry)
        return wins

    async def remove_pending_win(self, ticket: Ticket, owner: str) -> None:
        await self._redis.call("ZREM", _PENDING_WINS, f"{owner} {ticket}")

    async def lock(self, ticket: Ticket, result: Result, owner: str) -> None:
        """Call it once Postgres has the win. The attempt is kept a while, so an older socket learns of a takeover."""
        ttl_s = self._ttl_s(ticket) if isinstance(ticket, DailyTicket) else int(_KEPT_AFTER_PLAY.total_seconds())
        commands: list[Command] = [
            ("SET", _lock_of(ticket), json.dumps(result | {"comparison": None}), "EX", ttl_s),
            ("EXPIRE", key_of(ticket), ttl_s),
            ("ZREM", _PENDING_WINS, f"{owner} {ticket}"),
        ]
        await self._redis.pipeline(commands, _OPTIONAL_TIMEOUT_S)

    async def forget_sessions(self, player: str) -> None:
        """After a sign-out, no ended session may resume a game while Postgres is down."""
        keys = [key_of(DailyTicket(player, day)) for day in self._days.playable()]
        await self._redis.call("EVAL", _FORGET_SESSION, len(keys), *keys, timeout=_OPTIONAL_TIMEOUT_S)

    async def erase(self, erased: Sequence[Ticket]) -> None:
        """The tickets must all belong to one player."""
        if erased:
            await self._redis.call("DEL", *map(key_of, erased), *map(_lock_of, erased), _zone_key(erased[0].player))

    def _ttl_s(self, ticket: Ticket, closes_at: datetime | None = None) -> int:
        life = _PRACTICE_KEPT
        if isinstance(ticket, DailyTicket):
            # The player may yet move west, so their game is kept until its day has closed everywhere.
            now = self._clock.now()
            life = max(self._days.over_at(ticket.day) + GRACE, closes_at or now, now) - now
        return int((life + _KEPT_AFTER_PLAY).total_seconds())
