"""Declares the lab's commands and their options."""

from critical_path.cli import lab_commands
from critical_path.cli.arguments import Commands, add_command, add_data_dir, whole_number
from critical_path.engine.generator import MIN_SIZE
from critical_path.engine.knowledge import TECHNIQUES
from critical_path.engine.net_id import MAX_SIDE

_FILE_HELP = "Net IDs, one a line; - is standard input"


def add_commands(commands: Commands) -> None:
    generate = add_command(commands, "generate", "print dealt boards, one Net ID a line", lab_commands.print_boards)
    generate.add_argument(
        "--size", type=whole_number(MIN_SIZE, MAX_SIDE), required=True, metavar="N", help=f"{MIN_SIZE} to {MAX_SIDE}"
    )
    generate.add_argument("--count", type=whole_number(1), default=1, metavar="N", help="how many boards (default: 1)")
    generate.add_argument("--seed", metavar="TEXT", help="the same seed gives the same boards (default: a random one)")
    generate.add_argument("--technique", choices=TECHNIQUES, help="the hardest technique that each board needs")

    for name, job, run in (
        ("solve", "count each board's solutions, and print one", lab_commands.print_solutions),
        ("analyze", "measure each board", lab_commands.print_analyses),
    ):
        parser = add_command(commands, name, job, run)
        parser.add_argument("file", metavar="FILE", help=_FILE_HELP)
        parser.add_argument("--json", action="store_true", help="print one JSON object a board")

    report = add_command(
        commands, "report", "write an HTML page that draws, sorts and steps through boards", lab_commands.write_report
    )
    report.add_argument("file", metavar="FILE", nargs="?", help=f"{_FILE_HELP} (default: the practice catalog)")
    report.add_argument(
        "-o", "--output", default="report.html", metavar="PAGE", help="- is standard output (default: report.html)"
    )
    report.add_argument(
        "--playtests", action="store_true", help="add past daily boards, and how players fared, from the database"
    )
    add_data_dir(report)
