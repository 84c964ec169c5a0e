"""Finds the board in a game that Simon Tatham's Net has saved."""

import re
from collections.abc import Iterable, Iterator

from critical_path.server.errors import StartupError

_RECORD = re.compile(r"\ufeff?([A-Z][A-Z ]{7}):\d+:(.*?)\s*")


def with_saves_read(lines: Iterable[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    """The same numbered lines, but with each saved game made one line: the Net ID of its board as dealt."""
    save: dict[str, str] = {}
    for number, line in lines:
        record = _RECORD.fullmatch(line)
        if not record or record[1] == "SAVEFILE":
            _check_whole(save)
            save = {}
        if not record or not (save or record[1] == "SAVEFILE"):
            yield number, line
            continue
        name = record[1].strip()
        save[name] = record[2]
        if name == "GAME" and save[name] != "Net":
            raise StartupError(f"This is a saved game of {save[name][:30]!r}. Only Net's boards can be read.")
        if name == "DESC":
            yield number, f"{save.get('PARAMS', '')}:{save[name]}"
    _check_whole(save)


def _check_whole(save: dict[str, str]) -> None:
    if save and "DESC" not in save:
        raise StartupError("This is a game saved by Net, but it is cut off before its board.")
