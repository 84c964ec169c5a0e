"""Puts the report together as one HTML page that needs no other file."""

import base64
import hashlib
import json
from collections.abc import Sequence
from html import escape
from itertools import groupby
from pathlib import Path
from string import Template

from critical_path.engine import Board
from critical_path.lab.report.drawing import plot, thumbnail, tile_shapes
from critical_path.lab.report.entries import MEASURES, MIN_SAMPLE, OUTCOMES, Column, Entry, Group

_FOLDER = Path(__file__).parent
_NOT_READ = "<p>No players’ results were read. <code>critical-path report --playtests</code> adds them.</p>"


def render(entries: Sequence[Entry], *, with_playtests: bool, groups: Sequence[Group] = ()) -> str:
    columns = OUTCOMES + MEASURES if with_playtests else MEASURES
    page, style, script = ((_FOLDER / f"page.{kind}").read_text(encoding="utf-8") for kind in ("html", "css", "js"))
    return Template(page).substitute(
        style=style,
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        shapes=tile_shapes(),
        count=_boards(len(entries)),
        head=_head(columns),
        rows="\n".join(_row(place, entry, columns) for place, entry in enumerate(entries)),
        playtests=_by_character(groups) + _playtests(entries) if with_playtests else _NOT_READ,
        glossary=_glossary(columns),
    )


def _boards(count: int) -> str:
    return f"{count:,} board{'s' * (count != 1)}"


def _head(columns: Sequence[Column]) -> str:
    groups = "".join(
        f'<th colspan="{len(list(members))}">{group}</th>' for group, members in groupby(columns, lambda c: c.group)
    )
    titles = "".join(f'<th scope="col"><button title="{each.meaning}">{each.title}</button></th>' for each in columns)
    first = '<th scope="col" aria-sort="ascending"><button title="The order given">Order</button></th>'
    return f'<tr class="groups"><td></td>{groups}</tr><tr>{first}{titles}</tr>'


def _row(place: int, entry: Entry, columns: Sequence[Column]) -> str:
    board, steps = entry.analysis.board, entry.analysis.steps
    solve = {
        "id": board.net_id,
        "width": board.width,
        "source": board.source,
        "tiles": list(board.tiles),
        "solutions": entry.analysis.solutions,
        "steps": [[[each.tile, each.mask, each.technique, each.because] for each in step] for step in steps],
    }
    settled = {each.tile: each.mask for step in steps for each in step}
    deduced = bytes(settled.get(tile, mask) for tile, mask in enumerate(board.tiles))
    note = " · ".join(filter(None, [entry.note, f"{board.width}×{board.height}"]))
    return (
        f'<tr><th scope="row" data-value="{place}"><button data-solve=\'{json.dumps(solve, separators=(",", ":"))}\'>'
        f"{thumbnail(Board(board.width, board.height, deduced))}"
        f"<span><b>{escape(entry.title)}</b> <small>{escape(note)}</small></span></button></th>"
        f"{''.join(_cell(entry, column) for column in columns)}</tr>"
    )


def _cell(entry: Entry, column: Column) -> str:
    value, sample = column.figure(entry), column.sample(entry) if column.sample else None
    size = "" if sample is None else f" <small>n = {sample:,}</small>"
    if value is None:
        return f'<td class="none">{"too few" if sample else "–"}{size}</td>'
    return f'<td data-value="{value}">{column.show(value)}{size}</td>'


def _by_character(groups: Sequence[Group]) -> str:
    if not groups:
        return ""
    columns = [column for column in OUTCOMES if column.title != "Rating"]
    titles = "".join(f'<th scope="col">{title}</th>' for title in ("Character", "Boards", *(c.title for c in columns)))
    rows = "\n".join(
        f'<tr><th scope="row"><b>{group.entry.title}</b> <small>{group.entry.note}</small></th>'
        f"<td>{group.boards}</td>{''.join(_cell(group.entry, column) for column in columns)}</tr>"
        for group in groups
    )
    return (
        '<div class="characters" role="region" aria-label="Daily boards by character" tabindex="0">'
        f"<table><tr>{titles}</tr>\n{rows}\n</table></div>"
    )


def _playtests(entries: Sequence[Entry]) -> str:
    intro = (
        f"<p>A figure needs at least {MIN_SAMPLE} players. Each dot is a board: "
        '<span class="key daily">daily</span> or <span class="key practice">practice</span>, on the first try. '
        "Size moves most measures, so compare boards of one size.</p>"
    )
    return intro + "".join(_outcome(entries, outcome) for outcome in OUTCOMES)


def _outcome(entries: Sequence[Entry], outcome: Column) -> str:
    enough = sum(outcome.figure(entry) is not None for entry in entries)
    share = f"{enough:,} of {_boards(len(entries))} had enough players."
    if not (plots := "".join(plot(entries, measure, outcome) for measure in MEASURES)):
        return f'<p class="outcome"><b>{outcome.title}</b> Too little data to plot: {share}</p>'
    return (
        f'<details class="outcome"{" open" * (outcome is OUTCOMES[0])}>'
        f"<summary><b>{outcome.title}</b> {share}</summary>"
        f'<div class="plots">{plots}</div></details>'
    )


def _glossary(columns: Sequence[Column]) -> str:
    groups = []
    for group, members in groupby(columns, lambda column: column.group):
        terms = "".join(f"<dt>{each.title}</dt><dd>{each.meaning}</dd>" for each in members)
        groups.append(f"<div><h3>{group}</h3><dl>{terms}</dl></div>")
    return "".join(groups)
