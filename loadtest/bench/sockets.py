"""Turns, latency, memory and crowds: ours beside the peers, under one load generator."""

from collections.abc import Callable
from contextlib import ExitStack
from statistics import median

from loadtest.bench.table import Row, Table
from loadtest.bench.targets import OURS, PEERS, Target, drive, started_with_redis

_ROUND_S = 6


def paced(rounds: int) -> Table:
    """People's pace: 2,000 players each turn once in 2 s. A turn is timed from when it was due."""
    columns = ("turns a CPU-second", "the same, with Redis", "p50 ms", "p99 ms")
    return _side_by_side(rounds, lambda target: _play(target, columns, seconds=10, players=2000, rate=1000))


def turns(rounds: int) -> Table:
    """Flat out: 200 players, each with one turn in flight."""
    columns = ("turns a CPU-second", "the same, with Redis", "turns a second", "p50 ms", "p99 ms")
    return _side_by_side(rounds, lambda target: _play(target, columns, players=200))


def memory(rounds: int) -> Table:
    """KiB for each of 5,000 idle players who offer compression, over the memory that the fresh server had."""
    table = {}
    for wire in (OURS, *PEERS):
        with started_with_redis(wire) as target:
            marks = [drive(target, "idle", players=5000, offer_deflate=True)[1:] for _ in range(rounds)]
        fresh_kib = marks[0][0].rss_kib
        table[wire] = {f"round {n}": (full.rss_kib - fresh_kib) / 5000 for n, (_, full) in enumerate(marks, 1)}
    return table


def crowd(_rounds: int) -> Table:
    """One process, with each player turning once in 3 s for 15 s. A dropped socket ends the run."""
    columns = ("CPU µs a turn", "p50 ms", "p99 ms")
    with started_with_redis(OURS) as target:
        return {f"{n:,} players": _play(target, columns, players=n, rate=n / 3, seconds=15) for n in (15_000, 1_500)}


def _play(target: Target, columns: tuple[str, ...], seconds: float = _ROUND_S, **job: float) -> Row:
    result, before, after = drive(target, "turns", seconds=seconds, **job)
    if result["unanswered"]:
        print(f"{target.wire} left {result['unanswered']} turns unanswered.")
    count, cpu_s = result["count"], after.cpu_s - before.cpu_s
    figures = {
        "turns a second": count / result["seconds"],
        "turns a CPU-second": count / cpu_s,
        "the same, with Redis": count / (cpu_s + after.redis_cpu_s - before.redis_cpu_s),
        "CPU µs a turn": 1e6 * cpu_s / count,
        "p50 ms": result["p50_ms"],
        "p99 ms": result["p99_ms"],
    }
    return {column: figures[column] for column in columns}


def _side_by_side(rounds: int, measure: Callable[[Target], Row]) -> Table:
    """Medians of interleaved rounds, so that a noisy moment falls on every server alike."""
    with ExitStack() as stack:
        targets = {wire: stack.enter_context(started_with_redis(wire)) for wire in (OURS, *PEERS)}
        runs = [{name: measure(target) for name, target in targets.items()} for _ in range(rounds)]
    return {
        name: {column: median(run[name][column] for run in runs) for column in row} for name, row in runs[0].items()
    }
