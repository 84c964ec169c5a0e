"""Runs the benchmarks, on loopback and against throw-away servers. Needs Linux, Node.js 20 and a quiet machine."""

import argparse
import resource

from loadtest.bench import bulk, sockets, targets
from loadtest.bench.disk import disk
from loadtest.bench.feed import feed
from loadtest.bench.greedy import greedy
from loadtest.bench.ranks import ranks
from loadtest.bench.reminders import reminders
from loadtest.bench.table import show
from loadtest.bench.upkeep import upkeep
from loadtest.bench.visits import visits
from loadtest.bench.years import years

_BENCHMARKS = {
    each.__name__: each
    for each in (
        sockets.paced,
        sockets.turns,
        sockets.memory,
        sockets.crowd,
        visits,
        ranks,
        feed,
        years,
        upkeep,
        disk,
        reminders,
        greedy,
        bulk.migration,
        bulk.imports,
    )
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m loadtest.bench", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(_BENCHMARKS)}; all by default")
    parser.add_argument("--rounds", type=int, default=3, choices=range(1, 21), metavar="N")
    args = parser.parse_args()
    if unknown := set(args.names) - set(_BENCHMARKS):
        parser.error(f"there is no benchmark named {', '.join(sorted(unknown))}")
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    targets.install()
    for name in args.names or _BENCHMARKS:
        print(f"\n{name}: {_BENCHMARKS[name].__doc__}", flush=True)
        show(_BENCHMARKS[name](args.rounds), with_ratios=name not in ("greedy", "visits", "upkeep"))


if __name__ == "__main__":
    main()
