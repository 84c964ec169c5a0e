"""A host's simulated users, who go through the server's own functions on a clock that runs ahead. None is real.

Most never touch the game. A few like it and, if they are offered it, come to the host's product more often.
"""

import random
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from typing import NamedTuple
from uuid import uuid4

from critical_path.engine import Attempt, Board, Event, witness
from critical_path.protocol.inbound import Start
from critical_path.server.analytics import events as analytics
from critical_path.server.analytics.completed import announce
from critical_path.server.analytics.schema import GRANTED, STARTED, TILE_TAPPED
from critical_path.server.app import Services
from critical_path.server.clock import Clock, start_of
from critical_path.server.days import DAY, GRACE, dates
from critical_path.server.flags import OFFERED
from critical_path.server.holdout.arms import is_offered
from critical_path.server.ops.actions import set_flag
from critical_path.server.ops.heat_maps import draw_heat_maps
from critical_path.server.ops.record import ChangeRequest
from critical_path.server.ops.roll_up import roll_up
from critical_path.server.play.attempt_store import Claimant, key_of

_PERCENT_OFFERED = 70
_SHARE_OF_FANS = 0.12
_OWNER = "simulate"


class SimulatedClock(Clock):
    def __init__(self) -> None:
        self.moment = Clock().now()

    def time(self) -> float:
        return self.moment.timestamp()


class Game(NamedTuple):
    seconds: int | None  # None if they gave up.
    hints: int
    tile: int  # Where they stalled, or gave up.


@dataclass
class User:
    """What the simulation itself knows to have happened."""

    sub: str
    first_day: date
    keenness: float  # 0 for one who ignores the game. For a fan, the extra chance of a visit on any day.
    player: str = ""
    is_offered: bool = False
    seen_on: set[date] = field(default_factory=set)
    tapped_on: set[date] = field(default_factory=set)
    games: dict[date, Game] = field(default_factory=dict)


class Crowd:
    def __init__(self, services: Services, clock: SimulatedClock, seed: int = 1) -> None:
        self.users: list[User] = []
        self._services = services
        self._clock = clock
        self._dice = random.Random(seed)

    async def live(self, days: int, newcomers: int) -> None:
        """Lives the days that end at the clock's present moment, and leaves the clock there."""
        services, end = self._services, self._clock.moment
        span = dates(end.date() - (days - 1) * DAY, end.date())
        self._clock.moment = start_of(span[0])
        change = ChangeRequest("simulation", "Measure what the game does for us.")
        await set_flag(services.postgres, self._clock, services.flags, OFFERED, _PERCENT_OFFERED, change)
        for day in span:
            self.users += [self._newcomer(f"user-{len(self.users) + n}", day) for n in range(newcomers)]
            await self._live_day(day, until=min(end, start_of(day) + timedelta(hours=23)))
            self._clock.moment = min(end, start_of(day) + DAY + GRACE)
            await announce(services.postgres, self._clock, services.flags)
            await roll_up(services.postgres, self._clock)
            await draw_heat_maps(services.postgres, services.days, services.store)

    def _newcomer(self, sub: str, day: date) -> User:
        is_fan = self._dice.random() < _SHARE_OF_FANS
        return User(sub, day, self._dice.choice((0.1, 0.2, 0.4, 0.93)) if is_fan else 0)

    async def _live_day(self, day: date, until: datetime) -> None:
        visitors = [user for user in self.users if self._comes(user, day)]
        self._dice.shuffle(visitors)
        board = await self._services.boards.get(day)
        turns = [(turn[3], turn[4]) for turn in witness(board) if turn[0] == "turn"]
        hard_places = self._dice.sample(range(2, len(turns) - 1), 3)
        for place, user in enumerate(visitors):
            self._clock.moment = start_of(day) + (until - start_of(day)) * (place + 1) / len(visitors)
            await self._see(user, day)
            if user.is_offered and user.keenness:
                stalls_at = self._dice.choice([*hard_places * 2, hard_places[0], self._dice.randrange(1, len(turns))])
                await self._play(user, day, board, turns, stalls_at)

    def _comes(self, user: User, day: date) -> bool:
        age = (day - user.first_day).days
        for_the_game = user.is_offered and self._dice.random() < user.keenness * 0.997**age
        return age == 0 or for_the_game or self._dice.random() < 0.4 * age**-0.3

    async def _see(self, user: User, day: date) -> None:
        services = self._services
        if not user.player:
            player = await services.host_users.meet(user.sub)
            assert player
            user.player = player.id
        if member := await services.holdout.member(user.player):
            await services.holdout.note_seen(user.player, member)
        user.is_offered = is_offered(member)
        user.seen_on.add(day)

    async def _play(self, user: User, day: date, board: Board, turns: list[tuple[int, int]], stalls_at: int) -> None:
        services, dice = self._services, self._dice
        reported: dict[str, dict[str, object]] = {TILE_TAPPED: {"is_played_today": False}}
        user.tapped_on.add(day)
        if dice.random() > 0.1 * (1 - user.keenness):
            admission = await services.opener.admit(user.player, Start(str(day), None, auto=False))
            reported[STARTED] = {"node_count": len(board.tiles), "puzzle_date": str(day), "theme_active": "default"}
            hints = int(dice.random() < 0.03 * (1 + day.weekday()))
            log = _log(turns, stalls_at, hints, ms_a_turn=int(dice.lognormvariate(8, 0.35)))
            if dice.random() < 0.05 * (2 + day.weekday()) * (1 - user.keenness):
                await services.store.claim(admission, Claimant(_OWNER, None, bytes(16), auto=False))
                unfinished = Attempt.replay(board, log[:stalls_at])
                await services.store.save([key_of(admission.ticket)], [(_OWNER, 0, bytearray(unfinished.log), 0)])
                user.games[day] = Game(None, 0, turns[stalls_at - 1][0])
            else:
                await services.completions.record(user.player, day, Attempt.replay(board, log), "socket")
                reported[GRANTED] = {"verdict_ms": dice.randint(20, 90), "online": True, "puzzle_date": str(day)}
                user.games[day] = Game(log[-1][2] // 1000 + 15 * hints, hints, turns[stalls_at][0])
        now = self._clock.now()
        events = [analytics.Event(uuid4(), user.player, day, name, now, each) for name, each in reported.items()]
        await analytics.keep(services.postgres, self._clock, events)


def _log(turns: list[tuple[int, int]], stalls_at: int, hints: int, ms_a_turn: int) -> list[Event]:
    """An even pace but for one long pause, in which any hint is taken."""
    log: list[Event] = []
    ms = 0
    for place, (tile, quarters) in enumerate(turns):
        ms += ms_a_turn * (6 if place == stalls_at else 1)
        if place == stalls_at and hints:
            log.append(("hint", len(log) + 1, ms))
        log.append(("turn", len(log) + 1, ms, tile, quarters))
    return log
