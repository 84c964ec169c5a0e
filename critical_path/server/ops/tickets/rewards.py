"""Answers "Where are my XP and my theme?"."""

from collections.abc import Iterator

from critical_path.server.flags import FULL_PRODUCT
from critical_path.server.ops.tickets.facts import Facts, count_of
from critical_path.server.results.rules import THEME_UNLOCKS


def where_rewards(facts: Facts) -> Iterator[str]:
    history = facts.history
    if not facts.has_full_product:
        yield f"The flag {FULL_PRODUCT} is off for them, which hides XP and themes. Both return when it is raised."
    if not history.runs:
        yield "This account has completed no day, so it has no XP. If they have played, look for a second account."
    else:
        days = sum((last - first).days + 1 for first, last in history.runs)
        yield f"They have {history.total_xp():,} XP, from {count_of(days, 'completed day')}."
    if waiting := len(facts.unconfirmed_wins):
        yield f"Their device holds {count_of(waiting, 'win')} that the server has not received, and so has not counted."
    if restored := sum(done["route"] == "restore" for done in facts.completions.values()):
        yield f"{count_of(restored, 'restored day')} earned the base XP alone, having no time."
    best, unlocked = history.best_streak(), history.themes()
    names = ", ".join(theme.title() for theme in unlocked)
    yield f"Their best streak is {count_of(best, 'day')}, which gives them these themes: {names}."
    if locked := [theme for theme in THEME_UNLOCKS if theme not in unlocked]:
        yield f"{locked[0].title()} needs a streak of {THEME_UNLOCKS[locked[0]]} days."
    if facts.chosen_theme in unlocked:
        yield f"They have chosen {facts.chosen_theme.title()}. The palette icon in the game's header changes it."
    else:
        yield f"They chose {facts.chosen_theme.title()}, but it is locked again since a restored day was taken back."
