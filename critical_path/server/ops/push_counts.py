"""The count of pushes for the whole game. A `worker` process sends them too, and has no `/metrics` of its own."""

from collections import Counter

from critical_path.server.services import Services

_ADD = """
INSERT INTO push_counts AS kept SELECT * FROM unnest($1::text[], $2::bigint[]) ORDER BY 1
ON CONFLICT (outcome) DO UPDATE SET pushes = kept.pushes + excluded.pushes
"""


async def share_push_counts(services: Services, shared: Counter[str]) -> None:
    """Adds what this process has counted beyond `shared`, which it brings up to date."""
    samples = (sample for family in services.metrics.pushes.collect() for sample in family.samples)
    counted = Counter({each.labels["outcome"]: int(each.value) for each in samples if each.name.endswith("_total")})
    if fresh := counted - shared:
        await services.postgres.execute(_ADD, list(fresh), list(fresh.values()))
        shared.update(fresh)


async def push_counts(services: Services) -> dict[str, int]:
    return {row[0]: row[1] for row in await services.postgres.fetch("SELECT outcome, pushes FROM push_counts")}
