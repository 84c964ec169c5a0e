"""A benchmark's figures, printed with the first row's ratio to each of the others."""

Row = dict[str, float]
Table = dict[str, Row]


def show(table: Table, *, with_ratios: bool = True) -> None:
    (first, ours), *others = table.items()
    lines = [["", *ours]]
    lines += [
        [name, *(f"{value:,.{(value < 100) + (value < 10)}f}" for value in row.values())] for name, row in table.items()
    ]
    if with_ratios:
        lines += [[f"{first} / {name}", *(f"{ours[key] / row[key]:.2f}" for key in ours)] for name, row in others]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for name, *cells in lines:
        print(name.ljust(widths[0]), *(cell.rjust(width + 2) for cell, width in zip(cells, widths[1:], strict=True)))
