"""Every language's words: the built-in files, with the operator's laid over them, checked at boot."""

from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from functools import cache
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import langcodes
from fluent.runtime import FluentBundle, FluentResource

from critical_path.server.errors import StartupError
from critical_path.server.language_tags import ENGLISH, direction_of, is_same_language, read_tag
from critical_path.server.languages.fallback import as_fallback
from critical_path.server.languages.wording_file import Entry, read_wording

BUILT_IN = Path(__file__).parents[2] / "static" / "wording"

_Entries = dict[str, Entry]


class Language:
    def __init__(self, tag: str, entries: _Entries, direction: str) -> None:
        self.tag = tag
        self.entries = entries
        self.direction = direction
        self._bundle = FluentBundle([tag, ENGLISH], use_isolating=direction == "rtl")
        self._bundle.add_resource(FluentResource(self.source(("server-",))))

    def source(self, prefixes: tuple[str, ...]) -> str:
        """The Fluent source of every term, and of the messages whose keys begin with one of `prefixes`."""
        return "".join(entry.source for key, entry in self.entries.items() if key.startswith(("-", *prefixes)))

    def say(self, key: str, **values: str) -> str:
        """Formats one of the messages whose keys begin with `server-`."""
        pattern = self._bundle.get_message(key).value
        assert pattern
        return str(self._bundle.format_pattern(pattern, values)[0])


Languages = Mapping[str, Language]


def load_languages(folder: Path | None, catalog: Mapping[str, str]) -> Languages:
    """`folder` has the operator's files. `catalog` has the practice catalog's own texts, by their keys.

    Raises StartupError, naming every bad key and why.
    """
    built_in = _built_in()
    english = built_in[ENGLISH]
    # An operator's puzzle may reuse a built-in ID. It must not get the translations of the built-in puzzle's text.
    not_in_use = {key for key in english if key.startswith("catalog-") and english[key].text != catalog.get(key)}
    built_in = {tag: {key: file[key] for key in file if key not in not_in_use} for tag, file in built_in.items()}
    operators = _read_folder(folder) if folder else {}
    known = dict.fromkeys(catalog, Entry("")) | english
    languages = {}
    problems = []
    for tag in built_in | operators:
        direction = direction_of(tag)
        entries = _layered(_files_of(tag, built_in, operators))
        for key, entry in _layered(_files_of(ENGLISH, built_in, operators)).items():
            if key not in entries:
                entries[key] = as_fallback(entry, direction)
        problems += [f"  {tag}.ftl, {each}." for each in _problems(operators.get(tag, {}), known, entries)]
        languages[tag] = Language(tag, entries, direction)
    if problems:
        raise _refusal(folder, problems)
    return languages


@cache
def _built_in() -> dict[str, _Entries]:
    return _read_folder(BUILT_IN)


def _read_folder(folder: Path) -> dict[str, _Entries]:
    files: dict[str, _Entries] = {}
    problems = []
    for path in sorted(folder.iterdir()):
        if ".ftl" not in path.name.lower() or path.name.startswith(".") or path.name.endswith("~"):
            continue
        tag = read_tag(path.stem)
        if not tag or f"{tag}.ftl".lower() != path.name.lower().replace("_", "-"):
            problems.append(f"  {path.name}, its name must be a language tag and .ftl, such as it.ftl or pt-PT.ftl.")
        elif tag in files:
            problems.append(f"  {path.name}, another file is for {tag} too.")
        else:
            files[tag], found = read_wording(path)
            problems += [f"  {path.name}, {each}." for each in found]
    if problems or not files:
        raise _refusal(folder, problems or ["  It holds no .ftl file."])
    return files


def _refusal(folder: Path | None, problems: list[str]) -> StartupError:
    return StartupError("\n".join([f"The wording in {folder} cannot be used:", *problems]))


def _files_of(tag: str, built_in: dict[str, _Entries], operators: dict[str, _Entries]) -> list[_Entries]:
    """The files that make up a language, each overriding those before it.

    These are its built-in file, the operator's files for the language as a whole, and the operator's file for `tag`.
    So `es-MX` builds on `es`, and `zh-TW` on `zh-Hant`, but `zh-Hant` takes nothing from `zh`, which is Simplified.
    """
    general = sorted((other for other in operators if not langcodes.get(other).territory), key=len)
    return [
        *(file for other, file in built_in.items() if is_same_language(tag, other)),
        *(operators[other] for other in general if is_same_language(tag, other)),
        operators.get(tag, {}),
    ]


def _layered(files: list[_Entries]) -> _Entries:
    return {key: entry for file in files for key, entry in file.items()}


def _problems(file: _Entries, known: _Entries, language: _Entries) -> Iterator[str]:
    """What is wrong with an operator's file. `language` is the result of laying it over the other files."""
    used_terms = {term for entry in language.values() for term in entry.terms}
    for key, entry in file.items():
        if key not in known and key not in used_terms:
            meant = get_close_matches(key, known, 1)
            yield f"{key}: there is no such key" + (f". The nearest is {meant[0]}" if meant else "")
        elif not key.startswith("-") and entry.placeholders != known[key].placeholders:
            has, needs = (", ".join(sorted(each.placeholders)) or "none" for each in (entry, known[key]))
            yield f"{key}: its placeholders must be {needs}, and it has {has}"
        for term in sorted(entry.terms - language.keys()):
            yield f"{key}: there is no term {term}"
    try:
        TopologicalSorter({key: entry.terms for key, entry in language.items() if key.startswith("-")}).prepare()
    except CycleError as error:
        if looped := file.keys() & error.args[1]:
            yield f"{min(looped)}: it refers to itself"
