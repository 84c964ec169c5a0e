"""What a reminder says, in the player's language."""

from collections.abc import Iterable
from typing import TypedDict

from critical_path.server.language_tags import find_language
from critical_path.server.languages.wording import Languages


class Message(TypedDict):
    title: str
    body: str


class Messages:
    def __init__(self, name: str, languages: Languages) -> None:
        self._by_language: dict[str, Message] = {
            tag: {"title": name, "body": language.say("server-push", name=name)} for tag, language in languages.items()
        }

    def for_wishes(self, wishes: Iterable[str | None]) -> Message:
        return self._by_language[find_language(wishes, self._by_language)]
