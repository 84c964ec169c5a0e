"""What a release has stored must open in every later one. These samples are never edited; a new format adds its own."""

import hashlib
from datetime import date
from pathlib import Path

from critical_path.engine import Attempt, parse_net_id
from critical_path.engine.events import unpack_log
from critical_path.server import stores as stores_package
from critical_path.server.config.settings import Settings
from critical_path.server.play import tickets

PLAYER = "0123456789abcdef01234567"
EVENTS = [("turn", 1, 1000, 3, 2), ("pin", 2, 2000, 3, True), ("hint", 3, 3000), ("reset", 4, 70000)]
LOG = bytes.fromhex("01020300e8030000 02010300d0070000 04000000b80b0000 0300000070110100")
ATTEMPTS = {
    "0123456789abcdef01234567.d.2027-05-10.flIe54lsdst4teGld1rtsmVD": tickets.DailyTicket(PLAYER, date(2027, 5, 10)),
    "0123456789abcdef01234567.p.a-b.2.3x3:3e44e38c8.hbsOMzXR25W3y3NHuDsKWz7W": tickets.PracticeTicket(
        PLAYER, "a-b", 2, parse_net_id("3x3:3e44e38c8")
    ),
}
RELEASED_MIGRATIONS = {
    "001_accounts.sql": "434127de80d4fc82",
    "002_play.sql": "fa2776be3da0d615",
    "003_results.sql": "c44da3197e00c8cb",
    "004_practice.sql": "f3d1aa65df82bb7e",
    "005_reminders.sql": "98705d28aef1ff61",
    "006_analytics.sql": "9e1bffbacdc972ec",
    "007_ops.sql": "e21cddba001ea66e",
    "008_feed.sql": "f56f2bb97fd8df52",
    "009_push_sessions.sql": "c36b4987b08d60a7",
    "010_daily_figures.sql": "be480d73180e0e64",
    "011_operators.sql": "c2f3209cb34a9b6c",
    "012_accounts.sql": "6fa5e48066eaf1b2",
    "013_totals.sql": "544c5496ceb1c186",
    "014_languages.sql": "e6c503a4b64f281e",
}


def test_a_packed_log_reads_and_is_written_as_released():
    assert list(unpack_log(LOG)) == EVENTS
    assert Attempt.replay(parse_net_id("3x3:3e44e38c8"), EVENTS).log == LOG


def test_an_attempt_in_an_unsent_receipt_is_still_accepted():
    for signed, ticket in ATTEMPTS.items():
        assert tickets.verify(signed, PLAYER, Settings(secret="released")) == ticket


async def test_a_live_attempt_in_redis_still_resumes(server, player):
    header = b"an owner" + bytes(8) + bytes(16) + (80_000).to_bytes(4, "little")
    await server.redis.call("SET", f"cp1:{{{player.id}}}:d.2027-05-10", header + LOG, "EX", 600)
    board = (await player.playing()).board
    assert (board["events"], board["clock_ms"]) == ([list(event) for event in EVENTS], 80_000)


def test_no_released_migration_is_edited():
    folder = Path(stores_package.__file__).with_name("migrations")
    found = {
        path.name: hashlib.sha256(path.read_text("utf-8").encode()).hexdigest()[:16] for path in folder.glob("*.sql")
    }
    assert {name: found[name] for name in RELEASED_MIGRATIONS} == RELEASED_MIGRATIONS, "Add a new file instead."
