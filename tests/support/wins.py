"""Wins that a test needs without playing them. They go through the server's own function."""

import random

from critical_path.engine import daily_size
from critical_path.server.days import DAY, Days
from critical_path.server.results import rules, totals
from critical_path.server.results.recording import Win, record_wins

_GAINS = """
unnest($1::text[], $2::date[], $3::integer[], $4::text[], $5::integer[])
    AS gain (player, day, gained_xp, branch, elapsed_ms)
"""


def played(player, day, elapsed_ms=60_000, size=5):
    return Win(player, day, size, "receipt", elapsed_ms, moves=20, hints=0, reworks=0, stars=3, digest=b"d", log=b"")


async def record_in(connection, clock, *wins):
    """Inside a transaction that the test holds open."""
    return await record_wins(connection, wins, Days(clock))


async def record(server, *wins):
    async with server.postgres.transaction() as connection:
        return await record_wins(connection, wins, server.services.days)


async def won_on(server, player, days_ago):
    """A win on each of these days, in about two minutes, and Perfect one time in three.

    Years of them would be slow to record, so a win that is over two weeks old is only added to the player's totals.
    """
    gains, recent = [], []
    for ago in days_ago:
        day, dice = server.clock.today() - ago * DAY, random.Random(ago)
        win = played(player.id, day, dice.randint(70_000, 170_000), daily_size(day))
        win = win if dice.random() < 1 / 3 else win._replace(stars=2, reworks=1)
        if ago > 14:
            gains.append((player.id, day, win.xp(), rules.branch(win.size, win.stars), win.elapsed_ms))
        else:
            recent.append(win)
    if gains:
        await server.postgres.execute(totals.add_sql(_GAINS), *zip(*gains, strict=True))
    await record(server, *recent)
