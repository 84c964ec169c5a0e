"""The answers of `critical-path ops`, as lines for a terminal. Pure."""

import math
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from typing import Any

from critical_path.engine import parse_net_id

_Answer = Mapping[str, Any]
_BAR_WIDTH = 30
_PIPES = " ╶╵└╴─┘┴╷┌│├┐┬┤┼"  # By mask.
_MEASURES = ("hardest_technique", "hard_moments", "depth", "winding", "min_taps")
_UNPLAYED = {"restore": "restored", "import": "imported", "erased": "won before an erasure"}


def harmless(line: str) -> str:
    """Escapes control characters, so that a name or a reason cannot move the cursor or forge a line."""
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in line)


def figures(answer: _Answer) -> list[str]:
    funnel, days = answer["funnel"], answer["days"]
    columns = ("day", "players", "completions", "restored", "excluded", "provisional", "confirmed")
    most = max(day["completions"] for day in days)
    return [
        *(f"ALERT since {each['opened_at'][:16]}: {each['message']}" for each in answer["incidents"]),
        *_table([*columns, ""], ([*(day[name] for name in columns), _bar(day["completions"], most)] for day in days)),
        f"Not yet over everywhere: {', '.join(answer['open_days'])}.",
        "",
        *_times(answer["times"]),
        "",
        _funnel(funnel),
        *(
            f"Day-{each['day']} return: {_share(each['returned'], each['players'])} of {each['players']}."
            for each in answer["returns"]
        ),
        *_wins(answer["wins"]),
    ]


def _funnel(funnel: _Answer) -> str:
    tapped, started, completed = funnel["tapped"], funnel["started"], funnel["completed"]
    if not tapped:
        return f"Funnel: {started} started, {_share(completed, started)} completed."
    return f"Funnel: {tapped} tile taps, {_share(started, tapped)} started, {_share(completed, tapped)} completed."


def holdout(answer: _Answer) -> list[str]:
    lines = []
    for period in answer["periods"]:
        until = f" to {period['until'][:10]}" if period["until"] else ""
        lines.append(f"From {period['from'][:10]}{until}, {period['percent']}% of new users were offered the game.")
        lines += [f"  {verdict['sentence']}" for verdict in period["verdicts"].values()]
    return lines or ["No hold-out has been run. `ops flag 90 --name critical-path-offered` begins one."]


def _times(times: _Answer) -> list[str]:
    if not times["players"]:
        return ["No ranked times today."]
    p10, p50, p90 = (_minutes(times[f"p{share}_s"]) for share in (10, 50, 90))
    bins = times["bins"]
    return [
        f"Today's {times['players']} ranked times: p10 {p10}, median {p50}, p90 {p90}.",
        *_table(
            ["from", "players", ""],
            ([_minutes(place * times["bin_s"]), count, _bar(count, max(bins))] for place, count in enumerate(bins)),
        ),
    ]


def _wins(wins: _Answer) -> list[str]:
    lines = [f"Unconfirmed wins: {wins['waiting']}, of which {wins['overdue']} have waited over 24 hours."]
    lines += [f"  {each['day']}  {each['player']}  {each['name']}" for each in wins["oldest_waiting"]]
    if more := wins["waiting"] - len(wins["oldest_waiting"]):
        lines.append(f"  And {more} more.")
    if wins["wins"]:
        lines.append(f"Verdict p95: {wins['verdict_p95_ms']} ms over the last {wins['wins']} wins.")
    if wins["lag_p50_s"] is not None:
        lines.append(f"Reconciliation lag: median {wins['lag_p50_s']:.1f} s, p95 {wins['lag_p95_s']:.1f} s.")
    return lines


def flag(answer: _Answer) -> list[str]:
    return action(answer) if "id" in answer else [f"{answer['flag']} is on for {answer['percent']}% of players."]


def audit_table(days: Sequence[_Answer]) -> list[str]:
    return _table(
        ["day", "completions", "replayed", "suspects"],
        (
            [day["day"], day["completions"], day["replayed"], _share(day["suspect_count"], day["completions"])]
            for day in days
        ),
    )


def suspect(day: str, found: _Answer) -> list[str]:
    time = _minutes(found["elapsed_ms"] // 1000) + (" (excluded)" if found["excluded"] else "")
    reasons = (f"  {code}: {sentence}" for code, sentence in found["reasons"].items())
    return ["", f"{day}  {found['player']}  {time}  {found['route']}  {found['name']}", *reasons]


def choices(players: Sequence[_Answer], total: int) -> list[str]:
    more = [f"And {total - len(players)} more, {total} in all."] if total > len(players) else []
    return ["More than one player matches. Use an ID:", *map(_account, players), *more]


def _account(player: _Answer) -> str:
    kind = "a local account" if player["host_subject"] is None else f"the host's {player['host_subject']}"
    return f"{player['id']}  {player['name']}  ({kind}, since {player['created_at'][:10]})"


def profile(answer: _Answer) -> list[str]:
    return [
        _account(answer["player"]),
        f"Streak {answer['streak']}, best {answer['best_streak']}, {answer['xp']} XP.",
        "",
        *_table(["day", "time", "moves", "hints", "stars", "state"], map(_day, answer["days"])),
        "",
        f"Times below are in {answer['time_zone']}.",
        *(line for each in answer["answers"] for line in (each["question"], *(f"  {s}" for s in each["sentences"]))),
        *(["", *actions(answer)] if answer["actions"] else []),
    ]


def _day(day: _Answer) -> list[object]:
    if day.get("elapsed_ms") is None:
        return [day["day"], "", "", "", "", _UNPLAYED.get(day.get("route", ""), "started only")]
    note = ""
    if day["excluded"]:
        note = ", excluded"
    elif not day["ranked"]:
        note = ", too quick to rank"
    time = _minutes(day["elapsed_ms"] // 1000)
    return [day["day"], time, day["moves"], day["hints"], day["stars"], f"won by {day['route']}{note}"]


def actions(answer: _Answer) -> list[str]:
    return [line for each in answer["actions"] for line in action(each)] or ["No actions yet."]


def action(done: _Answer) -> list[str]:
    lines = [f"Action {done['id']}, {done['done_at'][:16]}Z: {_deed(done)}. {done['reason']}".rstrip()]
    if done["actor"]:
        lines.append(f"  By {done['actor']}.")
    if done["undone_at"]:
        lines.append(f"  Undone {done['undone_at'][:16]}Z. {done['undo_reason']}")
    if done["undo_actor"]:
        lines.append(f"  By {done['undo_actor']}.")
    return lines


def _deed(done: _Answer) -> str:
    if done["parts"]:
        return f"exclude the audit's suspects, {done['parts']} in all"
    if done["flag"]:
        return f"{done['flag']} from {done['percent_before']}% to {done['percent']}%"
    if done["kind"] == "erase":
        return "erased a player"
    deed = f"{done['kind'].replace('_', '-')} {done['day']}"
    return f"{deed} for {done['player']}" if done["player"] else deed


def boards(answer: _Answer) -> list[str]:
    lines = [line for board in answer["boards"] for line in ("", *_board(board))]
    return lines[1:] or ["No coming day is stored yet. The `boards` job stores them."]


def _board(board: _Answer) -> list[str]:
    character = (board["character"] or "special").capitalize() + (", from the pool" if board["from_pool"] else "")
    measures = ", ".join(f"{name.replace('_', ' ')} {_measure(board[name])}" for name in _MEASURES)
    dealt, solved = _drawing(board["net_id"]), _drawing(board["solution"] or board["net_id"])
    return [
        f"{date.fromisoformat(board['day']):%Y-%m-%d %a}  {character}  {board['net_id']}",
        f"  {measures}",
        *(f"  {left}    {right}".rstrip() for left, right in zip(dealt, solved, strict=True)),
    ]


def _drawing(net_id: str) -> list[str]:
    board = parse_net_id(net_id)
    tiles = [_PIPES[mask] + ("─" if mask & 1 else " ") for mask in board.tiles]
    return ["".join(tiles[at : at + board.width]) for at in range(0, len(tiles), board.width)]


def _measure(value: object) -> str:
    return f"{value:.2f}" if isinstance(value, float) else str(value)


def purge(answer: _Answer) -> list[str]:
    return [f"Purged {answer['logs']} logs and {answer['events']} events from before {answer['before']}."]


def _table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> list[str]:
    cells = [list(headings), *([str(cell) for cell in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return ["  ".join([*map(str.rjust, row[:-1], widths), row[-1]]).rstrip() for row in cells]


def _bar(count: int, most: int) -> str:
    return "#" * math.ceil(count * _BAR_WIDTH / (most or 1))


def _share(part: int, whole: int) -> str:
    return f"{part} ({part / whole:.1%})" if whole else "0"


def _minutes(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"
