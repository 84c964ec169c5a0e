"""Runs one `critical-path ops` command against the stores."""

import argparse
import asyncio
import getpass
import json
import logging
import os
import sys
from collections.abc import Awaitable, Callable, Mapping
from typing import Any

from asyncpg import UndefinedColumnError, UndefinedTableError

from critical_path.cli import ops_printing
from critical_path.cli.arguments import settings_from
from critical_path.cli.ops_audit import audit, audited_days
from critical_path.cli.ops_export import export
from critical_path.cli.progress import progress_bar
from critical_path.server.accounts.search import Matches, exact_players
from critical_path.server.app import Services, open_services
from critical_path.server.config.settings import Settings
from critical_path.server.errors import RefusalError, StartupError, StoreDownError
from critical_path.server.ops import actions, players, record, week
from critical_path.server.ops.figures import figures
from critical_path.server.ops.lift import holdout_report
from critical_path.server.ops.purge import purge
from critical_path.server.ops.record import ChangeRequest
from critical_path.server.ops.roles import Operator
from critical_path.server.ops.suspects import exclude_suspects
from critical_path.server.play.coming_boards import coming_boards
from critical_path.server.runtime.stores import data_dir_of, stores_for

_Answer = Mapping[str, Any]
_Work = Callable[[Services, argparse.Namespace], Awaitable[_Answer]]


def run(args: argparse.Namespace) -> int:
    given = settings_from(args)
    if not given.database_url and not (data_dir_of(given) / "FORMAT").is_file():
        raise StartupError(f"There is no game in {data_dir_of(given)}. Give --data-dir, or set DATABASE_URL.")
    logging.basicConfig(level=logging.ERROR)  # An outage ends the command with a message, so it needs no warning.
    with stores_for(given) as settings:
        asyncio.run(_run(settings, args))
    return 0


async def _run(settings: Settings, args: argparse.Namespace) -> None:
    try:
        async with open_services(settings) as services:
            await {"audit": audit, "export": export}.get(args.command, _answer)(services, args)
    except RefusalError as refusal:
        raise StartupError(str(refusal)) from None
    except StoreDownError as error:
        raise StartupError(f"{error}: {str(error.__cause__) or 'no answer in time'}") from None
    except (UndefinedTableError, UndefinedColumnError):
        raise StartupError("The database is not up to date. Run `critical-path migrate`.") from None


async def _answer(services: Services, args: argparse.Namespace) -> None:
    work, lines = _COMMANDS[args.command]
    answer = await work(services, args)
    print(json.dumps(answer, indent=2) if args.json else "\n".join(map(ops_printing.harmless, lines(answer))))


def _change_request(args: argparse.Namespace) -> ChangeRequest:
    return ChangeRequest(args.actor or f"{_user_name()} (command line)", args.reason)


def _user_name() -> str:
    try:
        return os.environ.get("SUDO_USER") or getpass.getuser()
    except (KeyError, OSError):  # A container may run as a number that has no name.
        return f"user {os.getuid()}"


async def _flag(services: Services, args: argparse.Namespace) -> _Answer:
    if args.percent is not None:
        return await actions.set_flag(
            services.postgres, services.clock, services.flags, args.name, args.percent, _change_request(args)
        )
    await services.flags.refresh()
    if args.name not in services.flags.percents:
        raise actions.no_such_flag()
    return {"flag": args.name, "percent": services.flags.percents[args.name]}


async def _player(services: Services, args: argparse.Namespace) -> _Answer:
    """An exact match is shown even among other matches, which are named on standard error."""
    found, exact = (
        await players.search(services.postgres, args.player),
        await exact_players(services.postgres, args.player),
    )
    player = _only(exact if exact.total == 1 else found)
    if found.total > 1:
        print(_choices(found), file=sys.stderr)
    return await players.profile(services.postgres, services.days, services.settings, services.flags, player)


async def _erase(services: Services, args: argparse.Namespace) -> _Answer:
    player = _only(await exact_players(services.postgres, args.player))
    done = await actions.erase(services.postgres, services.clock, services.personal_data, player, _change_request(args))
    # The server's log will not have this erasure, so the operator is given its line.
    print(f"Erased player {player}. Keep this ID, to erase them again after restoring a backup.", file=sys.stderr)
    return done


async def _correct(services: Services, args: argparse.Namespace) -> _Answer:
    """The player must be named exactly, so that a partial match never changes the wrong player's day."""
    player = _only(await exact_players(services.postgres, args.player))
    warnings = []
    if args.command == "restore":
        warnings = (await players.preview_restore(services.postgres, services.days, player, args.day))["warnings"]
    done = await actions.correct(
        services.postgres, services.days, args.command, player, args.day, _change_request(args)
    )
    for warning in warnings:
        print(f"critical-path: {warning} `ops undo {done['id']}` takes this back.", file=sys.stderr)
    return done


async def _exclude_suspects(services: Services, args: argparse.Namespace) -> _Answer:
    days = audited_days(services, args)
    return await exclude_suspects(services.postgres, services.clock, services.boards, days, _change_request(args))


async def _undo(services: Services, args: argparse.Namespace) -> _Answer:
    asking = _change_request(args)
    admin = Operator(str(asking.actor), "admin")  # Whoever can reach the database can do anything to it.
    return await actions.undo(services.postgres, services.days, services.flags, args.number, asking, admin)


async def _boards(services: Services, _args: argparse.Namespace) -> _Answer:
    return {"boards": await coming_boards(services.postgres, services.days)}


async def _reroll(services: Services, args: argparse.Namespace) -> _Answer:
    return await week.reroll(services.postgres, services.days, services.boards, args.day, _change_request(args))


async def _set_board(services: Services, args: argparse.Namespace) -> _Answer:
    return await week.set_board(services.postgres, services.days, args.day, args.net_id, _change_request(args))


async def _purge(services: Services, _args: argparse.Namespace) -> _Answer:
    with progress_bar("Purging", "rows") as report:
        return await purge(services.postgres, services.clock, report)


async def _actions(services: Services, _args: argparse.Namespace) -> _Answer:
    return {"actions": await players.named(services.postgres, await record.latest(services.postgres))}


def _only(found: Matches) -> str:
    if not found.total:
        raise actions.no_such_player()
    if found.total > 1:
        raise StartupError(_choices(found))
    return found.players[0]["id"]


def _choices(found: Matches) -> str:
    return "\n".join(map(ops_printing.harmless, ops_printing.choices(found.players, found.total)))


_COMMANDS: dict[str, tuple[_Work, Callable[[_Answer], list[str]]]] = {
    "figures": (lambda services, args: figures(services.postgres, services.days, args.days), ops_printing.figures),
    "flag": (_flag, ops_printing.flag),
    "holdout": (lambda services, _args: holdout_report(services.postgres, services.days), ops_printing.holdout),
    "erase": (_erase, ops_printing.action),
    "player": (_player, ops_printing.profile),
    **dict.fromkeys(actions.CORRECTIONS, (_correct, ops_printing.action)),
    "exclude-suspects": (_exclude_suspects, ops_printing.action),
    "boards": (_boards, ops_printing.boards),
    "reroll": (_reroll, ops_printing.action),
    "set-board": (_set_board, ops_printing.action),
    "actions": (_actions, ops_printing.actions),
    "undo": (_undo, ops_printing.action),
    "purge": (_purge, ops_printing.purge),
}
