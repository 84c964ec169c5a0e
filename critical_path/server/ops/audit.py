"""The audit: replays a day's logs and lists the suspects. It only reads, and holds one batch at a time."""

import asyncio
from collections.abc import AsyncIterator
from datetime import date
from typing import NamedTuple, TypedDict

from critical_path.server.ops import audit_rules
from critical_path.server.ops.players import names_of
from critical_path.server.play.boards import DailyBoards
from critical_path.server.play.starts import start_times
from critical_path.server.results import raw_logs
from critical_path.server.stores.postgres import Postgres


class Suspect(TypedDict):
    player: str
    name: str | None
    elapsed_ms: int
    route: str
    excluded: bool
    reasons: dict[str, str]


class Audit(TypedDict):
    """`suspects` are quickest first. `replayed` falls short of `completions` by the logs that are purged."""

    day: str
    completions: int
    replayed: int
    suspect_count: int
    suspect_share: float | None
    suspects: list[Suspect]


class Findings(NamedTuple):
    completions: int
    replayed: int
    suspects: list[Suspect]


async def audit_day(postgres: Postgres, boards: DailyBoards, day: date, most_listed: int) -> Audit:
    audit = empty_audit(day)
    async for found in findings(postgres, boards, day):
        add_counts(audit, found)
        audit["suspects"] += found.suspects[: most_listed - len(audit["suspects"])]
    return audit


def empty_audit(day: date) -> Audit:
    return Audit(day=str(day), completions=0, replayed=0, suspect_count=0, suspect_share=None, suspects=[])


def add_counts(audit: Audit, found: Findings) -> None:
    audit["completions"] += found.completions
    audit["replayed"] += found.replayed
    audit["suspect_count"] += len(found.suspects)
    audit["suspect_share"] = audit["suspect_count"] / audit["completions"] if audit["completions"] else None


async def findings(postgres: Postgres, boards: DailyBoards, day: date) -> AsyncIterator[Findings]:
    """A batch at a time, quickest first."""
    quickest_quarter_ms = await raw_logs.quickest_quarter_ms(postgres, day)
    async for batch in raw_logs.logged_on(postgres, day):
        starts = await start_times(postgres, [(done.player, day) for done in batch])
        suspected = []
        for done in batch:
            reasons = audit_rules.replay_reasons(await boards.get(day), done, done.log) if done.log else {}
            if started_at := starts.get((done.player, day)):
                seen = done.completed_at - started_at
                reasons["clock_gap"] = audit_rules.clock_gap(done, seen, quickest_quarter_ms)
                reasons["longer_than_seen"] = audit_rules.longer_than_seen(done, seen)
            reasons["identical_log"] = audit_rules.identical_log(done.senders)
            if given := {code: sentence for code, sentence in reasons.items() if sentence}:
                suspected.append((done, given))
            await asyncio.sleep(0)  # Live games share this event loop.
        names = await names_of(postgres, (done.player for done, _ in suspected)) if suspected else {}
        suspects = [_suspect(done, names.get(done.player), given) for done, given in suspected]
        yield Findings(len(batch), sum(done.log is not None for done in batch), suspects)


def _suspect(done: raw_logs.Logged, name: str | None, reasons: dict[str, str]) -> Suspect:
    return {
        "player": done.player,
        "name": name,
        "elapsed_ms": done.elapsed_ms,
        "route": done.route,
        "excluded": done.excluded,
        "reasons": reasons,
    }
