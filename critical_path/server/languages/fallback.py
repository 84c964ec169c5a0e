"""Fits an English message to a language whose file leaves it out."""

import re
from dataclasses import replace

from fluent.syntax import FluentParser, FluentSerializer, ast
from fluent.syntax.visitor import Visitor

from critical_path.server.languages.wording_file import Entry

_LEFT_TO_RIGHT_ISOLATE, _END_OF_ISOLATE = "\u2066", "\u2069"
_ONLY_WORDS = re.compile(r"[\w-]+ = [A-Za-z][A-Za-z ]*\n")  # These read the same in either direction.


def as_fallback(english: Entry, direction: str) -> Entry:
    """Keeps English's plurals and, on a right-to-left page, the order of its punctuation and placeholders."""
    needs_isolating = direction == "rtl" and not _ONLY_WORDS.fullmatch(english.source)
    if not needs_isolating and "[one]" not in english.source:
        return english
    node = FluentParser(with_spans=False).parse_entry(english.source)
    _EnglishPlurals().visit(node)
    if needs_isolating and isinstance(node, ast.Message) and node.value:
        elements = [ast.TextElement(_LEFT_TO_RIGHT_ISOLATE), *node.value.elements, ast.TextElement(_END_OF_ISOLATE)]
        node.value = ast.Pattern(elements)
    return replace(english, source=FluentSerializer().serialize_entry(node))


class _EnglishPlurals(Visitor):
    """`one` means 1 in English. In Russian it would also take 21, and in Chinese nothing at all."""

    def visit(self, node: object) -> None:
        if isinstance(node, ast.Variant) and isinstance(node.key, ast.Identifier) and node.key.name == "one":
            node.key = ast.NumberLiteral("1")
        super().visit(node)
