"""Opens the listening socket, and makes room for the connections that it will accept."""

import errno
import resource
import socket
from contextlib import suppress

from critical_path.server.errors import StartupError

BACKLOG = 4096  # Everyone arrives at once when the board changes.
_FILE_LIMITS = (1 << 20, 1 << 16, 10_240)  # macOS reports no hard limit, yet refuses large ones.


def listen(host: str, port: int) -> socket.socket:
    try:
        # Sorting puts IPv4 first, for a name such as localhost that has both kinds of address.
        family, *_, address = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))
        return socket.create_server(address, family=family, backlog=BACKLOG, dualstack_ipv6=host == "::")
    except (socket.gaierror, UnicodeError):
        raise StartupError(f"--host {host!r} is not an address or a name that this machine knows.") from None
    except OSError as error:
        causes = {
            errno.EADDRINUSE: "the port is already in use. Stop what uses it, or choose another with --port or PORT",
            errno.EACCES: "this user may not use that port. Choose one above 1023 with --port or PORT",
            errno.EADDRNOTAVAIL: "that --host is not an address of this machine",
        }
        raise StartupError(f"Cannot listen on {host} port {port}: {causes.get(error.errno or 0, error)}.") from None


def address_of(listener: socket.socket) -> str:
    """An address that a browser on this machine can open."""
    host, port = listener.getsockname()[:2]
    host = "127.0.0.1" if host in ("0.0.0.0", "::") else host
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def raise_open_files_limit() -> int:
    """Every player holds a descriptor, and the usual soft limit is 1,024. Returns the limit now in force."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for limit in _FILE_LIMITS:
        wanted = limit if hard == resource.RLIM_INFINITY else min(limit, hard)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
            return max(soft, wanted)
    return soft
