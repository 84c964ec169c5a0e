"""Reads how players fared from the game's database."""

import asyncio
from dataclasses import dataclass
from datetime import date, datetime
from typing import Any

import asyncpg

from critical_path.lab.report.entries import Playtest
from critical_path.server.core.errors import StartupError
from critical_path.server.core.metrics import Metrics
from critical_path.server.core.postgres import Postgres
from critical_path.server.core.settings import Settings
from critical_path.server.play.playtests import daily_playtests
from critical_path.server.practice.playtests import practice_playtests
from critical_path.server.runtime.stores import data_dir_of, stores_for

_SECONDS_TO_READ = 600  # A year of completions can be many rows.


@dataclass(frozen=True, slots=True)
class Playtests:
    daily: list[tuple[date, str, Playtest]]  # With each day's Net ID.
    practice: dict[str, Playtest]  # By Net ID.


def read_playtests(settings: Settings, now: datetime) -> Playtests:
    if not settings.database_url and not (folder := data_dir_of(settings)).is_dir():
        raise StartupError(f"There is no data folder at {folder}. Name one with --data-dir, or set DATABASE_URL.")
    with stores_for(settings) as filled:
        return asyncio.run(_read(filled, now))


async def _read(settings: Settings, now: datetime) -> Playtests:
    postgres = Postgres(settings, Metrics())
    await postgres.open()
    try:
        await postgres.execute("SELECT")  # Under the usual short limit, so that a silent server is found out soon.
        async with postgres.connection(_SECONDS_TO_READ) as connection:
            daily = await daily_playtests(connection, now)
            practice = await practice_playtests(connection, now)
    except asyncpg.UndefinedTableError:
        raise StartupError("The database has no games in it: its tables are missing. Is it the right one?") from None
    finally:
        postgres.close()
    return Playtests(
        daily=[(row["day"], row["net_id"], _playtest(dict(row))) for row in daily],
        practice={row["net_id"]: _playtest(dict(row)) for row in practice},
    )


def _playtest(row: dict[str, Any]) -> Playtest:
    return Playtest(**{name: value for name, value in row.items() if name not in ("day", "net_id")})
