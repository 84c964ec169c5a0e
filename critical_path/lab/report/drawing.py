"""The report's pictures, as SVG: boards, and plots of one column against another."""

from collections.abc import Iterable, Sequence
from html import escape

from critical_path.engine import Board
from critical_path.engine.tiles import DOWN, LEFT, RIGHT, UP
from critical_path.lab.report.entries import Column, Entry

# A tile is two units square, so that its centre and the middles of its sides are whole numbers.
_ARMS = {RIGHT: "h1", UP: "v-1", LEFT: "h-1", DOWN: "v1"}
_PLOT_LEFT, _PLOT_RIGHT, _PLOT_TOP, _PLOT_BOTTOM = 50, 205, 12, 108


def tile_shapes() -> str:
    """One SVG shape for each mask, centred on the origin. The report's script lays boards out from these."""
    shapes = "".join(f'<g id="mask-{mask}">{_pipes([(0, 0, mask)])}</g>' for mask in range(16))
    return f'<svg class="shapes" aria-hidden="true"><defs>{shapes}</defs></svg>'


def thumbnail(board: Board) -> str:
    width = board.width
    tiles = [(tile % width * 2 + 1, tile // width * 2 + 1, mask) for tile, mask in enumerate(board.tiles)]
    view = f"0 0 {width * 2} {board.height * 2}"
    return f'<svg class="thumbnail" aria-hidden="true" viewBox="{view}">{_pipes(tiles)}</svg>'


def _pipes(tiles: Sequence[tuple[int, int, int]]) -> str:
    arms = "".join(f"M{x} {y}{arm}" for x, y, mask in tiles for side, arm in _ARMS.items() if mask & side)
    bulbs = "".join(f"M{x} {y}h0" for x, y, mask in tiles if mask in _ARMS)
    return f'<path class="arms" d="{arms}"/><path class="bulbs" d="{bulbs}"/>'


def plot(entries: Iterable[Entry], across: Column, up: Column) -> str:
    """A scatter plot, with a dot for each board that has both figures. Empty if `across` is the same for all."""
    pairs = ((entry, across.figure(entry), up.figure(entry)) for entry in entries)
    dots = [(entry, x, y) for entry, x, y in pairs if x is not None and y is not None]
    if len({x for _, x, _ in dots}) < 2:
        return ""
    left, right, top = min(x for _, x, _ in dots), max(x for _, x, _ in dots), max(y for _, _, y in dots)
    marks = [f'<path class="axes" d="M{_PLOT_LEFT - 8} {_PLOT_TOP - 6}V{_PLOT_BOTTOM}H{_PLOT_RIGHT + 8}"/>']
    for x in (left, right):
        marks.append(f'<text x="{_across(x, left, right)}" y="{_PLOT_BOTTOM + 16}">{across.show(x)}</text>')
    for y in sorted({0, top}):
        marks.append(f'<text class="up" x="{_PLOT_LEFT - 12}" y="{_up(y, top) + 4}">{up.show(y)}</text>')
    for entry, x, y in dots:
        place = f'cx="{_across(x, left, right)}" cy="{_up(y, top)}" r="3"'
        label = escape(f"{entry.title}: {across.show(x)}, {up.show(y)}")
        kind = "daily" if entry.is_daily else "practice"
        marks.append(f'<circle class="{kind}" {place}><title>{label}</title></circle>')
    return (
        f'<figure><svg viewBox="0 0 240 130" role="img" aria-label="{up.title} against {across.title}">'
        f"{''.join(marks)}</svg><figcaption><span>{across.group}:</span> {across.title}</figcaption></figure>"
    )


def _across(value: float, low: float, high: float) -> int:
    return round(_PLOT_LEFT + (_PLOT_RIGHT - _PLOT_LEFT) * (value - low) / (high - low))


def _up(value: float, high: float) -> int:
    return round(_PLOT_BOTTOM - (_PLOT_BOTTOM - _PLOT_TOP) * (value / high if high else 0))
