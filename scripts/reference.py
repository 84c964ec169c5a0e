"""Writes the parts of the manual that come from the code: `make docs`.

A page asks for a part with `<!-- generated: KIND ARGUMENT -->`, and all from there to `<!-- end -->` is replaced.
"""

import argparse
import inspect
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import fields
from functools import cache
from pathlib import Path

import msgspec

from critical_path.cli import build_parser
from critical_path.server.app import Services, build_app
from critical_path.server.config.settings import Settings
from critical_path.server.http.api import JsonRoute
from critical_path.server.runtime import health

PAGES = sorted((Path(__file__).parents[1] / "docs/reference").glob("*.md"))
_PART = re.compile(r"(<!-- generated: (\w+) ?(.*?) -->\n).*?(<!-- end -->)", re.DOTALL)
_SHARED_FROM = 5  # An option that this many commands take is explained once.


def regenerated(page: str) -> str:
    kinds: dict[str, Callable[[str], str]] = {"settings": _settings, "commands": _commands, "routes": _routes}
    return _PART.sub(lambda part: f"{part[1]}\n{kinds[part[2]](part[3])}\n\n{part[4]}", page)


def _table(head: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [" | ".join(" ".join(cell.split()).replace("|", r"\|") for cell in row) for row in (head, *rows)]
    return "\n".join([f"| {lines[0]} |", "|---" * len(head) + "|", *(f"| {line} |" for line in lines[1:])])


def _settings(group: str) -> str:
    """Python keeps neither a comment nor a field's docstring, so both are read from the source."""
    source = inspect.getsource(Settings).partition(f"    # {group}\n")[2].partition("\n\n")[0]
    by_name = {each.name: each for each in fields(Settings)}
    rows = []
    for declaration in re.split(r"\n(?=    \w+: .* = _setting\()", source):
        setting = by_name[declaration.partition(":")[0].strip()]
        if not (meaning := declaration.partition('"""')[2].removesuffix('"""')):
            raise SystemExit(f"Settings.{setting.name} needs a docstring under it that says what it means.")
        rows.append((f"`{setting.metadata['name']}`", _default(setting.default), meaning))
    return _table(("Setting", "Default", "Meaning"), rows)


def _default(value: object) -> str:
    if isinstance(value, bool):
        return "`on`" if value else "`off`"
    if isinstance(value, tuple):
        return ", ".join(map(_default, value))
    if isinstance(value, float):
        return f"`{value:g}`"
    return f"`{value}`" if value else ""


def _runnable(parser: argparse.ArgumentParser) -> Iterator[argparse.ArgumentParser]:
    groups = [action for action in parser._actions if isinstance(action, argparse._SubParsersAction)]
    if not groups:
        yield parser
    for group in groups:
        for command in group.choices.values():
            yield from _runnable(command)


def _arguments(command: argparse.ArgumentParser) -> list[argparse.Action]:
    """Positional ones come first. argparse's own help is not used, since its layout changes with Python's version."""
    return sorted(
        (each for each in command._actions if each.dest != "help"), key=lambda each: bool(each.option_strings)
    )


def _spelling(argument: argparse.Action, *, every_name: bool = False) -> str:
    value = "|".join(argument.choices or ()) or str(argument.metavar or argument.dest.upper())
    names = ", ".join(argument.option_strings if every_name else argument.option_strings[-1:])
    return names if argument.nargs == 0 else f"{names} {value}".strip()


def _explained(argument: argparse.Action) -> tuple[str, str]:
    meaning = str(argument.help)
    return f"`{_spelling(argument, every_name=True)}`", f"{meaning[0].upper()}{meaning[1:]}."


def _commands(_: str) -> str:
    commands = list(_runnable(build_parser()))
    counts = Counter(_explained(argument) for command in commands for argument in _arguments(command))
    shared = [row for row, count in counts.items() if count >= _SHARED_FROM and row[0].startswith("`--")]
    parts = ["## Options that several commands take", _table(("Option", "Meaning"), shared)]
    for command in commands:
        arguments = _arguments(command)
        usage = [_spelling(each) if each.required else f"[{_spelling(each)}]" for each in arguments]
        parts += [f"## {command.prog.removeprefix('critical-path ')}", str(command.description)]
        parts.append(f"```text\n{' '.join([command.prog, *usage])}\n```")
        if own := [row for row in map(_explained, arguments) if row not in shared]:
            parts.append(_table(("Argument", "Meaning"), own))
    return "\n\n".join(parts)


@cache
def served_routes() -> list[JsonRoute]:
    """The stores connect only when they are first called, so none has to be running."""
    settings = Settings(database_url="postgresql://localhost/unused", redis_url="redis://localhost", ops_token="unused")
    services = Services(settings)
    probes = health.routes(services.postgres, services.redis, services.clock, services.connections)
    routes = [route for route in build_app(services, probes).routes if isinstance(route, JsonRoute)]
    return sorted(routes, key=lambda route: route.path)


def _routes(callers: str) -> str:
    """The routes whose `Access.who` begins with these words. Only those for operators have a role."""
    routes = [route for route in served_routes() if route.access.who.startswith(callers)]
    head = ("Route", "Input", "What it does", "Role")
    rows = [
        (
            f"`{route.name}`",
            _input(route),
            inspect.getdoc(getattr(route.handler, "func", route.handler)) or "",
            "".join(re.findall(r"`\w+`", route.access.who)[:1]),  # An operator's roles are listed from the lowest.
        )
        for route in routes
    ]
    columns = 4 if any(row[3] for row in rows) else 3
    return _table(head[:columns], (row[:columns] for row in rows))


def _input(route: JsonRoute) -> str:
    """The fields of the query, and then of the body. One that may be left out is in brackets."""
    return ", ".join(
        f"`{mark}{each.encode_name}`" if each.required else f"[`{mark}{each.encode_name}`]"
        for mark, struct in (("?", route.query_type), ("", route.body_type))
        if struct
        for each in msgspec.structs.fields(struct)
    )


def main() -> None:
    for page in PAGES:
        page.write_text(regenerated(page.read_text("utf-8")), "utf-8")


if __name__ == "__main__":
    main()
