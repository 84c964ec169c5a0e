"""Answers "Why did no reminder come?"."""

from collections.abc import Iterator
from datetime import timedelta

from critical_path.server.days import DAY, date_in
from critical_path.server.ops.tickets.facts import Facts, count_of
from critical_path.server.reminders.preferences import ReminderState

_OVERDUE_AFTER = timedelta(minutes=5)


def why_no_reminder(facts: Facts) -> Iterator[str]:
    reminder = facts.reminder
    if facts.host_reminds:
        yield "The host's own app reminds its users, so the game sends them nothing."
    elif reminder is None:
        yield "They have never turned the reminder on. It is off by default, under Settings → Notifications."
    elif reminder.due_at is None:
        yield "They have turned the reminder off."
    elif not reminder.devices and not facts.host_delivers:
        yield "The reminder is on, but none of their devices is subscribed, so it has nowhere to go."
        yield "Signing out, or blocking notifications, ends a subscription. They can turn it on again in Settings."
    elif reminder.due_at < facts.calendar.now - _OVERDUE_AFTER:
        yield f"One was due on {facts.when(reminder.due_at)}, and is still unsent. Is a worker running the jobs?"
    else:
        yield from _latest(facts, reminder)
        yield from _setting(facts, reminder)
        yield f"The next is due on {facts.when(reminder.due_at)}, unless they have solved the board by then."


def _latest(facts: Facts, reminder: ReminderState) -> Iterator[str]:
    """What became of the reminder that the present schedule gives for the last 24 hours."""
    now, sent_at = facts.calendar.now, reminder.last_sent_at
    due_at = reminder.schedule.next_due(now - DAY, None)
    done = facts.completions.get(date_in(facts.calendar.zone, due_at))
    if sent_at and sent_at >= min(due_at, now - DAY):
        if facts.host_delivers:
            yield f"One was handed to the host to deliver on {facts.when(sent_at)}."
        else:
            yield f"One was sent on {facts.when(sent_at)}. If it did not show, the device was off or silenced it."
    elif done and done["completed_at"] <= due_at <= now:
        solved = facts.when(done["completed_at"])
        yield f"The one for {facts.when(due_at)} was not sent, because they had solved the board on {solved}."
    elif sent_at:
        yield f"The last one was sent on {facts.when(sent_at)}."
    else:
        yield "None has been sent since they turned it on."


def _setting(facts: Facts, reminder: ReminderState) -> Iterator[str]:
    schedule = reminder.schedule
    devices = "" if facts.host_delivers else f", on {count_of(reminder.devices, 'device')}"
    yield f"It is set for {schedule.local_time:%H:%M} in {schedule.time_zone}{devices}."
    if schedule.time_zone != facts.zone:
        yield f"That is not the zone that they are in now, {facts.zone}."
    if schedule.quiet_from is not None and schedule.quiet_until is not None:
        quiet = f"{schedule.quiet_from:%H:%M} to {schedule.quiet_until:%H:%M}"
        yield f"One that falls in their quiet hours, {quiet}, waits until those end."
