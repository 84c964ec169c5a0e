"""First starts: Postgres's record that a player was shown a day's board."""

from datetime import date

from critical_path.server.play import days
from critical_path.server.services import Services


async def record_start(services: Services, player: str, day: date) -> None:
    await services.postgres.execute(
        "INSERT INTO starts VALUES ($1, $2, $3) ON CONFLICT DO NOTHING", player, day, services.clock.now()
    )


async def recent_starts(services: Services, player: str) -> set[date]:
    """The started days whose win would still count."""
    earliest = services.clock.today() - days.RECEIPT_WINDOW
    rows = await services.postgres.fetch("SELECT day FROM starts WHERE player = $1 AND day >= $2", player, earliest)
    return {row["day"] for row in rows}
