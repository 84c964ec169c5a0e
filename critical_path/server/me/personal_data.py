"""All that is kept about a player: its export, and its erasure."""

from contextlib import suppress

from critical_path.server.accounts.revocation import ending_sessions
from critical_path.server.accounts.sessions import sign_in_needed
from critical_path.server.analytics import export as analytics
from critical_path.server.core.errors import StoreDownError
from critical_path.server.core.postgres import as_json
from critical_path.server.ops import export as ops
from critical_path.server.play import export as play
from critical_path.server.practice import export as practice
from critical_path.server.reminders import export as reminders
from critical_path.server.results import export as results
from critical_path.server.services import Services

_FORMAT = 1
_FEATURES = (play, results, practice, reminders, analytics, ops)


async def export(services: Services, player: str) -> dict[str, object]:
    """Leaves out only what would help a thief of the file: the hashes of the password, the code and the tokens."""
    found = await services.postgres.fetch(
        "SELECT id, name, host_subject, created_at FROM players WHERE id = $1", player
    )
    if not found:
        raise sign_in_needed()
    sessions = await services.postgres.fetch(
        "SELECT created_at, expires_at FROM sessions WHERE player = $1 ORDER BY created_at", player
    )
    kept: dict[str, object] = {
        "format": _FORMAT,
        "exported_at": services.clock.now().isoformat(),
        "player": as_json(found)[0],
        "sessions": as_json(sessions),
    }
    for feature in _FEATURES:
        kept |= await feature.export(services, player)
    return kept


async def erase(services: Services, player: str) -> None:
    """Needs both stores. Redis goes first, so that an outage leaves an account from which to ask again."""
    await play.forget_live(services, player)
    async with ending_sessions(services, player) as connection:
        await connection.execute("DELETE FROM players WHERE id = $1", player)
    with suppress(StoreDownError):  # A socket may have started a game in between.
        await play.forget_live(services, player)
