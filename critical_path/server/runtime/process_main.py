"""One serving process of `--workers N`. Its arguments are two descriptors: the listener, and a link to its parent."""

import os
import shutil
import socket
import sys
import threading
from multiprocessing.connection import Connection

from critical_path.server.config.settings import Settings
from critical_path.server.errors import StartupError
from critical_path.server.runtime.node import run_node
from critical_path.server.telemetry import logs


def _end_with_parent(link: "Connection[str | None, Settings]") -> None:
    """Exits as soon as the parent dies. It does not drain, because the next server needs the port."""
    link.poll(None)
    shutil.rmtree(os.environ["PROMETHEUS_MULTIPROC_DIR"], ignore_errors=True)
    os._exit(1)


def _main(listener: socket.socket, link: "Connection[str | None, Settings]") -> int:
    settings = link.recv()
    threading.Thread(target=_end_with_parent, args=[link], daemon=True).start()
    logs.configure(settings)
    try:
        run_node(settings, listener, lambda: link.send(None))
    except StartupError as error:
        link.send(str(error))
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(_main(socket.socket(fileno=int(sys.argv[1])), Connection(int(sys.argv[2]))))
