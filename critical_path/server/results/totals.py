"""Each player's XP, completed days, tree and best times, kept in one row so that a visit need not read their wins."""

from datetime import date

from critical_path.server.stores.postgres import Connection

_BEST_BY_WEEKDAY = ", ".join(f"min(elapsed_ms) FILTER (WHERE extract(isodow FROM day) = {day})" for day in range(1, 8))
_TAKE_BACK = "UPDATE totals SET xp = xp - $3, days = days - multirange(daterange($2, $2::date + 1)) WHERE player = $1"


def add_sql(wins: str) -> str:
    """`wins` names rows that have `player`, `day`, `elapsed_ms`, `gained_xp` and `branch`."""
    return f"""
    INSERT INTO totals (player, xp, days, tree, best_ms)
    SELECT player, sum(gained_xp), range_agg(daterange(day, day + 1)), string_agg(branch, '' ORDER BY day),
           ARRAY[{_BEST_BY_WEEKDAY}]
    FROM {wins} GROUP BY player
    ON CONFLICT (player) DO UPDATE SET
        xp = totals.xp + excluded.xp, days = totals.days + excluded.days, tree = totals.tree || excluded.tree,
        best_ms = ARRAY(SELECT least(was, is_now) FROM unnest(totals.best_ms, excluded.best_ms) AS best (was, is_now))
    """


async def begin(connection: Connection, player: str) -> None:
    """Gives the player a row of zeros. Their completions are read only if they have a row."""
    await connection.execute("INSERT INTO totals VALUES ($1, 0, '{}') ON CONFLICT DO NOTHING", player)


async def take_back(connection: Connection, player: str, day: date, xp: int) -> None:
    """The day's branch stays, because every later branch has grown around it."""
    await connection.execute(_TAKE_BACK, player, day, xp)
