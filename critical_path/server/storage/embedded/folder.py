"""The data folder: its format, its locks, its secret and the place of its sockets."""

import fcntl
import hashlib
import os
import re
import secrets
import stat
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from critical_path.server.errors import StartupError

_FORMAT = "1"
_OUR_NAMES = ("postgres", "redis", "logs", "run", "secret")
# A socket's whole path holds about 100 bytes, and Postgres reads spaces and commas in one as separators.
_FIT_FOR_SOCKETS = re.compile(r"[A-Za-z0-9_./-]{1,75}")
_STOPPING_SECONDS = 40


class DataFolder:
    def __init__(self, path: Path) -> None:
        self.path = path.expanduser().resolve()

    @contextmanager
    def claimed(self) -> Iterator[int]:
        """Yields a locked descriptor for the stores to inherit, so that the lock lasts until they have all ended."""
        self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._check_is_ours()
        with self._lock_file("owner.lock") as owner, self._lock_file("stores.lock") as stores:
            # The short wait lets a glance by `in_use` pass.
            if not _lock(owner, seconds=0.5):
                pid = os.read(owner, 20).decode(errors="replace")
                raise StartupError(
                    f"The data folder {self.path} is already in use by process {pid}. "
                    "Stop that one, or give this one another --data-dir."
                )
            os.ftruncate(owner, 0)
            os.write(owner, str(os.getpid()).encode())
            if not _lock(stores, _STOPPING_SECONDS):
                raise StartupError(f"The stores of an earlier server on {self.path} have not stopped yet.")
            if not self.exists():
                _write_privately(self.path / "FORMAT", _FORMAT)
            if not (self.path / "secret").exists():
                self.keep_secret(secrets.token_hex(32))
            yield stores

    def exists(self) -> bool:
        return os.access(self.path / "FORMAT", os.F_OK)

    def in_use(self) -> bool:
        if not self.exists() or not (self.path / "owner.lock").exists():
            return False
        self._check_format()
        with (self.path / "owner.lock").open() as owner:
            return not _lock(owner.fileno(), seconds=0, kind=fcntl.LOCK_SH)

    def secret(self) -> str:
        if not (secret := (self.path / "secret").read_text("utf-8-sig", errors="replace").strip()):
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
        owner = (self.path / "FORMAT").stat().st_uid
        return Path("/tmp") / f"critical-path-{owner}-{hashlib.sha256(bytes(self.path)).hexdigest()[:16]}"

    @contextmanager
    def sockets_made(self) -> Iterator[Path]:
        """The stores ask for no password, so this folder's permissions are what keeps other users out."""
        path = _private_folder(self.sockets())
        descriptor = os.open(path, os.O_RDONLY)
        try:
            _lock(descriptor, seconds=0, kind=fcntl.LOCK_SH)  # systemd's cleaning of /tmp passes over a locked folder.
            yield path
        finally:
            os.close(descriptor)

    def _check_is_ours(self) -> None:
        marker = self.path / "FORMAT"
        if marker.exists():
            if (owner := marker.stat().st_uid) != os.geteuid():
                raise StartupError(f"The data folder {self.path} belongs to user {owner}. Run as that user.")
            self._check_format()
        elif taken := [name for name in _OUR_NAMES if (self.path / name).exists()]:
            raise StartupError(
                f"{self.path} is not a Critical Path data folder, and already holds {taken[0]!r}. Choose an empty one."
            )

    def _check_format(self) -> None:
        if (found := (self.path / "FORMAT").read_text(errors="replace").strip()) != _FORMAT:
            raise StartupError(
                f"The data folder {self.path} has format {found[:20]!r}, and this release reads format {_FORMAT}. "
                "Upgrade Critical Path, or choose another folder."
            )

    @contextmanager
    def _lock_file(self, name: str) -> Iterator[int]:
        descriptor = os.open(self.path / name, os.O_RDWR | os.O_CREAT | os.O_NOFOLLOW, 0o600)
        try:
            yield descriptor
        finally:
            os.close(descriptor)


def _lock(descriptor: int, seconds: float, kind: int = fcntl.LOCK_EX) -> bool:
    deadline = time.monotonic() + seconds
    while True:
        try:
            fcntl.flock(descriptor, kind | fcntl.LOCK_NB)
        except BlockingIOError:
            if time.monotonic() >= deadline:
                return False
            time.sleep(0.05)
        else:
            return True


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
