"""The audit: replays a day's logs and lists the suspects. It only reads."""

import asyncio
from collections.abc import AsyncIterator
from datetime import date

from critical_path.server.core.postgres import Postgres
from critical_path.server.ops import audit_rules
from critical_path.server.ops.players import named
from critical_path.server.play.boards import DailyBoards
from critical_path.server.play.starts import start_times
from critical_path.server.results import raw_logs
from critical_path.server.results.raw_logs import Logged


async def audit_day(
    postgres: Postgres, boards: DailyBoards, day: date, most_listed: int | None = None
) -> dict[str, object]:
    """`suspects` are quickest first. `replayed` falls short of `completions` by the logs that are purged."""
    completions = replayed = 0
    suspects = []
    async for done, reasons in _judged(postgres, boards, day):
        completions += 1
        replayed += done.log is not None
        if reasons:
            suspects.append((done, reasons))
    suspects.sort(key=lambda suspect: (suspect[0].elapsed_ms, suspect[0].player))
    listed = [
        {"player": each.player, "elapsed_ms": each.elapsed_ms, "route": each.route, "excluded": each.excluded}
        | {"reasons": reasons}
        for each, reasons in suspects[:most_listed]
    ]
    return {
        "day": day.isoformat(),
        "completions": completions,
        "replayed": replayed,
        "suspect_count": len(suspects),
        "suspect_share": len(suspects) / completions if completions else None,
        "suspects": await named(postgres, listed),
    }


async def _judged(postgres: Postgres, boards: DailyBoards, day: date) -> AsyncIterator[tuple[Logged, dict[str, str]]]:
    shared = await raw_logs.shared_digests(postgres, day)
    quickest_quarter_ms = await raw_logs.quickest_quarter_ms(postgres, day)
    async for batch in raw_logs.logged_on(postgres, day):
        starts = await start_times(postgres, [(done.player, day) for done in batch])
        for done in batch:
            reasons = audit_rules.replay_reasons(await boards.get(day), done, done.log) if done.log else {}
            seen = done.completed_at - starts.get((done.player, day), done.completed_at)
            reasons["clock_gap"] = audit_rules.clock_gap(done, seen, quickest_quarter_ms)
            reasons["identical_log"] = audit_rules.identical_log(shared.get(done.digest, 1))
            yield done, {code: sentence for code, sentence in reasons.items() if sentence}
            await asyncio.sleep(0)  # Live games share this event loop.
