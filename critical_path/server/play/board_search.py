"""Searches for a daily board in a child process. In a thread, the search would take the GIL from players' turns."""

import asyncio
import os
import sys
import threading
from asyncio.subprocess import PIPE
from contextlib import suppress
from datetime import date

from critical_path.engine import Board, GenerationError, daily_board, parse_net_id


async def search_board(seed: bytes, day: date) -> Board:
    """Raises GenerationError if the child finds none, or dies. Cancelling this ends the child."""
    child = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", __name__, day.isoformat()),
        stdin=PIPE,
        stdout=PIPE,
        stderr=PIPE,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        start_new_session=True,  # Ctrl-C is for the server, which must not take it for a failed search.
    )
    assert child.stdin and child.stdout and child.stderr
    try:
        child.stdin.write(f"{seed.hex()}\n".encode())  # Any user of the machine could read it in an argument.
        net_id, stderr = await asyncio.gather(child.stdout.read(), child.stderr.read())
    except BaseException:
        with suppress(ProcessLookupError):
            child.kill()
        raise
    finally:
        child.stdin.close()
        await child.wait()
    if not net_id:
        raise GenerationError(stderr.decode(errors="replace")[-300:].strip() or "the search was killed")
    return parse_net_id(net_id.decode())


def _end_with_parent() -> None:
    """The parent holds the other end of standard input, which closes however it dies."""
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


if __name__ == "__main__":
    _seed = bytes.fromhex(input())
    threading.Thread(target=_end_with_parent, daemon=True).start()
    print(daily_board(_seed, date.fromisoformat(sys.argv[1])).net_id, flush=True)
