"""Compiles a turn's modules with mypyc at install. Where that cannot be done, the install goes on in plain Python."""

import os
import runpy
import shlex
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# Importing it would import the server, whose dependencies are not installed yet.
_compiled = SimpleNamespace(**runpy.run_path(str(Path(__file__).parent / "critical_path/server/compiled.py")))


class CompileHook(BuildHookInterface):  # type: ignore[misc]
    def initialize(self, _version: str, build_data: dict[str, Any]) -> None:
        if not _compiled.is_current():
            shutil.rmtree(_compiled.FOLDER, ignore_errors=True)
            try:
                _compile()
            except (OSError, subprocess.CalledProcessError) as error:
                self.app.display_warning(f"Nothing was compiled, so the server will run as plain Python: {error}")
                return
        build_data.update(pure_python=False, infer_tag=True)
        build_data["artifacts"].append(f"/{_compiled.FOLDER.relative_to(_compiled.PACKAGE.parent)}/")


def _compile() -> None:
    compiler = shlex.split(os.environ.get("CC") or sysconfig.get_config_var("CC") or "cc")
    subprocess.run([*compiler, "--version"], stdout=subprocess.DEVNULL, check=True)  # Fails before the slow part.
    digest = _compiled.digest_of_source()
    with tempfile.TemporaryDirectory() as scratch:
        shutil.copytree(_compiled.PACKAGE, Path(scratch, _compiled.PACKAGE.name))
        files = [f"{name.replace('.', '/')}.py" for name in _compiled.MODULES]
        command = [sys.executable, "-m", "mypyc", "--ignore-missing-imports", "--follow-imports=silent", *files]
        env = os.environ | {"MYPYC_OPT_LEVEL": "2", "MYPYC_DEBUG_LEVEL": "0"}
        subprocess.run(command, cwd=scratch, env=env, check=True)
        _compiled.FOLDER.mkdir()
        for built in Path(scratch).rglob(f"*{_compiled.SUFFIX}"):
            if (parts := built.relative_to(scratch).parts)[0] != "build":
                shutil.copy(built, _compiled.FOLDER / ".".join(parts))
    _compiled.DIGEST.write_bytes(digest)  # Last, so that half a build is never used.
