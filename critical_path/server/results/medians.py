"""The median ranked time of a group of days, read from the ranking's tree, at a cost that does not follow the crowd.

A node of the tree splits its times into 64 slots, and `at_least[slot]` counts those in that slot or a slower one.
"""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date

from critical_path.server.stores.postgres import Postgres

_SHIFTS = (12, 6, 0)
_SLOTS = 64
_NODES = """
SELECT asked.*, at_least FROM unnest($2::date[], $3::integer[]) AS asked (day, prefix),
LATERAL (SELECT at_least FROM rank_counts WHERE day = asked.day AND shift = $1 AND prefix = asked.prefix OFFSET 0) node
"""

Group = tuple[date, ...]


@dataclass
class _Search:
    """A walk down the tree to one of the two middle times. They are the same time when the count is odd."""

    days: Group
    is_quicker_one: bool
    prefix: int = 0  # The node that holds the time. After the last step it is the time itself, in seconds.
    place: int | None = None  # The time's place in that node, with the slowest as 1.

    def descend(self, at_least: list[int]) -> None:
        if self.place is None:
            self.place = (at_least[0] + 1 + self.is_quicker_one) // 2
        slot = max(slot for slot in range(_SLOTS) if at_least[slot] >= self.place or slot == 0)
        self.prefix, self.place = self.prefix * _SLOTS + slot, self.place - at_least[slot + 1]


async def median_times(postgres: Postgres, groups: Collection[Group]) -> dict[Group, int | None]:
    """In whole seconds, rounded down. A group with no ranked time has None."""
    searches = [_Search(days, is_quicker_one) for days in set(groups) for is_quicker_one in (False, True)]
    for shift in _SHIFTS:
        wanted = list({(day, search.prefix) for search in searches for day in search.days})
        nodes: dict[tuple[date, int], list[list[int]]] = {key: [] for key in wanted}
        rows = await postgres.fetch(_NODES, shift, [day for day, _ in wanted], [prefix for _, prefix in wanted])
        for day, prefix, at_least in rows:
            nodes[day, prefix].append(at_least)
        going_on = []
        for search in searches:
            shards = [shard for day in search.days for shard in nodes[day, search.prefix]]
            if any(at_least := list(map(sum, zip(*shards, strict=True)))):
                search.descend(at_least)
                going_on.append(search)
        searches = going_on
    found = {days: [search.prefix for search in searches if search.days == days] for days in groups}
    return {days: sum(middle) // len(middle) if middle else None for days, middle in found.items()}
