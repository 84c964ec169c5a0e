"""A player's choices and devices, and the operator's keys and hosts."""

import asyncio
import base64

import pytest
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat, PublicFormat

from critical_path.server.config.settings import Settings
from critical_path.server.errors import StartupError
from critical_path.server.reminders.endpoints import service_of
from critical_path.server.reminders.vapid import check_settings
from tests.reminders.push_service import BROWSER_KEY, encoded, point_of, subscription_to
from tests.reminders.steps import add_device, choose, reminded, run_at
from tests.support.player import refusal

LISTED = Settings.from_env({"CRITICAL_PATH_PUSH_HOSTS": "Push.Example.com, *.example.org:8443, http://lan.example:81/"})


async def test_the_reminder_is_off_at_first_and_set_for_nine(server, player):
    reminder = await player.get("/api/reminder")
    assert [reminder[name] for name in ("enabled", "time", "time_zone", "devices")] == [False, "09:00", None, []]
    assert refusal(await server.http.get("/api/reminder")) == (401, "sign_in_needed")


async def test_the_old_zone_names_that_browsers_send_are_known(player):
    for zone, due in (("Asia/Calcutta", "03:30"), ("Europe/Kiev", "06:00")):
        assert (await choose(player, time_zone=zone))["next_at"] == f"2027-05-11T{due}:00+00:00"


async def test_a_bad_choice_is_named_and_changes_nothing(player):
    before = await choose(player, time="00:00", quiet_from="01:00", quiet_until="00:00")
    changes = [{"time": each} for each in ("24:00", "9:00", "09:60", "09:00\n", "٠٩:٠٠", 9, None)]
    changes += [{"time_zone": each} for each in ("Mars/Olympus", "", "../zones", "Europe", "localtime", None)]
    for change in [*changes, {"enabled": "yes"}, {"quiet_until": None}, {"quiet_from": "late"}]:
        response = await player.http.put("/api/reminder", json=before | change)
        assert refusal(response) == (400, "bad_request"), change
        assert next(iter(change)) in response.json()["error"]["message"]
    assert (await player.http.put("/api/reminder", json=before | {"quiet_until": "01:00"})).status_code == 400
    assert await player.get("/api/reminder") == before


@pytest.mark.parametrize(
    "endpoint",
    [
        "https://fcm.googleapis.com/fcm/send/abc:APA91b-_",
        "https://android.googleapis.com/gcm/send/abc",
        "https://jmt17.google.com/fcm/send/abc",
        "https://updates.push.services.mozilla.com:443/wpush/v2/abc",
        "https://web.push.apple.com/abc",
        "https://wns2-par02p.notify.windows.com/w/?token=BQY%2b%2f%3d",
        "https://push.example.com/abc",
        "https://a.b.example.org:8443/abc",
        "http://lan.example:81/abc",
    ],
)
def test_real_push_services_and_listed_hosts_are_accepted(endpoint):
    assert service_of(endpoint, LISTED)


@pytest.mark.parametrize(
    "endpoint",
    [
        "http://fcm.googleapis.com/abc",
        "http://web.push.apple.com/abc",
        "http://push.example.com/abc",
        "https://fcm.googleapis.com:8443/abc",
        "https://fcm.googleapis.com.example.net/abc",
        "https://fcm.googleapis.com@example.net/abc",
        "https://example.net\\@fcm.googleapis.com/abc",
        "https://example.net/.push.apple.com",
        "https://example.net#.push.apple.com/",
        "https://notpush.apple.com/abc",
        "https://a.example.org/abc",
        "https://fcm.googleapis.com/abc\r\nHost: example.net",
        "https://fcm.googleapis.com/" + "a" * 2048,
        "https://localhost/abc",
        "",
    ],
    ids=lambda endpoint: endpoint[:50],
)
def test_any_other_endpoint_is_not(endpoint):
    assert service_of(endpoint, LISTED) is None


async def test_a_subscription_that_could_not_be_sent_to_is_refused_at_once(player, push):
    good = subscription_to(f"{push.url}/abc")
    points = ("", "!!", "é", 7, encoded(b"\4" + b"\1" * 64), point_of(BROWSER_KEY, PublicFormat.CompressedPoint))
    keys = [good["keys"] | {"p256dh": each} for each in points] + [good["keys"] | {"auth": "abc"}, {}, None]
    for each in keys:
        response = await player.http.post("/api/reminder/devices", json=good | {"keys": each})
        assert refusal(response) == (400, "bad_request"), each
    unlisted = subscription_to(f"{player.server.url}/abc")
    assert refusal(await player.http.post("/api/reminder/devices", json=unlisted)) == (400, "unknown_push_service")
    assert (await player.get("/api/reminder"))["devices"] == []


async def test_a_player_keeps_their_ten_newest_devices(server, player, push):
    added = []
    for _ in range(12):
        server.clock.advance(seconds=1)
        added.append(await add_device(player, push))
    assert (await player.get("/api/reminder"))["devices"] == added[2:]


async def test_a_browser_is_reminded_for_whoever_subscribed_it_last(server, push):
    first, second = await reminded(server, push), await server.player()
    await second.http.request("DELETE", "/api/reminder/devices", json={"endpoint": first.endpoint})
    assert (await first.get("/api/reminder"))["devices"] == [first.endpoint]
    for _ in range(2):
        await second.http.post("/api/reminder/devices", json=subscription_to(first.endpoint))
    assert [(await each.get("/api/reminder"))["devices"] for each in (first, second)] == [[], [first.endpoint]]


async def test_the_key_is_made_once_for_every_node_and_outlives_a_new_secret(server, start_node, player):
    nodes = [server, await start_node(), await start_node(CRITICAL_PATH_SECRET="another secret")]
    answers = await asyncio.gather(*(player.on(node).get("/api/reminder") for node in nodes))
    assert len({answer["public_key"] for answer in answers}) == 1


async def test_a_given_key_is_used_however_it_was_saved(start_node, push):
    key = ec.generate_private_key(ec.SECP256R1())
    raw = key.private_numbers().private_value.to_bytes(32)
    pem = key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption()).decode()
    older_pem = key.private_bytes(Encoding.PEM, PrivateFormat.TraditionalOpenSSL, NoEncryption()).decode()
    for text in (
        encoded(raw),
        base64.b64encode(raw).decode(),
        older_pem.replace("\n", "\r\n"),
        pem.replace("\n", "\\n"),
    ):
        server = await start_node(CRITICAL_PATH_VAPID_PRIVATE_KEY=text)
        assert (await (await server.player()).get("/api/reminder"))["public_key"] == point_of(key)
    await reminded(server, push)
    await run_at(server, "2027-05-11 09:00")
    assert len(push.delivered) == 1


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("CRITICAL_PATH_VAPID_PRIVATE_KEY", "not a key"),
        ("CRITICAL_PATH_VAPID_PRIVATE_KEY", encoded(bytes(32))),
        ("CRITICAL_PATH_VAPID_PRIVATE_KEY", point_of(ec.derive_private_key(7, ec.SECP256R1()))),
        ("CRITICAL_PATH_VAPID_CONTACT", "the operator"),
        ("CRITICAL_PATH_PUSH_HOSTS", "*"),
    ],
)
async def test_a_setting_that_cannot_be_read_stops_the_start_by_name(start_server, name, value):
    with pytest.raises(StartupError, match=name):
        await start_server(**{name: value})


@pytest.mark.parametrize(
    "contact", ["", "mailto:me@localhost", "https://localhost:8000", "https://127.0.0.1", "a@b.local"]
)
async def test_a_missing_or_local_contact_is_warned_of_and_the_server_starts(start_server, caplog, contact):
    server = await start_server(CRITICAL_PATH_VAPID_CONTACT=contact)
    (warning,) = [message for message in caplog.messages if "CRITICAL_PATH_VAPID_CONTACT" in message]
    assert "iPhones" in warning
    assert (await server.http.get("/healthz")).status_code == 200


@pytest.mark.parametrize(
    "env",
    [
        {"CRITICAL_PATH_VAPID_CONTACT": "mailto:ops@example.com"},
        {"CRITICAL_PATH_VAPID_CONTACT": "https://example.com/contact"},
        {"CRITICAL_PATH_PUBLIC_URL": "https://play.example.com"},
    ],
)
def test_a_public_contact_brings_no_warning(caplog, env):
    check_settings(Settings.from_env(env))
    assert not caplog.messages


@pytest.mark.parametrize(
    ("local_accounts", "handles", "warnings"),
    [("off", "push", 0), ("off", "reminders", 0), ("on", "push", 1), ("off", "erasure", 1)],
)
def test_a_contact_is_asked_for_only_if_somebody_can_get_a_web_push(caplog, local_accounts, handles, warnings):
    env = {"CRITICAL_PATH_LOCAL_ACCOUNTS": local_accounts, "CRITICAL_PATH_HOST_HANDLES": handles}
    check_settings(Settings.from_env(env | {"CRITICAL_PATH_HANDOFF_SECRET": "s" * 32}))
    assert len(caplog.messages) == warnings
