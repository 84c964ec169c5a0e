"""The questions that players ask support most often, answered in words from what is stored about one player."""

from typing import TypedDict

from critical_path.server.ops.tickets.facts import Facts
from critical_path.server.ops.tickets.played import why_played
from critical_path.server.ops.tickets.reminder import why_no_reminder
from critical_path.server.ops.tickets.rewards import where_rewards
from critical_path.server.ops.tickets.streak import why_streak_ended

_QUESTIONS = {
    "Why did my streak end?": why_streak_ended,
    "Why does it say I have played?": why_played,
    "Why did no reminder come?": why_no_reminder,
    "Where are my XP and my theme?": where_rewards,
}


class Answer(TypedDict):
    question: str
    sentences: list[str]


def answers(facts: Facts) -> list[Answer]:
    if facts.is_held_out:
        sentence = "They are in the hold-out, so the game is not offered to them: no tile, no board and no reminder."
        return [{"question": "Why can I not see the game?", "sentences": [sentence]}]
    return [{"question": question, "sentences": list(answer(facts))} for question, answer in _QUESTIONS.items()]
