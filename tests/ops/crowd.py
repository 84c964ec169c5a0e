"""Simulated players, for tests that need a month of history. None of this is real play."""

import random
from datetime import timedelta
from uuid import uuid4

from critical_path.engine import Attempt, witness
from critical_path.server.analytics.events import Event, keep
from critical_path.server.analytics.schema import GRANTED, STARTED, TILE_TAPPED
from critical_path.server.changed_days import note_changed_days
from critical_path.server.clock import start_of
from critical_path.server.days import Days
from critical_path.server.results.recording import Win, record_wins
from critical_path.server.results.score import score_of
from tests.support.server import HandClock


def paced(turns, ms):
    """The turns, spread evenly so that the last falls at `ms`."""
    return [("turn", seq, ms * seq // len(turns), tile, quarters) for _, seq, _, tile, quarters in turns]


async def simulate(server, days, newcomers):
    """Each day some join and some come back. Most finish, a few cheat, and a few wins never arrive."""
    dice, players = random.Random(7), []
    for back in reversed(range(days)):
        day = server.clock.today() - timedelta(days=back)
        new = [f"{len(players) + n:024x}" for n in range(dice.randint(newcomers // 2, newcomers))]
        rows = [(player, f"Player {int(player, 16)}", player, start_of(day)) for player in new]
        await _copy(server, "players", ["id", "name", "host_subject", "created_at"], rows)
        keen = 0.8 if day.weekday() > 4 else 1
        playing = new + [player for player in players if dice.random() < keen * (0.1, 0.2, 0.9)[int(player, 16) % 3]]
        players += new
        await _play_day(server, dice, day, playing)
    await server.run_job("announce")
    await server.run_job("figures")


async def _play_day(server, dice, day, players):
    board = await server.services.boards.get(day)
    turns, starts, wins, events = witness(board), [], [], []
    for player in players:
        began = start_of(day) + timedelta(seconds=dice.randrange(36_000))
        events.append(Event(uuid4(), player, day, TILE_TAPPED, began, {"is_played_today": False}))
        if dice.random() < 0.08:
            continue
        starts.append((player, day, began))
        properties = {"node_count": board.width**2, "puzzle_date": str(day), "theme_active": "default"}
        events.append(Event(uuid4(), player, day, STARTED, began, properties))
        if dice.random() < 0.14:
            continue
        ms = dice.choice((2000, 2900)) if dice.random() < 0.01 else int(1000 * dice.lognormvariate(4.4, 0.4))
        won = began + timedelta(milliseconds=ms)
        properties = {"verdict_ms": dice.randint(20, 90), "online": True, "puzzle_date": str(day)}
        events.append(Event(uuid4(), player, day, GRANTED, won, properties))
        if dice.random() > 0.002:
            attempt, at = Attempt.replay(board, paced(turns, ms)), won + timedelta(seconds=dice.expovariate(4))
            wins.append((Win(player, day, board.width, "socket", *score_of(attempt), bytes(attempt.log)), at))
    await _copy(server, "starts", ["player", "day", "started_at"], starts)
    async with server.postgres.transaction(60) as connection:
        await note_changed_days(connection, [(player, day) for player, _, _ in starts])
        for win, at in wins:
            await record_wins(connection, [win], Days(HandClock(at)))
    await keep(server.postgres, server.clock, events)


async def _copy(server, table, columns, rows):
    async with server.postgres.connection() as connection:
        await connection.copy_records_to_table(table, records=rows, columns=columns)
