"""Compiles a turn's modules into the wheel with mypyc. An editable install, or one with no C compiler, stays plain."""

import os
import shlex
import subprocess
import sys
import sysconfig
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# Kept between builds: mypyc rewrites its C only when that differs, and setuptools compiles only what was rewritten.
_FOLDER = Path("build", "mypyc", sysconfig.get_config_var("SOABI"))
_OUTPUT = _FOLDER / "lib"


class CompileHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        compiler = shlex.split(os.environ.get("CC") or sysconfig.get_config_var("CC") or "cc")
        try:
            subprocess.run([*compiler, "--version"], stdout=subprocess.DEVNULL, check=True)  # Before the slow part.
            # In a process of its own, since mypyc and setuptools exit when they fail.
            subprocess.run([sys.executable, __file__, *self.config["modules"]], cwd=self.root, check=True)
        except (OSError, subprocess.CalledProcessError) as error:
            self.app.display_warning(f"Nothing was compiled, so the server will run as plain Python: {error}")
            return
        build_data.update(pure_python=False, infer_tag=True)
        for name in (*self.config["modules"], "critical_path.turn__mypyc"):
            file = name.replace(".", "/") + sysconfig.get_config_var("EXT_SUFFIX")
            build_data["force_include"][str(self.root / _OUTPUT / file)] = file


def _compile(modules: list[str]) -> None:
    from mypyc.build import mypycify
    from setuptools import Distribution

    # With no site packages in sight, the C is the same whatever else is installed.
    flags = ["--config-file=", "--no-site-packages", "--ignore-missing-imports", "--follow-imports=silent"]
    files = [f"{name.replace('.', '/')}.py" for name in modules]
    extensions = mypycify(
        [*flags, f"--cache-dir={_FOLDER / 'cache'}", *files],
        opt_level="2",
        debug_level="0",
        group_name="critical_path.turn",
        target_dir=str(_FOLDER / "c"),
    )
    build = Distribution({"ext_modules": extensions}).get_command_obj("build_ext")
    build.build_lib = str(_OUTPUT)
    build.build_temp = str(_FOLDER / "objects")
    build.ensure_finalized()
    build.run()


if __name__ == "__main__":
    _compile(sys.argv[1:])
