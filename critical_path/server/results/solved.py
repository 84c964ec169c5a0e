"""Who, of many players, has solved a day."""

from collections.abc import Sequence
from datetime import date

from critical_path.server.core.postgres import Connection


async def solved_among(connection: Connection, players: Sequence[str], day: date) -> set[str]:
    rows = await connection.fetch("SELECT player FROM completions WHERE player = ANY ($1) AND day = $2", players, day)
    return {row["player"] for row in rows}
