"""Answers "Why did my streak end?"."""

from collections.abc import Iterator
from datetime import date

from critical_path.server.days import DAY, RECEIPT_WINDOW, dates
from critical_path.server.ops.tickets.facts import Facts, count_of

_LATELY = 30 * DAY


def why_streak_ended(facts: Facts) -> Iterator[str]:
    runs, streak = facts.history.runs, facts.history.streak()
    if not runs:
        yield "They have never completed a day, so they have had no streak."
        if facts.starts:
            yield from _what_happened_on(facts, max(facts.starts))
        return
    # After a change of zone, the streak that stands can be two runs with a day between them that is still open.
    ended = [(first, last) for first, last in runs if last < facts.history.open_day() - DAY]
    if not ended:
        yield f"It has not ended: it stands at {count_of(streak, 'day')}."
        return
    first, last = ended[-1]
    missed = last + DAY
    length = count_of((last - first).days + 1, "day")
    yield f"Their streak of {length} ended because they did not complete the board of {facts.day(missed)}."
    yield from _what_happened_on(facts, missed)
    if hours := facts.hours_of(missed):
        yield hours
    if streak:
        resumed = runs[len(ended)][0]
        gap = len(dates(missed, resumed - DAY))
        yield f"Their present streak of {count_of(streak, 'day')} began on {facts.day(resumed)}."
        yield f"Restoring the {count_of(gap, 'missed day')} would join the two."
    # One win since a long streak ended is a streak too, but the long one is what its player is asking about.
    lately = [run for run in ended if last - run[1] <= _LATELY]
    began, finished = max(reversed(lately), key=lambda run: run[1] - run[0])
    if finished != last:
        length = count_of((finished - began).days + 1, "day")
        yield f"Before that, a longer streak of {length} ended with the missed board of {facts.day(finished + DAY)}."
        yield from _what_happened_on(facts, finished + DAY)


def _what_happened_on(facts: Facts, day: date) -> Iterator[str]:
    ends_at = facts.calendar.end_of(day)
    if won_at := facts.unconfirmed_wins.get(day):
        yield f"Their device reported a win on {facts.when(won_at)}, but the game itself never reached the server."
        if facts.calendar.now < ends_at + RECEIPT_WINDOW:
            yield "Opening the game on that device sends it and mends the streak. So does restoring the day."
        else:
            yield "It is too late for the device to send it, so restore the day."
    elif began_at := facts.starts.get(day):
        yield f"They began it on {facts.when(began_at)}, and no win has reached the server."
        if facts.calendar.now < ends_at + RECEIPT_WINDOW:
            yield "If they finished it offline, opening the game on that device sends the win and mends the streak."
    else:
        yield f"They never began it, and that day ended on {facts.when(ends_at)}."
        if next_began_at := facts.starts.get(day + DAY):
            yield f"The game that they began on {facts.when(next_began_at)} was already the next day's."
