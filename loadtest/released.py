"""The released commit, from git, to run beside today's code."""

import shutil
import subprocess
import sys
from pathlib import Path

RELEASED_COMMIT = "6cffd7d56fbebcccdb9bdd3d6a6fb5523d22f78e"
_REPO = Path(__file__).parents[1]


def unpack(folder: Path) -> None:
    """As plain Python."""
    archive = subprocess.run(["git", "archive", RELEASED_COMMIT], cwd=_REPO, capture_output=True)
    if archive.returncode:
        raise LookupError(
            f"The released commit {RELEASED_COMMIT} is not in this clone. If the clone is shallow, run "
            f"`git fetch --unshallow`. git said: {archive.stderr.decode()}"
        )
    subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)


def compiled() -> Path:
    """A tree that is compiled as its own install would do it. It is kept under build/."""
    tree = _REPO / "build" / "released"
    if not (tree / "critical_path" / "native" / "digest").exists():
        shutil.rmtree(tree, ignore_errors=True)
        tree.mkdir(parents=True)
        unpack(tree)
        build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--hooks-only"]
        subprocess.run(build, cwd=tree, stdout=subprocess.DEVNULL, check=True)
    return tree
