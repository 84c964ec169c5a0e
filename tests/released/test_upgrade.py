"""Each released program stores what its users do. Today's then opens it, in the same folder and at the same address.

Every test here is async, since pytest-asyncio would set `upgrade` up a second time for those that were not.
"""

import json
import signal
import threading
from contextlib import AsyncExitStack, contextmanager
from datetime import date, timedelta
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace

import http_ece
import pytest
from playwright.async_api import async_playwright

from critical_path.server.results import rules
from tests.released.caller import OPS_TOKEN, PUSH_AUTH, PUSH_KEY, SETTINGS, Caller, receipt_for
from tests.released.compare import assert_none, changes
from tests.released.pages import BrowserPlayer, open_profile
from tests.released.storing import REMINDER, read_lasting, read_live, store_a_guest, store_a_regular
from tests.support.process import free_port, wait_for

_CLOCK_READINGS = ("next_day_in_ms", "exported_at")


@contextmanager
def _serving(program, **settings):
    with program.serve(**settings) as server:
        try:
            yield Caller(server.url, program, settings)
        finally:
            server.send(signal.SIGTERM)
            server.wait()


@pytest.fixture(scope="module")
def push_service():
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            service.pushes.append((self.headers, self.rfile.read(int(self.headers["content-length"]))))
            self.send_response(201)
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Handler) as service:
        service.pushes, service.origin = [], f"http://127.0.0.1:{service.server_port}"
        threading.Thread(target=service.serve_forever, daemon=True).start()
        yield service
        service.shutdown()


@pytest.fixture(scope="module")
async def upgrade(stored_format, today, noon, push_service, tmp_path_factory):
    folder = tmp_path_factory.mktemp("upgrade")
    up = SimpleNamespace(backup=folder / "backup.zip", program=today.at(noon))
    up.settings = SETTINGS | {"CRITICAL_PATH_PUSH_HOSTS": push_service.origin}
    place = up.settings | {"CRITICAL_PATH_DATA_DIR": folder / "data", "PORT": free_port()}
    released = stored_format[1].at(noon)
    push_service.pushes.clear()
    async with async_playwright() as playwright, AsyncExitStack() as stack:
        never_closed = await stack.enter_async_context(open_profile(playwright, folder / "never-closed"))
        async with open_profile(playwright, folder / "profile") as profile:
            with _serving(released, **place) as old:
                up.regular, up.guest = store_a_regular(old), store_a_guest(old, push_service.origin)
                up.stored, up.live = read_lasting(old, up.regular, up.guest), read_live(old, up.regular, up.guest)
                up.saver, up.winner, up.stayer = (BrowserPlayer(old, name) for name in ("saver", "winner", "stayer"))
                for player, where in ((up.saver, profile), (up.winner, profile), (up.stayer, never_closed)):
                    await player.begin(where)
                backup = released.run("backup", up.backup, **place)
                assert backup.returncode == 0, backup.stderr
            # With no server, these taps are on the devices alone.
            await up.saver.tap(3)
            await up.winner.tap()
            await up.stayer.tap(3)
            up.saved_game, up.unsent = await up.saver.kept("games"), await up.winner.kept("receipts")
            await up.stayer.page.evaluate("window.loadedFromTheRelease = true")
        up.caller = stack.enter_context(_serving(up.program, **place))
        # Read at once, since the tests go on to change things.
        up.opened = read_lasting(up.caller, up.regular, up.guest)
        up.resumed = read_live(up.caller, up.regular, up.guest)
        up.profile = await stack.enter_async_context(open_profile(playwright, folder / "profile"))
        yield up


async def test_the_release_stored_something_of_every_kind(upgrade):
    regular, guest = upgrade.stored["regular"], upgrade.stored["guest"]
    assert (regular["me"]["streak"], regular["me"]["theme"], regular["me"]["today"]["stars"]) == (8, "forest", 3)
    counts = {name: len(rows) for name, rows in regular["me/export"].items() if isinstance(rows, list) and rows}
    practice = {"practice_starts": 4, "practice_completions": 3, "practice_ratings": 1}
    others = {"sessions": 1, "starts": 1, "completions": 8, "analytics_events": 2, "operator_actions": 9}
    assert_none(changes(practice | others, counts))
    assert_none(changes(REMINDER, guest["reminder"]))
    assert len(guest["reminder"]["devices"]) == 1
    assert [event[0] for event in upgrade.live["daily"]["events"]] == ["turn", "pin", "pin", "hint"]
    assert upgrade.live["practice"]["events"] == [["turn", 1, 700, 2, 3]]


async def test_past_wins_have_their_lamps_and_best_times(upgrade):
    me = upgrade.opened["regular"]["me"]
    today = me["today"]
    assert len(me["tree"]) == 8
    assert rules.branch(today["size"], today["stars"]) in me["tree"]
    assert me["best_ms"][date.fromisoformat(today["day"]).weekday()] <= today["elapsed_ms"]


async def test_every_stored_value_reads_as_it_did(upgrade):
    assert_none(changes(upgrade.stored, upgrade.opened, ignoring=_CLOCK_READINGS))


async def test_passwords_recovery_codes_and_host_identities_still_sign_in(upgrade):
    caller, guest = upgrade.caller, upgrade.guest
    again = caller.ok("GET /api/me", caller.hand_off("host/42"))
    assert_none(changes(guest.player, again["player"]))
    assert caller.send("POST /api/auth/handoff", body=guest.handoff).status_code == 401
    assert caller.send("GET /api/me", upgrade.regular.ended_token).status_code == 401
    _sign_in_both_ways(caller, upgrade.regular)


async def test_live_attempts_resume_with_their_pins_clock_and_hint_and_can_be_won(upgrade):
    assert_none(changes(upgrade.live, upgrade.resumed))
    with upgrade.caller.playing(upgrade.guest.token) as socket:
        assert (socket.board["events"], socket.board["clock_ms"]) == (upgrade.live["daily"]["events"], 8000)
        # Today's hints reason differently, so the same request may name another tile.
        name, seq, hint = socket.ask(["hint", 4, 3000])[:3]
        assert [name, seq] == list(upgrade.guest.hint[:2])
        assert hint.keys() >= upgrade.guest.hint[2].keys()
        assert socket.board["tiles"][hint["tile"]] != hint["mask"]
    token = upgrade.caller.ok("POST /api/auth/login", body=upgrade.regular.credentials)["token"]
    assert upgrade.caller.ok("POST /api/receipts", token, receipt_for(upgrade.live["practice"]))["duplicate"] is False


async def test_a_released_action_can_be_undone(upgrade):
    undone = upgrade.caller.ok(f"POST /api/ops/actions/{upgrade.regular.exclusion}/undo", OPS_TOKEN, {"reason": "Fair"})
    assert (undone["kind"], undone["reason"], undone["undo_reason"]) == ("exclude", "Ça", "Fair")


async def test_a_game_saved_in_the_browser_resumes_and_is_won(upgrade):
    saver = upgrade.saver
    await saver.come_back(upgrade.profile)
    await saver.press("Resume")
    assert await saver.server_log() == upgrade.saved_game["events"]
    await saver.tap()
    (won,) = await saver.completions()
    assert (won["log"][:5], won["moves"], won["stars"]) == (upgrade.saved_game["events"], len(saver.taps), 3)
    assert saver.errors == []


async def test_an_unsent_receipt_is_delivered_and_counts_once(upgrade):
    winner, caller = upgrade.winner, upgrade.caller
    assert caller.ok("GET /api/me", winner.token)["today"] is None
    await winner.come_back(upgrade.profile)
    (won,) = await winner.completions()
    assert (won["log"], won["route"]) == (upgrade.unsent["events"], "receipt")
    await winner.page.reload()
    again = caller.ok("POST /api/receipts", winner.token, {key: upgrade.unsent[key] for key in ("attempt", "events")})
    assert_none(changes(upgrade.unsent["result"], again, ignoring=["comparison"]))
    assert await winner.completions() == [won]
    assert caller.ok("GET /api/me", winner.token)["xp"] == again["xp"]["total"]
    assert winner.errors == []


async def test_a_released_page_that_stayed_open_reconnects_and_wins(upgrade):
    stayer = upgrade.stayer
    assert [event[3] for event in await stayer.server_log()] == stayer.taps[:5]
    await stayer.tap()
    await stayer.page.get_by_text("Saved", exact=True).first.wait_for()
    (won,) = await stayer.completions()
    assert [event[3] for event in won["log"]] == stayer.taps
    assert (await stayer.page.evaluate("window.loadedFromTheRelease"), stayer.errors) == (True, [])


async def test_the_backup_restores_whole_into_a_new_folder_and_its_reminder_is_sent(
    upgrade, noon, push_service, tmp_path
):
    regular, place = upgrade.regular, upgrade.settings | {"CRITICAL_PATH_DATA_DIR": tmp_path / "data"}
    restore = upgrade.program.run("restore", upgrade.backup, **place)
    assert restore.returncode == 0, restore.stderr
    with _serving(upgrade.program, CRITICAL_PATH_JOBS="off", **place) as caller:
        restored = read_lasting(caller, regular, upgrade.guest)
        # A backup holds nothing of Redis.
        assert_none(changes(upgrade.stored, restored, ignoring=[*_CLOCK_READINGS, "live_attempts"]))
        assert caller.ok("POST /api/receipts", regular.token, regular.receipt)["duplicate"] is False
        assert caller.attempt(upgrade.guest.token)["dealt"] == upgrade.live["daily"]["dealt"]
        _sign_in_both_ways(caller, regular)
        # No route shows a device's keys, or the server's private one. A push needs them all.
        with upgrade.program.at(noon + timedelta(hours=1)).start("worker", **place):
            ((headers, body),) = wait_for(lambda: push_service.pushes, "the reminder")
    assert restored["guest"]["reminder"]["public_key"] in headers["authorization"]
    assert json.loads(http_ece.decrypt(body, private_key=PUSH_KEY, auth_secret=PUSH_AUTH))


def _sign_in_both_ways(caller, regular):
    """Recovery sets the same password again, and ends the account's sessions."""
    by_password = caller.ok("POST /api/auth/login", body=regular.credentials)
    by_code = caller.ok("POST /api/auth/recover", body=regular.credentials | {"recovery_code": regular.recovery_code})
    assert_none(changes([regular.player] * 2, [by_password["player"], by_code["player"]]))


async def test_the_way_back_restores_the_backup_under_the_release_and_takes_a_win_that_was_begun_since(
    upgrade, stored_format, noon, tmp_path
):
    released, place = stored_format[1].at(noon), upgrade.settings | {"CRITICAL_PATH_DATA_DIR": tmp_path / "data"}
    begun_since = upgrade.caller.attempt(upgrade.guest.token)
    receipt = receipt_for(begun_since | {"tiles": begun_since["dealt"], "events": [], "seq": 0})
    restore = released.run("restore", upgrade.backup, **place)
    assert restore.returncode == 0, restore.stderr
    with _serving(released, CRITICAL_PATH_JOBS="off", **place) as caller:
        restored = read_lasting(caller, upgrade.regular, upgrade.guest)
        assert_none(changes(upgrade.stored, restored, ignoring=[*_CLOCK_READINGS, "live_attempts"]))
        assert caller.ok("POST /api/receipts", upgrade.guest.token, receipt)["duplicate"] is False
