"""Runs one `critical-path ops` command against the stores."""

import argparse
import asyncio
import json
import logging
from collections.abc import Awaitable, Callable, Mapping
from datetime import timedelta
from typing import Any

from asyncpg import UndefinedColumnError, UndefinedTableError

from critical_path.cli import ops_printing
from critical_path.cli.arguments import settings_from
from critical_path.server.accounts.players import exact_players
from critical_path.server.app import Services, open_services
from critical_path.server.core.errors import RefusalError, StartupError, StoreDownError
from critical_path.server.core.flags import FULL_PRODUCT
from critical_path.server.core.settings import Settings
from critical_path.server.ops import actions, players
from critical_path.server.ops.audit import audit_day
from critical_path.server.ops.figures import figures
from critical_path.server.ops.purge import purge
from critical_path.server.runtime.stores import data_dir_of, stores_for

_Answer = Mapping[str, Any]
_Work = Callable[[Services, argparse.Namespace], Awaitable[_Answer]]


def run(args: argparse.Namespace) -> int:
    given = settings_from(args)
    if not given.database_url and not (data_dir_of(given) / "FORMAT").is_file():
        raise StartupError(f"There is no game in {data_dir_of(given)}. Give --data-dir, or set DATABASE_URL.")
    logging.basicConfig(level=logging.ERROR)  # An outage is told once, below, and not as a warning too.
    work, lines = _COMMANDS[args.command]
    with stores_for(given) as settings:
        answer = asyncio.run(_answer(settings, work, args))
    print(json.dumps(answer, indent=2) if args.json else "\n".join(map(ops_printing.harmless, lines(answer))))
    return 0


async def _answer(settings: Settings, work: _Work, args: argparse.Namespace) -> _Answer:
    try:
        async with open_services(settings) as services:
            return await work(services, args)
    except RefusalError as refusal:
        raise StartupError(str(refusal)) from None
    except StoreDownError as error:
        raise StartupError(f"{error}: {str(error.__cause__) or 'no answer in time'}") from None
    except (UndefinedTableError, UndefinedColumnError):
        raise StartupError("The database is not up to date. Run `critical-path migrate`.") from None


async def _flag(services: Services, args: argparse.Namespace) -> _Answer:
    if args.percent is not None:
        return await actions.set_flag(
            services.postgres, services.clock, services.flags, FULL_PRODUCT, args.percent, args.reason
        )
    await services.flags.refresh()
    return {"flag": FULL_PRODUCT, "percent": services.flags.percents[FULL_PRODUCT]}


async def _audit(services: Services, args: argparse.Namespace) -> _Answer:
    until = args.until or services.clock.today()
    return {
        "days": [
            await audit_day(services.postgres, services.boards, until - timedelta(days=back))
            for back in reversed(range(args.days))
        ]
    }


async def _player(services: Services, args: argparse.Namespace) -> _Answer:
    return await players.profile(
        services.postgres, services.clock, _only(await players.search(services.postgres, args.player))
    )


async def _correct(services: Services, args: argparse.Namespace) -> _Answer:
    """Part of a name is never enough to change a player's day."""
    player = _only(await exact_players(services.postgres, args.player))
    return await actions.correct(services.postgres, services.clock, args.command, player, args.day, args.reason)


async def _actions(services: Services, _args: argparse.Namespace) -> _Answer:
    return {"actions": await players.named(services.postgres, await actions.latest(services.postgres))}


def _only(found: list[dict[str, object]]) -> str:
    if not found:
        raise actions.no_such_player()
    if len(found) > 1:
        listed = (ops_printing.harmless(f"{each['id']}  {each['name']}") for each in found)
        raise StartupError("\n".join(["More than one player matches. Use an ID:", *listed]))
    return str(found[0]["id"])


_COMMANDS: dict[str, tuple[_Work, Callable[[_Answer], list[str]]]] = {
    "figures": (lambda services, args: figures(services.postgres, services.clock, args.days), ops_printing.figures),
    "flag": (_flag, ops_printing.flag),
    "audit": (_audit, ops_printing.audit),
    "player": (_player, ops_printing.profile),
    **dict.fromkeys(actions.CORRECTIONS, (_correct, ops_printing.action)),
    "actions": (_actions, ops_printing.actions),
    "undo": (
        lambda services, args: actions.undo(
            services.postgres, services.clock, services.flags, args.number, args.reason
        ),
        ops_printing.action,
    ),
    "purge": (lambda services, _args: purge(services.postgres, services.clock), ops_printing.purge),
}
