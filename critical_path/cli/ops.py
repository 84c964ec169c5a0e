"""The command line of `critical-path ops`. The work is in ops_commands.py, which is imported only when one runs."""

import argparse
from datetime import date

from critical_path.cli.arguments import Commands, add_command, add_data_dir, whole_number
from critical_path.server.clock import read_day
from critical_path.server.ops import DEFAULT_DAYS, MOST_DAYS

_CORRECTIONS = {
    "restore": "give a player a day that they lost: it mends the streak and earns the base XP",
    "exclude": "leave a time out of other players' comparisons; it keeps its XP and streak",
    "include": "put an excluded time back",
}
_LONGEST_NAME = 100
_SAFETY_SWITCH = "critical-path-full-product"
_FLAGS = f"{_SAFETY_SWITCH} (the default), or critical-path-offered for a hold-out"
_DAY = "a day, such as 2027-05-15"
_WHO = "an ID, a sign-in name or the host's `sub`"


def add_commands(subparsers: Commands) -> None:
    ops = subparsers.add_parser("ops", help="see how the game is doing, and put a player's day right")
    commands = ops.add_subparsers(title="commands", metavar="COMMAND", dest="command", required=True)

    def command(name: str, job: str) -> argparse.ArgumentParser:
        parser = add_command(commands, name, job, _run)
        parser.add_argument("--json", action="store_true", help="print JSON, not text")
        add_data_dir(parser)
        return parser

    figures = command("figures", "show players, times, the funnel, return rates and unconfirmed wins")
    _add_days(figures, DEFAULT_DAYS)
    flag = command("flag", "show a flag, or set its share of players")
    flag.add_argument("--name", default=_SAFETY_SWITCH, type=_text, metavar="FLAG", help=_FLAGS)
    flag.add_argument("percent", nargs="?", type=whole_number(0, 100, unit="%"), metavar="PERCENT", help="0 to 100")
    _add_reason(flag, required=False)
    command("holdout", "say whether users who are offered the game come back more than those who are held out")
    export = add_command(commands, "export", "print each player's day that was begun, as JSON Lines", _run)
    export.add_argument("--from", dest="first", type=_day, required=True, metavar="DAY", help="the first day")
    export.add_argument("--to", dest="last", type=_day, required=True, metavar="DAY", help="the last day, included")
    add_data_dir(export)
    audit = command("audit", "replay logs and list suspects; changes nothing")
    excluding = command("exclude-suspects", "exclude every time that the audit lists, as one action")
    _add_reason(excluding)
    for auditing in (audit, excluding):
        _add_days(auditing, 7)
        auditing.add_argument("--until", type=_day, metavar="DAY", help="the last day to audit (default: today)")
    player = command("player", "look up a player")
    player.add_argument("player", type=_text, help=f"{_WHO}, or part of a name")
    for name, job in _CORRECTIONS.items():
        correction = command(name, job)
        correction.add_argument("player", type=_text, help=_WHO)
        correction.add_argument("day", type=_day, help=_DAY)
        _add_reason(correction)
    erase = command("erase", "erase a player and all that is kept about them; it cannot be undone")
    erase.add_argument("player", type=_text, help=_WHO)
    _add_reason(erase)
    command("boards", "draw the stored coming days' boards, with their measures")
    reroll = command("reroll", "give a day that has not opened a new board")
    special = command("set-board", "give a day that has not opened a board of your own")
    for change in (reroll, special):
        change.add_argument("day", type=_day, help=_DAY)
        _add_reason(change)
    special.add_argument("net_id", type=_text, help="of the day's size, with one solution that needs no guess")
    command("actions", "list what operators have done, newest first")
    undo = command("undo", "undo an action")
    undo.add_argument("number", type=whole_number(1), help="as `actions` lists it")
    _add_reason(undo)
    command("purge", "purge raw logs and events that are over 45 days old, as the hourly job does")


def _add_days(parser: argparse.ArgumentParser, default: int) -> None:
    meaning = f"how many days, up to {MOST_DAYS} (default: {default})"
    parser.add_argument("--days", type=whole_number(1, MOST_DAYS), default=default, metavar="N", help=meaning)


def _add_reason(parser: argparse.ArgumentParser, *, required: bool = True) -> None:
    meaning = "why, for the record"
    parser.add_argument("--reason", type=_text, required=required, default="", metavar="TEXT", help=meaning)
    parser.add_argument("--actor", type=_name, metavar="NAME", help="who, for the record (default: your user name)")


def _day(text: str) -> date:
    if (day := read_day(text)) is None:
        raise argparse.ArgumentTypeError(f"must be a date such as 2027-05-15, not {text!r}")
    return day


def _text(text: str) -> str:
    if text.encode(errors="replace").decode() != text:
        raise argparse.ArgumentTypeError("holds bytes that are not text in this terminal's encoding")
    return text


def _name(text: str) -> str:
    if not 0 < len(text.strip()) <= _LONGEST_NAME:
        raise argparse.ArgumentTypeError(f"must have 1 to {_LONGEST_NAME} characters")
    return _text(text.strip())


def _run(args: argparse.Namespace) -> int:
    from critical_path.cli.ops_commands import run

    return run(args)
