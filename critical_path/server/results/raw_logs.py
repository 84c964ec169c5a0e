"""The logs that completions keep: read by the audit, and purged down to their digests."""

from collections.abc import AsyncIterator
from datetime import date, datetime
from typing import NamedTuple

from critical_path.server.core.postgres import Postgres

_BATCH = 500
_SCAN_WITHIN_S = 60


class Logged(NamedTuple):
    player: str
    route: str
    completed_at: datetime
    elapsed_ms: int
    excluded: bool
    digest: bytes
    log: bytes | None  # None once it is purged.


_PLAYERS = "SELECT ARRAY(SELECT player FROM completions WHERE day = $1 AND route <> 'restore')"
_LOGGED = f"SELECT {', '.join(Logged._fields)} FROM completions WHERE day = $1 AND player = ANY($2)"
_SHARED = """
SELECT digest, count(*) FROM completions WHERE day = $1 AND digest IS NOT NULL GROUP BY digest HAVING count(*) > 1
"""
_QUARTILE = "SELECT percentile_disc(0.25) WITHIN GROUP (ORDER BY elapsed_ms) FROM completions WHERE day = $1 AND ranked"
_PURGE = """
UPDATE completions SET log = NULL WHERE ctid = ANY(ARRAY(
    SELECT ctid FROM completions WHERE day < $1 AND log IS NOT NULL LIMIT $2 FOR NO KEY UPDATE SKIP LOCKED
))
"""


async def logged_on(postgres: Postgres, day: date) -> AsyncIterator[list[Logged]]:
    """The day's real completions, a batch at a time. No connection is held between batches."""
    players = await postgres.fetchval(_PLAYERS, day, timeout=_SCAN_WITHIN_S)
    for at in range(0, len(players), _BATCH):
        yield list(map(Logged._make, await postgres.fetch(_LOGGED, day, players[at : at + _BATCH])))


async def shared_digests(postgres: Postgres, day: date) -> dict[bytes, int]:
    """The logs that more than one player sent, and how many did."""
    return {row[0]: row[1] for row in await postgres.fetch(_SHARED, day, timeout=_SCAN_WITHIN_S)}


async def quickest_quarter_ms(postgres: Postgres, day: date) -> int:
    return await postgres.fetchval(_QUARTILE, day, timeout=_SCAN_WITHIN_S) or 0


async def purge_logs(postgres: Postgres, before: date, most: int) -> int:
    """Drops one batch of logs, and gives its size. The completions and their digests stay."""
    return int((await postgres.execute(_PURGE, before, most)).split()[-1])
