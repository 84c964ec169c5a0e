"""A player as an operator sees one."""

from collections.abc import Mapping, Sequence

from critical_path.server.accounts.players import find_players, players_by_id
from critical_path.server.core.clock import Clock
from critical_path.server.core.errors import bad_request
from critical_path.server.core.postgres import Postgres, as_json
from critical_path.server.ops import actions
from critical_path.server.play.starts import starts_of
from critical_path.server.results import rules
from critical_path.server.results.figures import completions_of

_LONGEST_SEARCH = 300


async def search(postgres: Postgres, text: str) -> list[dict[str, object]]:
    if not 0 < len(text.strip()) <= _LONGEST_SEARCH:
        raise bad_request(f"A search has 1 to {_LONGEST_SEARCH} characters.")
    return await find_players(postgres, text)


async def profile(postgres: Postgres, clock: Clock, player: str) -> dict[str, object]:
    """`days` has every day that was started or completed, newest first. One that was only started has no `route`."""
    account = (await players_by_id(postgres, [player])).get(player)
    if account is None:
        raise actions.no_such_player()
    rows, starts = await completions_of(postgres, player), await starts_of(postgres, player)
    done = {row["day"]: plain for row, plain in zip(rows, as_json(rows), strict=True)}
    days = [
        {"day": str(day), "started_at": starts[day].isoformat() if day in starts else None} | done.get(day, {})
        for day in sorted(done.keys() | starts.keys(), reverse=True)
    ]
    return {
        "player": account,
        "today": str(clock.today()),
        "streak": rules.streak(done, clock.today()),
        "best_streak": rules.best_streak(done),
        "xp": sum(rules.xp(row["elapsed_ms"])["total"] for row in rows),
        "days": days,
        "actions": await named(postgres, await actions.latest(postgres, player)),
    }


async def named(postgres: Postgres, rows: Sequence[Mapping[str, object]]) -> list[dict[str, object]]:
    """The rows, each with the `name` of its `player`."""
    accounts = await players_by_id(postgres, [str(row["player"]) for row in rows if row["player"]])
    return [{**row, "name": accounts.get(str(row["player"]), {}).get("name")} for row in rows]
