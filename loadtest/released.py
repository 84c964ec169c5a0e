"""The released commits, from git, to run beside today's code."""

import shutil
import subprocess
import sys
from pathlib import Path

# Each stored format, and the release that wrote it.
RELEASED_COMMITS = {1: "6cffd7d56fbebcccdb9bdd3d6a6fb5523d22f78e", 2: "1fdfa14399050f329003bb17157edfb6415a2408"}
_REPO = Path(__file__).parents[1]


def unpack(folder: Path, stored_format: int = 1) -> None:
    """As plain Python."""
    commit = RELEASED_COMMITS[stored_format]
    archive = subprocess.run(["git", "archive", commit], cwd=_REPO, capture_output=True)
    if archive.returncode:
        raise LookupError(
            f"The released commit {commit} is not in this clone. If the clone is shallow, run "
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
