"""XP, streaks, themes and stats over simulated months."""

from datetime import timedelta

import pytest

from critical_path.server.flags import FULL_PRODUCT
from critical_path.server.results.recording import Win
from tests.support.player import refusal, winning_events
from tests.support.wins import record


async def test_a_newcomer_has_nothing_yet(player):
    me = await player.me()
    assert me["player"]["id"] == player.id
    expected = {"day": "2027-05-10", "xp": 0, "streak": 0, "best_streak": 0, "themes": ["default"], "today": None}
    assert me == me | expected | {"theme": "default", "state": "ready", "runs": []}


@pytest.mark.slow
async def test_themes_unlock_at_7_30_and_100_days_over_a_new_year_and_a_leap_day_and_are_never_lost(server):
    server.clock.set("2027-12-01 08:00")
    player, unlocked_on = await server.player(), {}
    for day in range(1, 101):
        assert (await player.win(200_000))["streak"] == day
        for theme in (await player.me())["themes"]:
            unlocked_on.setdefault(theme, day)
        server.clock.advance(days=1)
    assert unlocked_on == {"default": 1, "forest": 7, "midnight": 30, "solar": 100}
    assert (await player.me())["runs"] == [["2027-12-01", "2028-03-09"]]
    assert (await player.me())["streak"] == 100
    server.clock.advance(days=1)
    me = await player.me()
    assert (me["streak"], me["best_streak"], me["xp"], len(me["themes"])) == (0, 100, 100 * 71, 4)
    assert (await player.win())["streak"] == 1


async def test_a_locked_theme_is_refused_and_an_unlocked_one_is_saved(player):
    async def choose(theme):
        return await player.http.put("/api/me/theme", json={"theme": theme})

    await player.win_days(7)
    assert refusal(await choose("midnight")) == (403, "theme_locked")
    assert refusal(await choose("tartan")) == (400, "bad_request")
    assert (await choose("forest")).json() == {"theme": "forest"}
    assert (await player.me())["theme"] == "forest"


async def test_what_was_earned_while_the_flag_was_off_appears_when_it_is_on(server, player):
    await server.set_flag(0)
    result, me = await player.win_days(7), await player.me()
    assert (result["xp"], result["streak"], me["xp"], me["themes"]) == (None, 7, None, ["default"])
    assert refusal(await player.http.put("/api/me/theme", json={"theme": "forest"})) == (403, "theme_locked")
    await server.set_flag(100)
    me = await player.me()
    assert (me["xp"], me["today"]["xp"]["total"], me["themes"]) == (700, 100, ["default", "forest"])


async def test_raising_the_flags_share_only_ever_adds_players(server):
    flags, shares = server.services.flags, []
    for percent in (10, 50):
        await server.set_flag(percent)
        shares.append({n for n in range(2000) if flags.is_on(FULL_PRODUCT, str(n))})
    assert shares[0] < shares[1]
    assert [round(len(share) / 200) for share in shares] == [1, 5]


async def test_pace_compares_with_earlier_times_at_the_same_size(server, player):
    comparisons = []
    for seconds in (72, 80, 300, 300, 300, 500, 500, 60, 54):  # Monday to the Tuesday after.
        comparisons.append((await player.win(seconds * 1000 + 900))["comparison"])
        server.clock.advance(days=1)
    assert comparisons == [{"kind": "first"}] * 8 + [{"kind": "pace", "usual_s": 72, "delta_s": -18}]


async def test_stats_have_a_card_for_each_size_and_count_only_the_days_played(server, player):
    await player.win(40_000)
    server.clock.advance(days=1)
    view = await player.attempt()
    slips = [["hint", 1, 0], ["turn", 2, 0, 0, 1], ["reset", 3, 0]]
    flawed = (await player.receipt(view, slips + winning_events(view | {"seq": 3}, 45_000))).json()
    server.clock.advance(days=4)
    await player.win(110_000)
    stats = await player.get("/api/stats")
    cards = {card["id"]: card for card in [*stats["tracks"], stats["all"]]}
    assert {name: (c["solved"], c["perfect"], c["average_ms"], c["hints"]) for name, c in cards.items()} == {
        "5x5": (2, 1, 50_000, 1),
        "6x6": (0, 0, None, 0),
        "7x7": (1, 1, 110_000, 0),
        "all": (3, 2, 70_000, 1),
    }
    assert cards["all"]["reworks"] == flawed["reworks"] > 0
    assert (stats["streak"], stats["best_streak"], stats["perfect_streak"]) == (1, 2, 1)
    assert [(each["day"], each["stars"]) for each in stats["recent"]] == [
        ("2027-05-10", 3),
        ("2027-05-11", 1),
        ("2027-05-15", 3),
    ]


async def test_a_long_history_is_added_up_once_and_not_at_each_visit(server, player):
    days = [server.clock.today() - timedelta(days=back) for back in range(1, 1001)]
    await record(server, *(Win(player.id, day, 5, "import", imported_ms=90_000) for day in days))
    await server.postgres.execute("DELETE FROM completions")  # So only the totals can give what follows.
    assert (await player.win(200_000))["streak"] == 1001
    me = await player.me()
    assert (me["xp"], me["best_streak"], me["runs"]) == (100_071, 1001, [["2024-08-13", "2027-05-10"]])
