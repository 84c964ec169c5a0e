"""Answers "Why does it say I have played?"."""

from collections.abc import Iterator

from critical_path.server.ops.tickets.facts import Facts

_NOT_PLAYED_HERE = {
    "restore": "An operator restored that day on {when}. Undoing the restore lets them play it.",
    "import": "That day was imported from the host's earlier game on {when}.",
    "erased": "They completed it before their account was erased, and there is one game a day.",
}


def why_played(facts: Facts) -> Iterator[str]:
    today = facts.calendar.today
    done = facts.completions.get(today)
    if done is None:
        yield from _still_open(facts)
    else:
        yield f"Their board of today, {facts.day(today)}, is complete."
        when = facts.when(done["completed_at"])
        if done["elapsed_ms"] is None:
            yield _NOT_PLAYED_HERE[done["route"]].format(when=when)
        else:
            minutes, seconds = divmod(done["elapsed_ms"] // 1000, 60)
            yield f"Their win, in {minutes}:{seconds:02}, reached the server on {when}. It counts on all their devices."
    if hours := facts.hours_of(today):
        yield hours
    yield f"Their next board comes on {facts.when(facts.calendar.end_of(today))}."


def _still_open(facts: Facts) -> Iterator[str]:
    today = facts.calendar.today
    if won_at := facts.unconfirmed_wins.get(today):
        yield f"Their device won today's board on {facts.when(won_at)}, and has yet to send the game to the server."
        return
    yield f"It should not say so now: their board of today, {facts.day(today)}, is still open."
    if began_at := facts.starts.get(today):
        yield f"They began it on {facts.when(began_at)}, and can resume it."
    if facts.completions:
        last = max(facts.completions)
        when = facts.when(facts.completions[last]["completed_at"])
        yield f"Their last completed board is that of {facts.day(last)}, recorded on {when}."
