"""Reads one Fluent file, and says what is wrong with it."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from fluent.syntax import FluentParser, FluentSerializer, ast
from fluent.syntax.visitor import Visitor

from critical_path.server.config.files import SAVE_AS_UTF8, is_garbled, read_small_text

_PLURAL_FORMS = ("zero", "one", "two", "few", "many", "other")


@dataclass
class Entry(Visitor):
    """A Fluent message or term. A term's key begins with a hyphen. `source` is its Fluent text, without comments."""

    source: str
    text: str = ""
    placeholders: set[str] = field(default_factory=set)
    terms: set[str] = field(default_factory=set)
    problems: list[str] = field(default_factory=list)

    def visit(self, node: object) -> None:
        match node:
            case ast.TextElement():
                self.text += node.value
            case ast.VariableReference():
                self.placeholders.add(f"${node.id.name}")
            case ast.TermReference():
                self.terms.add(f"-{node.id.name}")
            case ast.MessageReference():
                self.problems.append(f"{{ {node.id.name} }} needs a $ before it for a placeholder, or a - for a term")
            case ast.FunctionReference() if node.id.name != "NUMBER":
                self.problems.append(f"{node.id.name}() is not a function here. Only NUMBER() is")
            case ast.Message() if node.attributes:
                self.problems.append("a line of it begins with a full stop, which only a term's may")
            case ast.SelectExpression() if not isinstance(node.selector, ast.TermReference):
                forms = [each.key.name for each in node.variants if isinstance(each.key, ast.Identifier)]
                self.problems += [
                    f"[{form}] is neither a number nor one of {', '.join(_PLURAL_FORMS)}"
                    for form in forms
                    if form not in _PLURAL_FORMS
                ]
        super().visit(node)


def read_wording(path: Path) -> tuple[dict[str, Entry], list[str]]:
    """Gives the file's entries by key, and a sentence for each problem in it."""
    try:
        text = read_small_text(path)
    except ValueError as error:
        return {}, [str(error)]
    for number, line in enumerate(text.split("\n"), 1):
        if "\0" in line or (is_garbled(line) and not line.startswith("#")):  # No player sees a comment.
            return {}, [f"line {number} is not Unicode text; {SAVE_AS_UTF8}"]
    entries: dict[str, Entry] = {}
    problems = []
    for node in FluentParser(with_spans=False).parse(text).body:
        if isinstance(node, ast.Junk):
            problems.append(_syntax_problem(node, text))
        elif isinstance(node, ast.Message | ast.Term):
            key = "-" * isinstance(node, ast.Term) + node.id.name
            if key in entries:
                problems.append(f"{key}: it is given twice")
            node.comment = None
            entries[key] = entry = Entry(FluentSerializer().serialize_entry(node))
            entry.visit(node)
            problems += [f"{key}: {problem}" for problem in entry.problems]
    return entries, problems if entries or problems else ["it holds no message"]


def _syntax_problem(junk: ast.Junk, text: str) -> str:
    content = junk.content or ""
    line = text.count("\n", 0, f"\n{text}".find(f"\n{content}")) + 1
    key = re.split(r"\s*[=\n]", content.strip())[0][:70]
    reason = "Fluent indents with spaces, not tabs" if re.search(r"(?m)^ *\t", content) else junk.annotations[0].message
    return f"{key} (line {line}): {reason}"
