"""The rush: whole games a second, and the store calls in each."""

import json
from collections.abc import Mapping
from datetime import UTC, datetime
from statistics import median
from urllib.request import Request, urlopen

from prometheus_client.parser import text_string_to_metric_families

from critical_path.engine import Board, Event, witness
from loadtest.bench.table import Row, Table
from loadtest.bench.targets import OURS, Target, drive, started
from loadtest.player import handoff_token

_GAMES, _WARM_UP_GAMES = 2000, 50


def visits(rounds: int) -> Table:
    """25 visitors at a time: hand-off, hello, start, a turn for each wrong tile, and the win with its rank."""
    with started(OURS) as target:
        solution = _solution(target)
        runs = [_rush(target, solution) for _ in range(rounds)]
    return {OURS: {column: median(run[column] for run in runs) for column in runs[0]}}


def _rush(target: Target, solution: list[Event]) -> Row:
    calls_before = _store_calls(target)
    result, before, after = drive(target, "visits", players=_GAMES, solution=solution)
    calls = {store: (n - calls_before[store]) / (_GAMES + _WARM_UP_GAMES) for store, n in _store_calls(target).items()}
    return {
        "turns": len(solution),
        "games a second": _GAMES / result["seconds"],
        "CPU ms": 1000 * (after.cpu_s - before.cpu_s) / _GAMES,
        "stores' CPU ms": 1000 * (after.stores_cpu_s - before.stores_cpu_s) / _GAMES,
        "Postgres calls": calls["postgres"],
        "Redis calls": calls["redis"],
        "win p50 ms": result["p50_ms"],
        "win p99 ms": result["p99_ms"],
    }


def _solution(target: Target) -> list[Event]:
    token = json.loads(_call(target, "/api/auth/handoff", "", {"token": handoff_token(target.secret, "scout")}))[
        "token"
    ]
    board = json.loads(_call(target, "/api/attempts", token, {"day": str(datetime.now(UTC).date())}))
    return list(witness(Board(board["size"], board["size"], bytes.fromhex(board["dealt"]))))


def _store_calls(target: Target) -> dict[str, float]:
    return {
        sample.labels["store"]: sample.value
        for family in text_string_to_metric_families(_call(target, "/metrics", target.secret))
        for sample in family.samples
        if sample.name == "critical_path_store_latency_seconds_count"
    }


def _call(target: Target, path: str, token: str, body: Mapping[str, str] | None = None) -> str:
    data = json.dumps(body).encode() if body else None
    with urlopen(Request(target.url + path, data, {"authorization": f"Bearer {token}"}), timeout=60) as response:
        return str(response.read(), "utf-8")
