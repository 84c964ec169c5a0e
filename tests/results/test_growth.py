"""The tree's letters, levels and best times, as the server keeps them."""

from datetime import timedelta

from critical_path.server.results import rules
from critical_path.server.results.recording import Win
from tests.support.wins import played, record


def test_each_level_begins_at_its_own_xp():
    for level in range(2, 200):
        begins = 125 * level * (level - 1)
        assert (rules.level(begins - 1), rules.level(begins)) == (level - 1, level)


async def test_the_level_obeys_the_flag_and_the_tree_does_not(server, player):
    await player.win_days(3)
    assert (await player.me())["level"] == 2
    await server.set_flag(0)
    me = await player.me()
    assert (me["level"], me["tree"]) == (None, "ddh")


async def test_a_late_win_or_an_import_only_adds_to_the_end_of_the_tree(server, player):
    def ago(days):
        return server.clock.today() - timedelta(days=days)

    async def tree_after(*wins):
        await record(server, *wins)
        return (await player.me())["tree"]

    assert await tree_after(played(player.id, ago(0))) == "d"
    assert await tree_after(played(player.id, ago(1), size=7)) == "dl"
    assert await tree_after(Win(player.id, ago(4), 6, "import"), Win(player.id, ago(7), 5, "import")) == "dlae"
    # Neither a second win of a day, nor one that replaces an imported day, is another lamp.
    assert await tree_after(played(player.id, ago(0)), played(player.id, ago(7))) == "dlae"


async def test_each_character_keeps_its_best_time(server, player):
    for ms, days_to_next in ((90_000, 7), (70_000, 7), (70_000, 2), (200_000, 5), (80_000, 0)):
        await player.win(ms)
        server.clock.advance(days=days_to_next)
    assert (await player.me())["best_ms"] == [70_000, None, 200_000, None, None, None, None]
    assert (await player.get("/api/stats"))["bests"] == [
        {"character": "avenues", "day": "2027-05-17", "elapsed_ms": 70_000},
        {"character": "river", "day": "2027-05-26", "elapsed_ms": 200_000},
    ]
