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
    """The latest release, compiled as its own install would do it. It is kept under build/."""
    stored_format = max(RELEASED_COMMITS)
    folder = _REPO / "build" / f"released-{stored_format}"
    installed = folder / "installed"
    if not installed.exists():
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        unpack(folder, stored_format)
        subprocess.run([sys.executable, "-m", "hatchling", "build", "--target", "wheel"], cwd=folder, check=True)
        (wheel,) = folder.glob("dist/*.whl")
        shutil.unpack_archive(wheel, installed, "zip")
    return installed
