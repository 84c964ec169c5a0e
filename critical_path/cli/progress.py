"""Progress bars for long commands: drawn on a terminal's stderr, and left out of a pipe or a log."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def progress_bar(label: str, unit: str) -> Iterator[Callable[[int, int | None], None]]:
    """Yields `report(done, total)`, with a total of None where it is not known. The unit "B" means bytes.

    The bar is wiped when the block ends, so print the command's result after it.
    """
    from tqdm import tqdm  # Most commands draw no bar, and need not load it.

    in_bytes = unit == "B"
    # `disable=None` means: only on a terminal.
    with tqdm(desc=label, unit=unit if in_bytes else f" {unit}", unit_scale=in_bytes, leave=False, disable=None) as bar:

        def report(done: int, total: int | None) -> None:
            if total != bar.total:
                bar.total = total
                bar.refresh()
            bar.update(done - bar.n)

        yield report
