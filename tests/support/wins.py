"""Wins that a test needs without playing them. They go through the server's own function."""

from critical_path.server.days import Days
from critical_path.server.results.recording import Win, record_wins


def played(player, day, elapsed_ms=60_000, size=5):
    return Win(player, day, size, "receipt", elapsed_ms, moves=20, hints=0, reworks=0, stars=3, digest=b"d", log=b"")


async def record_in(connection, clock, *wins):
    """Inside a transaction that the test holds open."""
    return await record_wins(connection, wins, Days(clock))


async def record(server, *wins):
    async with server.postgres.transaction() as connection:
        return await record_wins(connection, wins, server.services.days)
