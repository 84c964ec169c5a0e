"""Reads how players fared from the game's database."""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, datetime
from typing import Any

import asyncpg

from critical_path.engine import analyze, parse_net_id
from critical_path.engine.characters import character_for, character_of
from critical_path.lab.report.entries import Entry, Group, Playtest
from critical_path.server.clock import Clock
from critical_path.server.config.settings import Settings
from critical_path.server.days import Days
from critical_path.server.errors import StartupError
from critical_path.server.play.playtests import daily_playtest, past_boards
from critical_path.server.practice.playtests import practice_playtests
from critical_path.server.runtime.stores import data_dir_of, stores_for
from critical_path.server.stores.postgres import Connection, Postgres
from critical_path.server.telemetry.metrics import Metrics

_SECONDS_TO_READ = 600  # A year of completions can be many rows.
Progress = Callable[[int, int], None]  # Done, and the total.


@dataclass(frozen=True, slots=True)
class Playtests:
    daily: dict[date, Entry]
    groups: list[Group]
    practice: dict[str, Playtest]  # By Net ID.


def read_playtests(settings: Settings, now: datetime | None = None, progress: Progress = lambda *_: None) -> Playtests:
    if not settings.database_url and not (folder := data_dir_of(settings)).is_dir():
        raise StartupError(f"There is no data folder at {folder}. Name one with --data-dir, or set DATABASE_URL.")
    with stores_for(settings) as filled:
        return asyncio.run(_read(filled, now, progress))


async def _read(settings: Settings, now: datetime | None, progress: Progress) -> Playtests:
    postgres = Postgres(settings, Metrics())
    try:
        # This first query has the usual short timeout, so that a server which does not answer is noticed soon.
        until: datetime = await postgres.fetchval("SELECT coalesce($1, now())", now)
        async with postgres.connection(_SECONDS_TO_READ) as connection:
            daily = await _days(connection, Days(Clock(), settings.day).playable(until)[0], progress)
            groups = await _groups(connection, daily)
            practice = await practice_playtests(connection, until)
    except asyncpg.UndefinedTableError:
        raise StartupError("The database has no games in it: its tables are missing. Is it the right one?") from None
    finally:
        postgres.close()
    return Playtests(daily, groups, {row["net_id"]: _playtest(dict(row)) for row in practice})


async def _days(connection: Connection, oldest_in_play: date, progress: Progress) -> dict[date, Entry]:
    boards, entries = await past_boards(connection, oldest_in_play), {}
    for day, net_id in boards:
        playtest = _playtest(await daily_playtest(connection, [day]))
        entries[day] = Entry(str(day), f"Daily, {day:%A}", analyze(parse_net_id(net_id)), playtest, is_daily=True)
        progress(len(entries), len(boards))
    return entries


async def _groups(connection: Connection, daily: dict[date, Entry]) -> list[Group]:
    """Groups the boards by character, Monday's first. Those with no character follow by weekday, for comparison."""
    days_of = defaultdict(list)
    for day, entry in daily.items():
        character = character_for(day)
        lacks_it = character_of(entry.analysis) is not character
        days_of[lacks_it, day.weekday(), "No character" if lacks_it else character.name].append(day)
    groups = []
    for (*_, name), days in sorted(days_of.items()):
        playtest = _playtest(await daily_playtest(connection, days))
        groups.append(Group(Entry(name, f"{days[0]:%A}", daily[days[0]].analysis, playtest), len(days)))
    return groups


def _playtest(row: dict[str, Any]) -> Playtest:
    return Playtest(**{name: value for name, value in row.items() if name != "net_id"})
