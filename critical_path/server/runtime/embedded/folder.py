"""The data folder: its format, its secret and the place of its sockets."""

import hashlib
import os
import re
import secrets
import stat
from pathlib import Path

from critical_path.server.errors import StartupError
from critical_path.server.runtime.embedded.locks import Lock

_FORMAT = "1"
_OUR_NAMES = ("postgres", "redis", "logs", "run", "secret")
# A socket's whole path holds about 100 bytes, and Postgres reads spaces and commas in one as separators.
_FIT_FOR_SOCKETS = re.compile(r"[A-Za-z0-9_./-]{1,75}")


class DataFolder:
    def __init__(self, path: Path) -> None:
        self.path = path.resolve()

    def exists(self) -> bool:
        return os.access(self.path / "FORMAT", os.F_OK)

    def prepare(self) -> None:
        """Checks the folder, or makes it. One that is there already keeps its permissions."""
        self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._check_is_ours()
        with Lock(self.path / "prepare.lock") as preparing:
            preparing.take()
            if not self.exists():
                _write_privately(self.path / "FORMAT", _FORMAT)
            if not (self.path / "secret").exists():
                self.keep_secret(secrets.token_hex(32))

    def secret(self) -> str:
        secret = (self.path / "secret").read_text("utf-8-sig", errors="replace").strip()
        if not secret:
            raise StartupError(
                f"{self.path / 'secret'} is empty. Put the secret back, or delete the file for a new one."
            )
        return secret

    def keep_secret(self, secret: str) -> None:
        _write_privately(self.path / "secret", secret)

    def private(self, name: str) -> Path:
        return _private_folder(self.path / name)

    def sockets(self) -> Path:
        """The same place on every start, so that a command attached to the stores outlasts their restart."""
        if _FIT_FOR_SOCKETS.fullmatch(str(self.path / "run")):
            return self.path / "run"
        return Path("/tmp") / f"critical-path-{os.geteuid()}-{hashlib.sha256(bytes(self.path)).hexdigest()[:16]}"

    def make_sockets(self) -> None:
        """The stores ask for no password, so this folder's permissions are what keeps other users out."""
        _private_folder(self.sockets())

    def _check_is_ours(self) -> None:
        marker = self.path / "FORMAT"
        # Look for these before the marker: another command may be making the folder, and writes the marker first.
        taken = [name for name in _OUR_NAMES if (self.path / name).exists()]
        if marker.exists():
            if (owner := marker.stat().st_uid) != os.geteuid():
                raise StartupError(f"The data folder {self.path} belongs to user {owner}. Run as that user.")
            self._check_format()
        elif taken:
            raise StartupError(
                f"{self.path} is not a Critical Path data folder, and already holds {taken[0]!r}. Choose an empty one."
            )

    def _check_format(self) -> None:
        found = (self.path / "FORMAT").read_text(errors="replace").strip()
        if found != _FORMAT:
            raise StartupError(
                f"The data folder {self.path} has format {found[:20]!r}, and this release reads format {_FORMAT}. "
                "Upgrade Critical Path, or choose another folder."
            )


def _private_folder(path: Path) -> Path:
    path.mkdir(mode=0o700, exist_ok=True)
    found = path.lstat()
    if not stat.S_ISDIR(found.st_mode) or found.st_uid != os.geteuid():
        raise StartupError(f"{path} must be a plain folder that belongs to this user. Move it out of the way.")
    path.chmod(0o700)
    return path


def _write_privately(path: Path, text: str) -> None:
    """All or nothing, even in a power cut."""
    draft = path.with_suffix(".new")
    with os.fdopen(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_TRUNC | os.O_NOFOLLOW, 0o600), "wb") as file:
        file.write(f"{text}\n".encode())
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)
