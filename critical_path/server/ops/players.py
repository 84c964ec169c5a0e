"""A player as an operator sees one."""

from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from typing import NotRequired, TypedDict, cast

from critical_path.server.accounts.host_players import LONGEST_SUB
from critical_path.server.accounts.players import players_by_id
from critical_path.server.accounts.search import Account, Matches, exact_players, find_players
from critical_path.server.config.settings import Settings
from critical_path.server.days import GRACE, Days
from critical_path.server.errors import bad_request
from critical_path.server.flags import Flags
from critical_path.server.ops import actions, record, tickets
from critical_path.server.ops.record import Action
from critical_path.server.ops.tickets.reading import read_facts
from critical_path.server.play.starts import day_end, days_started
from critical_path.server.results import rules
from critical_path.server.results.figures import history_of
from critical_path.server.stores.postgres import Postgres, as_json


class NamedAction(Action):
    name: str | None


class PlayedDay(TypedDict):
    """One that was only started has no `route`, nor anything after it."""

    day: str
    started_at: str | None
    route: NotRequired[str]
    size: NotRequired[int]
    completed_at: NotRequired[str]
    elapsed_ms: NotRequired[int | None]
    moves: NotRequired[int | None]
    hints: NotRequired[int | None]
    stars: NotRequired[int | None]
    excluded: NotRequired[bool]
    ranked: NotRequired[bool]
    digest: NotRequired[str | None]


class Profile(TypedDict):
    player: Account
    today: str
    streak: int
    best_streak: int
    xp: int
    time_zone: str
    answers: list[tickets.Answer]
    days: list[PlayedDay]
    actions: list[NamedAction]


class RestorePreview(TypedDict):
    """The streak now and afterwards, and a sentence for each thing that the operator may not expect."""

    streak: int
    streak_after: int
    warnings: list[str]


async def search(postgres: Postgres, text: str) -> Matches:
    if len(text) > LONGEST_SUB or not (text.strip() or (await exact_players(postgres, text)).total):
        raise bad_request(f"A search has 1 to {LONGEST_SUB} characters.")
    return await find_players(postgres, text)


async def profile(postgres: Postgres, days: Days, settings: Settings, flags: Flags, player: str) -> Profile:
    """`days` has every day that was started or completed, newest first. The answers' times are in `time_zone`."""
    account = await _account(postgres, player)
    facts = await read_facts(postgres, days, settings, flags, player, is_hosts=account["host_subject"] is not None)
    history, starts = facts.history, facts.starts
    done = dict(zip(facts.completions, as_json(facts.completions.values()), strict=True))
    played = [
        {"day": str(day), "started_at": starts[day].isoformat() if day in starts else None} | done.get(day, {})
        for day in sorted(done.keys() | starts.keys(), reverse=True)
    ]
    return {
        "player": account,
        "today": str(history.calendar.today),
        "streak": history.streak(),
        "best_streak": history.best_streak(),
        "xp": history.total_xp() or 0,
        "time_zone": facts.zone,
        "answers": tickets.answers(facts),
        "days": cast(list[PlayedDay], played),
        "actions": await named(postgres, await record.latest(postgres, player)),
    }


async def preview_restore(postgres: Postgres, days: Days, player: str, day: date) -> RestorePreview:
    """Changes nothing, and refuses what the restore itself would."""
    joined = (await _account(postgres, player))["created_at"][:10]
    history = await history_of(postgres, days, player)
    calendar = history.calendar
    actions.refuse_future_day(day, calendar.today)
    done = {first + timedelta(days=n) for first, last in history.runs for n in range((last - first).days + 1)}
    if day in done or day in history.by_day:  # A day that was won before an erasure is in no run.
        raise actions.nothing_to_do("restore")
    starts = await days_started(postgres, player, since=day)
    started, playable = day in starts, calendar.now < day_end(calendar, starts, day) + GRACE
    warnings = []
    if str(day) < joined:
        warnings.append(f"That day is before the account was made, on {joined}.")
    elif started and playable:
        warnings.append("They are in the middle of that board. It will show as done, and they cannot resume it.")
    elif day == calendar.today:
        warnings.append("They have not played today yet. It will show as done, and they cannot play it.")
    elif not started:
        warnings.append("They never started that day's board.")
    return {
        "streak": history.streak(),
        "streak_after": rules.streak({*done, day}, history.open_day()),
        "warnings": warnings,
    }


async def named(postgres: Postgres, done: Sequence[Action]) -> list[NamedAction]:
    names = await names_of(postgres, (action["player"] for action in done if action["player"]))
    return [{**action, "name": names.get(action["player"] or "")} for action in done]


async def names_of(postgres: Postgres, players: Iterable[str]) -> dict[str, str]:
    return {player: str(account["name"]) for player, account in (await players_by_id(postgres, list(players))).items()}


async def _account(postgres: Postgres, player: str) -> Account:
    account = (await players_by_id(postgres, [player])).get(player)
    if account is None:
        raise actions.no_such_player()
    return cast(Account, account)
