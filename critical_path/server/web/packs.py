"""Joins the modules that a page needs at once into one file, and its stylesheets into another.

Forty small files compress a fifth worse than one, and over HTTP/1.1 they take seven round trips. The page's import map
points each joined module's address at the pack, so a module that loads later shares its state.
"""

import posixpath
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter

from critical_path.server.web.assets import Asset

_IMPORT = re.compile(r"""^import \{([^}]*)\} from ['"]([./][^'"]+)['"];""", re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:const|class|(?:async )?function) ([\w$]+))", re.MULTILINE)
_LAZY_IMPORT = re.compile(r"""\bimport\(['"](\.[^'"]+)['"]\)""")
_OTHER_SYNTAX = re.compile(r"""^(import|export)[ {*'"]|\bimport\.meta\b|\bimport\((?!['"])""", re.MULTILINE)
_KEPT_APART = "/static/vendor/"


class PackError(Exception):
    """These modules cannot be joined. They still work as they are."""


@dataclass(frozen=True)
class Pack:
    asset: Asset
    joined: list[str]
    apart: list[str]


def pack(entry: str, assets: Mapping[str, Asset]) -> Pack:
    """Each module becomes a block, which takes its imports from one shared object and leaves its exports there."""
    sources, order = _in_order(entry, assets)
    joined = [module for module in order if module in sources]
    apart = [module for module in order if module not in sources]
    names = [name for module in joined for _, name in _EXPORT.findall(sources[module])]
    if twice := sorted({name for name in names if names.count(name) > 1}):
        raise PackError(f"two modules export {', '.join(twice)}")
    parts = [f"import * as $_{index} from '{module}';" for index, module in enumerate(apart)]
    parts += ["const $$ = {};", *(_block(module, sources[module], apart) for module in joined)]
    # Under aliases, so that no export hides a global of the same name from the other blocks.
    parts.append(f"const {{{','.join(f'{name}:${index}' for index, name in enumerate(names))}}} = $$;")
    parts.append(f"export {{{','.join(f'${index} as {name}' for index, name in enumerate(names))}}};")
    return Pack(Asset(re.sub(r"\n+", "\n", "\n".join(parts)).encode(), "text/javascript"), joined, apart)


def pack_styles(sheets: Iterable[Asset]) -> Asset:
    text = "\n".join(sheet.body.decode() for sheet in sheets)
    return Asset(re.sub(r"(?<=[{};\n])\n", "", text).encode(), "text/css")


def _resolve(module: str, name: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(module), name))


def _in_order(entry: str, assets: Mapping[str, Asset]) -> tuple[dict[str, str], list[str]]:
    """The sources to join, and every module that they need, each after those that it imports."""
    sources, graph, found = {}, TopologicalSorter[str](), [entry]
    for module in found:
        if module not in assets:
            raise PackError(f"{module} is missing")
        if not module.startswith(_KEPT_APART):
            sources[module] = assets[module].body.decode()
            needs = [_resolve(module, name) for _, name in _IMPORT.findall(sources[module])]
            graph.add(module, *needs)
            found += [need for need in dict.fromkeys(needs) if need not in found]
    try:
        return sources, list(graph.static_order())
    except CycleError as error:
        raise PackError(f"these import each other: {', '.join(error.args[1])}") from None


def _block(module: str, source: str, apart: list[str]) -> str:
    def take(found: re.Match[str]) -> str:
        origin = _resolve(module, found[2])
        holder = f"$_{apart.index(origin)}" if origin in apart else "$$"
        return f"const {{{found[1].replace(' as ', ': ')}}} = {holder};"

    imports = "".join(map(take, _IMPORT.finditer(source)))
    body = _EXPORT.sub(r"\1", _IMPORT.sub("", source))
    body = _LAZY_IMPORT.sub(lambda found: f"import('{_resolve(module, found[1])}')", body)
    if _OTHER_SYNTAX.search(body):
        raise PackError(f"{module} has more than named imports, and exports of a const, class or function")
    exports = ", ".join(name for _, name in _EXPORT.findall(source))
    return f"{{{imports}\n{body}\nObject.assign($$, {{ {exports} }});}}"
