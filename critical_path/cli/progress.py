"""Progress bars for long commands: drawn on a terminal's stderr, and left out of a pipe or a log."""

import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def progress_bar(label: str, unit: str) -> Iterator[Callable[[int, int | None], None]]:
    """Yields `report(done, total)`, with a total of None where it is not known. The unit "B" means bytes.

    The bar is wiped when the block ends, so print the command's result after it.
    """
    from tqdm import tqdm  # Most commands draw no bar, and need not load it.

    in_bytes = unit == "B"
    unit = unit if in_bytes else f" {unit}"
    # On a terminal that gives its size as 0 by 0, tqdm by itself draws nothing.
    columns, rows = shutil.get_terminal_size()
    # `disable=None` means: only on a terminal.
    with tqdm(
        desc=label, unit=unit, unit_scale=in_bytes, leave=False, disable=None, ncols=columns - 1, nrows=rows
    ) as bar:

        def report(done: int, total: int | None) -> None:
            if total != bar.total:
                bar.total = total
                bar.refresh()
            bar.update(done - bar.n)

        yield report
