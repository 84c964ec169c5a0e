"""Reads the facts about one player from the features that keep them."""

from critical_path.server.accounts.players import preferences_in, read_account
from critical_path.server.analytics.wins import unconfirmed_wins_of
from critical_path.server.config.settings import Settings
from critical_path.server.days import Days
from critical_path.server.flags import FULL_PRODUCT, Flags
from critical_path.server.holdout.arms import held_out_among
from critical_path.server.ops.tickets.facts import Facts
from critical_path.server.play.starts import starts_of
from critical_path.server.reminders.preferences import state_of
from critical_path.server.results.figures import completions_of, history_of
from critical_path.server.results.themes import chosen_theme
from critical_path.server.stores.postgres import Postgres


async def read_facts(
    postgres: Postgres, days: Days, settings: Settings, flags: Flags, player: str, *, is_hosts: bool
) -> Facts:
    history, starts = await history_of(postgres, days, player), await starts_of(postgres, player)
    completions = {row["day"]: row for row in await completions_of(postgres, player)}
    reported = await unconfirmed_wins_of(postgres, player)
    host_delivers = is_hosts and "push" in settings.host_handles
    await flags.refresh()
    return Facts(
        calendar=history.calendar,
        own_zone=preferences_in((await read_account(postgres, player))[0]).time_zone,
        history=history,
        starts=starts,
        completions=completions,
        unconfirmed_wins={day: at for day, at in reported.items() if day in starts and day not in completions},
        chosen_theme=await chosen_theme(postgres, player),
        has_full_product=flags.is_on(FULL_PRODUCT, player),
        is_held_out=bool(await held_out_among(postgres, [player])),
        reminder=await state_of(postgres, player),
        host_reminds=is_hosts and "reminders" in settings.host_handles and not host_delivers,
        host_delivers=host_delivers,
    )
