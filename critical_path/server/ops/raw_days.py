"""The raw days for a warehouse: one record for each player's day that was begun."""

from collections.abc import AsyncIterator
from datetime import date, datetime
from typing import Any

from asyncpg import Record

from critical_path.server.accounts.host_players import subs_of
from critical_path.server.days import dates
from critical_path.server.play.starts import starts_on
from critical_path.server.results import rules
from critical_path.server.results.figures import results_on, runs_of
from critical_path.server.stores.postgres import Postgres

_BATCH = 1000
_COPIED = ("completed_at", "route", "size", "elapsed_ms", "moves", "hints", "reworks", "stars", "excluded")
_UNFINISHED = dict.fromkeys((*_COPIED, "xp", "streak", "percentile"))


async def raw_days(postgres: Postgres, first: date, last: date) -> AsyncIterator[list[dict[str, object]]]:
    """By day and then player, a batch at a time. No connection is held between batches, so the reader may be slow."""
    for day in dates(first, last):
        after = ""
        while starts := await starts_on(postgres, day, after=after, most=_BATCH):
            players = list(starts)
            subs, results = await subs_of(postgres, players), await results_on(postgres, day, players)
            runs = await runs_of(postgres, list(results))
            yield [
                _begun(player, subs.get(player), day, starts[player])
                | (_finished(results[player], day, runs.get(player, [])) if player in results else _UNFINISHED)
                for player in players
            ]
            after = players[-1]


def _begun(player: str, sub: str | None, day: date, started_at: datetime) -> dict[str, Any]:
    return {"player": player, "sub": sub, "day": day, "started_at": started_at, "completed": False}


def _finished(result: Record, day: date, runs: list[rules.Run]) -> dict[str, Any]:
    """`streak` is the streak's length on that day, and `percentile` the time's rank as it stands now."""
    is_timed = result["elapsed_ms"] is not None
    return {
        "completed": True,
        **{name: result[name] for name in _COPIED},
        "xp": rules.xp(result["elapsed_ms"] if is_timed else result["imported_ms"]),
        "streak": next(((day - first).days + 1 for first, last in runs if first <= day <= last), 0),
        "percentile": rules.percentile(result["crowd"], result["slower"], ranked=result["ranked"])
        if is_timed
        else None,
    }
