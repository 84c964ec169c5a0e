"""How players fared on the daily boards that can no longer be played."""

from collections.abc import Sequence
from datetime import date, timedelta

from asyncpg import Record

from critical_path.server.results.playtests import count_finished, solve_figures
from critical_path.server.stores.postgres import Connection

_DAYS_SHOWN = timedelta(days=365)


async def past_boards(connection: Connection, oldest_in_play: date) -> list[Record]:
    """The day and Net ID of each board of the last year, newest first. One that is still in play is never read."""
    sql = "SELECT day, net_id FROM boards WHERE day >= $1 AND day < $2 ORDER BY day DESC"
    return await connection.fetch(sql, oldest_in_play - _DAYS_SHOWN, oldest_in_play)


async def daily_playtest(connection: Connection, days: Sequence[date]) -> dict[str, object]:
    """The figures of these days taken together. A start whose day was then restored or imported is left out."""
    solved = give_ups = 0
    for day in days:
        players = await connection.fetchval("SELECT ARRAY(SELECT player FROM starts WHERE day = $1)", day)
        complete, played = await count_finished(connection, day, players)
        solved, give_ups = solved + played, give_ups + len(players) - complete
    return {**await solve_figures(connection, days), "starts": solved + give_ups, "give_ups": give_ups}
