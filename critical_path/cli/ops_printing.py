"""The answers of `critical-path ops`, as lines for a terminal. Pure."""

import math
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

_Answer = Mapping[str, Any]
_BAR_WIDTH = 30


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
        "",
        *_times(answer["times"]),
        "",
        f"Funnel: {funnel['tapped']} tile taps, {_share(funnel['started'], funnel['tapped'])} started, "
        f"{_share(funnel['completed'], funnel['tapped'])} completed.",
        *(
            f"Day-{each['day']} return: {_share(each['returned'], each['players'])} of {each['players']}."
            for each in answer["returns"]
        ),
        *_wins(answer["wins"]),
    ]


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
    if wins["wins"]:
        lines.append(f"Verdict p95: {wins['verdict_p95_ms']} ms over the last {wins['wins']} wins.")
    if wins["lag_p50_s"] is not None:
        lines.append(f"Reconciliation lag: median {wins['lag_p50_s']:.1f} s, p95 {wins['lag_p95_s']:.1f} s.")
    return lines


def flag(answer: _Answer) -> list[str]:
    return action(answer) if "id" in answer else [f"{answer['flag']} is on for {answer['percent']}% of players."]


def audit(answer: _Answer) -> list[str]:
    lines = _table(
        ["day", "completions", "replayed", "suspects"],
        (
            [day["day"], day["completions"], day["replayed"], _share(day["suspect_count"], day["completions"])]
            for day in answer["days"]
        ),
    )
    for day in answer["days"]:
        for each in day["suspects"]:
            time = _minutes(each["elapsed_ms"] // 1000) + (" (excluded)" if each["excluded"] else "")
            lines += ["", f"{day['day']}  {each['player']}  {time}  {each['route']}  {each['name']}"]
            lines += [f"  {code}: {sentence}" for code, sentence in each["reasons"].items()]
    return lines


def profile(answer: _Answer) -> list[str]:
    player = answer["player"]
    account = "a local account" if player["host_subject"] is None else f"the host's {player['host_subject']}"
    return [
        f"{player['id']}  {player['name']}  ({account}, since {player['created_at'][:10]})",
        f"Streak {answer['streak']}, best {answer['best_streak']}, {answer['xp']} XP.",
        "",
        *_table(["day", "time", "moves", "hints", "stars", "state"], map(_day, answer["days"])),
        *(["", *actions(answer)] if answer["actions"] else []),
    ]


def _day(day: _Answer) -> list[object]:
    if day.get("elapsed_ms") is None:
        return [day["day"], "", "", "", "", "restored" if "route" in day else "started only"]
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
    flagged = f"{done['flag']} from {done['percent_before']}% to {done['percent']}%"
    what = flagged if done["flag"] else f"{done['kind']} {done['day']} for {done['player']}"
    lines = [f"Action {done['id']}, {done['done_at'][:16]}Z: {what}. {done['reason']}".rstrip()]
    return lines + ([f"  Undone {done['undone_at'][:16]}Z. {done['undo_reason']}"] if done["undone_at"] else [])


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
