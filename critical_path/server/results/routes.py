"""The player's own figures: `/api/me`, the theme and the stats."""

from dataclasses import asdict
from datetime import timedelta

from starlette.requests import Request
from starlette.routing import BaseRoute

from critical_path.server.accounts.sessions import signed_in
from critical_path.server.core.http import api, read_json, text_field
from critical_path.server.play import days
from critical_path.server.play.day_status import standing_of
from critical_path.server.results import rules, stats, themes
from critical_path.server.results.history import History
from critical_path.server.services import Services

_TRACKS = {f"{size}x{size}": f"{size}×{size}" for size in (5, 6, 7)}
_PLOTTED = 30


def routes(services: Services) -> list[BaseRoute]:
    return api(services, {"GET /api/me": _me, "PUT /api/me/theme": _choose_theme, "GET /api/stats": _stats})


async def _me(services: Services, request: Request) -> dict[str, object]:
    player = await signed_in(services, request)
    standing, history = await standing_of(services, player.id)
    # Every run that a late receipt could still join, so that the device's provisional streak is exact.
    horizon = services.clock.today() - days.RECEIPT_WINDOW - timedelta(days=2)
    return {
        "player": asdict(player),
        "day": standing["day"],
        "next_day_in_ms": standing["next_day_in_ms"],
        "state": standing["state"],
        "unfinished": standing["unfinished"],
        "today": standing["result"],
        "xp": history.total_xp(),
        "streak": history.streak(),
        "best_streak": history.best_streak(),
        "runs": [[str(first), str(last)] for first, last in rules.runs(history.by_day) if last >= horizon],
        "themes": history.themes(),
        "theme": await themes.active_theme(services, player.id, history),
        "full_product": history.full_product,
    }


async def _choose_theme(services: Services, request: Request) -> dict[str, object]:
    player = await signed_in(services, request)
    theme = text_field(await read_json(request), "theme").lower()
    await themes.choose_theme(services, player.id, theme)
    return {"theme": theme}


async def _stats(services: Services, request: Request) -> dict[str, object]:
    history = await History.load(services, (await signed_in(services, request)).id)
    timed = [each for each in history.by_day.values() if each.elapsed_ms is not None]
    solves = [
        stats.Solve(
            f"{each.size}x{each.size}", each.elapsed_ms or 0, each.hints or 0, each.reworks or 0, each.stars or 0
        )
        for each in timed
    ]
    return {
        "streak": history.streak(),
        "best_streak": history.best_streak(),
        **stats.summarise(solves, _TRACKS),
        "recent": [
            {"day": str(each.day), "size": each.size, "elapsed_ms": each.elapsed_ms, "stars": each.stars}
            for each in timed[-_PLOTTED:]
        ],
    }
