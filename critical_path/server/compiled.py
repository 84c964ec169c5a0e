"""A turn's modules, as mypyc compiled them at install. `hatch_build.py` makes the build, and reads this file too.

The build sits apart from the source and is used only while it matches it, so an edit always takes effect.
"""

import hashlib
import sys
from importlib.machinery import EXTENSION_SUFFIXES, ModuleSpec
from importlib.util import spec_from_file_location
from pathlib import Path

MODULES = (
    "critical_path.engine.attempt",
    "critical_path.engine.grid",
    "critical_path.protocol.frames",
    "critical_path.protocol.inbound",
    "critical_path.protocol.outbound",
    "critical_path.server.play.actor",
    "critical_path.server.play.group_commit",
)
PACKAGE = Path(__file__).parents[1]
FOLDER = PACKAGE / "native"  # One file a module, under its dotted name.
DIGEST = FOLDER / "digest"
SUFFIX = EXTENSION_SUFFIXES[0]  # Names this Python and platform.


def digest_of_source() -> bytes:
    """Covers the whole package, because compiled code relies on the types and constants of all that it imports."""
    sources = sorted(path for path in PACKAGE.rglob("*.py") if path.is_file())
    return hashlib.sha256(b"\0".join([SUFFIX.encode(), *map(Path.read_bytes, sources)])).hexdigest().encode()


def is_current() -> bool:
    return DIGEST.is_file() and DIGEST.read_bytes() == digest_of_source()


def use() -> None:
    """All or none: compiled modules cannot work with plain ones that were imported earlier."""
    if sys.modules.keys().isdisjoint(MODULES) and is_current():
        sys.meta_path.insert(0, _Finder())


def in_use() -> bool:
    return any(isinstance(finder, _Finder) for finder in sys.meta_path)


class _Finder:
    def __init__(self) -> None:
        self._files = {path.name.removesuffix(SUFFIX): path for path in FOLDER.glob(f"*{SUFFIX}")}

    def find_spec(self, name: str, _path: object = None, _target: object = None, /) -> ModuleSpec | None:
        return spec_from_file_location(name, self._files[name]) if name in self._files else None
