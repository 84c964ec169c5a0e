"""Settings → Notifications, and a push on its whole way to the real service worker."""

from pathlib import Path

import pytest
from playwright.async_api import expect

from tests.accounts.visitor import PASSWORD, Visitor, player_of
from tests.browser.driver import button, installed, set_hidden
from tests.browser.game.access import assert_accessible, spills
from tests.reminders.push_service import encoded, running_push_service
from tests.reminders.steps import add_device, choose, run_at
from tests.support.server import eventually

pytestmark = pytest.mark.whole_browser

_SHOWN = """async () => {
    const shown = await (await navigator.serviceWorker.ready).getNotifications();
    return shown.map(({ title, body, renotify }) => [title, body, renotify]);
}"""
# Only the system's own tap lets a worker open or focus a window, so the test notes what it asks for.
_TAP = """async () => {
    const asked = [];
    clients.openWindow = async (url) => asked.push(['open', url]);
    WindowClient.prototype.focus = async function () { return asked.push(['focus', new URL(this.url).pathname]); };
    const [notification] = await registration.getNotifications();
    await new Promise((waitUntil) =>
        dispatchEvent(Object.assign(new NotificationEvent('notificationclick', { notification }), { waitUntil })));
    return asked;
}"""
_IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Version/18.0 Safari/604.1"


@pytest.fixture
async def push():
    async with running_push_service() as service:
        yield service


@pytest.fixture
async def server(start_server, push):
    server = await start_server(CRITICAL_PATH_PUSH_HOSTS=push.url)
    push.clock = server.clock
    return server


@pytest.fixture
async def device(new_device, server, player, push):
    phone = {"viewport": {"width": 320, "height": 568}, "timezone_id": "Asia/Calcutta"}
    device = await new_device(server.url, player, service_workers="allow", permissions=["notifications"], **phone)
    await device.context.expose_function("newSubscription", lambda key: push.subscribe(encoded(bytes(key))))
    await device.context.add_init_script(path=Path(__file__).with_name("push-manager.js"))
    return device


@pytest.fixture
async def page(device):
    return await device.open("/#settings")


def switch(page):
    return page.get_by_role("switch", name="Daily reminder")


async def turn_on(page):
    await switch(page).click()
    await button(page, "Turn on").click()
    await expect(switch(page)).to_be_checked()


async def devices_of(player):
    return (await player.get("/api/reminder"))["devices"]


async def deliver(page, data):
    """Hands a decrypted push to the service worker, as the browser's push client does. Gives what it shows."""
    await installed(page)
    session, registrations = await page.context.new_cdp_session(page), []
    session.on("ServiceWorker.workerRegistrationUpdated", lambda event: registrations.extend(event["registrations"]))
    await session.send("ServiceWorker.enable")

    async def registered():
        return registrations

    (registration, *_) = await eventually(registered)
    message = {"origin": registration["scopeURL"], "registrationId": registration["registrationId"], "data": data}
    await session.send("ServiceWorker.deliverPushMessage", message)
    return await eventually(lambda: page.evaluate(_SHOWN))


async def test_a_player_opts_in_is_reminded_and_a_tap_opens_the_game(page, server, player, push):
    await expect(switch(page)).not_to_be_checked()
    await switch(page).click()
    await expect(page.get_by_role("heading", name="When should it come?")).to_be_focused()
    await expect(page.get_by_label("Time", exact=True)).to_have_value("09:00")
    await expect(page.get_by_label("Time zone")).to_have_value("Asia/Calcutta")
    assert not await spills(page)
    assert not (await player.get("/api/reminder"))["enabled"]
    await button(page, "Turn on").click()
    await expect(page.get_by_text("Next reminder: Tuesday 9:00 AM.")).to_be_visible()
    await expect(switch(page)).to_be_focused()

    await run_at(server, "2027-05-11 03:30")
    (sent,) = push.delivered
    text = "Today's Critical Path is ready — 2 minutes to map the path."
    assert await deliver(page, sent.data) == [["Critical Path", text, True]]
    (worker,) = page.context.service_workers
    assert await worker.evaluate(_TAP) == [["open", "/play"]]

    async def cleared():
        return not await page.evaluate(_SHOWN)

    await eventually(cleared)
    await page.goto(f"{server.url}/play")
    await deliver(page, sent.data)
    assert await worker.evaluate(_TAP) == [["focus", "/play"]]


async def test_the_time_zone_and_quiet_hours_are_saved_and_the_switch_turns_it_off(device, page, player):
    await turn_on(page)
    await page.get_by_label("Time", exact=True).fill("23:15")
    await page.get_by_label("Time zone").select_option("America/New_York")
    await page.get_by_role("switch", name="Quiet hours").check()
    await expect(page.get_by_text("Saved. Next reminder: Tuesday 7:00 AM.")).to_be_visible()
    await page.get_by_label("Until").fill("22:00")
    await button(page, "Save").click()
    await expect(page.get_by_role("alert")).to_contain_text("different times")
    device.problems[:] = [problem for problem in device.problems if "status of 400" not in problem]
    await page.get_by_label("Until").fill("06:45")
    await button(page, "Save").click()
    await expect(page.get_by_text("Saved. Next reminder: Tuesday 6:45 AM.")).to_be_visible()
    assert (await player.get("/api/reminder"))["next_at"] == "2027-05-11T10:45:00+00:00"
    assert not await spills(page)
    await assert_accessible(page)

    await page.reload()
    await expect(page.get_by_label("Until")).to_have_value("06:45")
    await page.get_by_role("switch", name="Quiet hours").uncheck()
    await expect(page.get_by_text("Saved. Next reminder: Monday 11:15 PM.")).to_be_visible()
    await switch(page).click()
    await expect(switch(page)).not_to_be_checked()
    assert not (await player.get("/api/reminder"))["enabled"]


async def test_the_time_and_zone_chosen_on_opting_in_stay_when_quiet_hours_are_switched_on(page, player):
    await switch(page).click()
    await page.get_by_label("Time", exact=True).fill("19:30")
    await page.get_by_label("Time zone").select_option("Europe/Paris")
    await button(page, "Turn on").click()
    await page.get_by_role("switch", name="Quiet hours").check()

    await expect(page.get_by_text("Saved. Next reminder: Monday 7:30 PM.")).to_be_visible()
    await expect(page.get_by_label("Time", exact=True)).to_have_value("19:30")
    await expect(page.get_by_label("Time zone")).to_have_value("Europe/Paris")
    saved = await player.get("/api/reminder")
    assert (saved["time"], saved["time_zone"], saved["quiet_from"]) == ("19:30", "Europe/Paris", "22:00")


async def test_a_screen_that_was_left_open_follows_another_device_and_undoes_nothing(device, page, player):
    async def elsewhere(**changes):
        assert (await player.http.patch("/api/reminder", json=changes)).is_success

    await turn_on(page)
    time, unsaved = page.get_by_label("Time", exact=True), page.get_by_text("Not saved yet.")
    await time.fill("18:30")
    await elsewhere(time="08:00", time_zone="UTC", quiet_from="01:00", quiet_until="02:00")
    await device.context.set_offline(True)
    await set_hidden(page, False)
    await expect(page.get_by_text("this may be out of date")).to_be_visible()
    await device.context.set_offline(False)
    await expect(page.get_by_label("Until")).to_have_value("02:00")
    await expect(page.get_by_text("Next reminder: Tuesday 8:00 AM.")).to_be_visible()
    await expect(time).to_have_value("18:30")
    await expect(time).to_be_focused()
    await expect(unsaved).to_be_visible()

    await button(page, "Save").click()
    await expect(page.get_by_text("Saved. Next reminder: Monday 6:30 PM.")).to_be_visible()
    await expect(unsaved).to_be_hidden()
    await player.win()
    await set_hidden(page, False)
    await expect(page.get_by_text("Next reminder: Tuesday 6:30 PM.")).to_be_visible()
    await expect(page.get_by_text("Monday")).to_have_count(0)

    await elsewhere(enabled=False, time_zone="Europe/Paris")
    await time.fill("19:00")
    await button(page, "Save").click()
    await expect(page.get_by_text("has been turned off on another device")).to_be_visible()
    await expect(switch(page)).to_be_focused()
    saved = await player.get("/api/reminder")
    assert (saved["enabled"], saved["time"], saved["time_zone"]) == (False, "19:00", "Europe/Paris")


async def test_a_new_password_keeps_this_device_reminded_and_no_other(device, server, push):
    player = player_of(server, await Visitor(server).register())
    await device.sign_in(player)
    page = await device.open("/#settings")
    await turn_on(page)
    here = await devices_of(player)
    await add_device(player_of(server, await Visitor(server).login()), push)
    await server.postgres.execute(
        "UPDATE push_devices SET session = NULL WHERE endpoint = $1", *here
    )  # As 1.0 left it.
    await button(page, "Change password").click()
    await page.get_by_label("Current password").fill(PASSWORD)
    await page.get_by_label("New password").fill("brand new")
    await page.keyboard.press("Enter")
    await expect(page.get_by_text("Password changed.")).to_be_visible()
    assert len(await eventually(lambda: devices_of(player))) == 1
    assert await server.postgres.fetchval("SELECT session IS NOT NULL FROM push_devices")


async def test_after_a_410_the_next_visit_subscribes_afresh(page, server, player, push):
    await turn_on(page)
    (dead,) = await devices_of(player)
    push.answers[dead] = [410]
    await run_at(server, "2027-05-11 03:30")
    assert await devices_of(player) == []
    await page.goto(f"{server.url}/play")
    (fresh,) = await eventually(lambda: devices_of(player))
    await run_at(server, "2027-05-12 03:30")
    assert push.endpoints == [fresh] != [dead]

    await server.postgres.execute("DELETE FROM push_devices")
    await page.goto(f"{server.url}/#settings")
    await expect(page.get_by_text("This device gets it.")).to_be_visible()
    assert len(await devices_of(player)) == 1


async def test_a_second_device_joins_and_leaves_by_itself(device, player):
    await choose(player)
    page = await device.open("/#settings")
    await expect(page.get_by_text("No device gets it at the moment.")).to_be_visible()
    for press, then, count in (
        ("Remind me here", "Stop on this device", 1),
        ("Stop on this device", "Remind me here", 0),
    ):
        await button(page, press).click()
        await expect(button(page, then)).to_be_focused()
        assert len(await devices_of(player)) == count


async def test_a_browser_is_not_reminded_from_sign_out_until_its_player_is_back(page, server):
    await turn_on(page)
    await button(page, "Sign out").click()
    await expect(button(page, "Sign in")).to_be_visible()
    subject = await server.postgres.fetchval("SELECT host_subject FROM players")
    again = await server.player(sub=subject)
    assert await devices_of(again) == []
    await page.goto(f"{server.url}/play#handoff={server.handoff_token(sub=subject)}")
    await eventually(lambda: devices_of(again))


async def test_the_reminder_comes_back_on_signing_in_again_on_the_page_that_was_signed_out(device, server):
    player = player_of(server, await Visitor(server).register("Ada"))
    await device.sign_in(player)
    page = await device.open("/#settings")
    await turn_on(page)
    await page.get_by_role("link", name="Back").click()
    assert (await player.http.post("/api/auth/logout-everywhere")).is_success
    elsewhere = player_of(server, await Visitor(server).login("Ada"))
    assert await devices_of(elsewhere) == []

    await set_hidden(page, False)
    await page.get_by_label("Name").fill("Ada")
    await page.get_by_label("Password").fill(PASSWORD)
    await page.keyboard.press("Enter")
    await eventually(lambda: devices_of(elsewhere))


async def test_a_browser_that_cannot_subscribe_says_so_and_the_reminder_stays_off(page, player):
    await page.evaluate("() => { PushManager.prototype.subscribe = () => Promise.reject(new DOMException()); }")
    await switch(page).click()
    await button(page, "Turn on").click()
    await expect(page.get_by_role("alert")).to_contain_text("couldn't set up notifications")
    assert not (await player.get("/api/reminder"))["enabled"]


async def test_denied_permission_is_explained_in_place(page, player):
    await switch(page).click()
    await page.context.clear_permissions()
    await page.context.grant_permissions([])
    await button(page, "Turn on").click()
    await expect(page.get_by_role("dialog")).to_have_count(0)
    await expect(switch(page)).to_have_accessible_description(
        "Notifications are blocked for this site. Allow them in your browser's site settings, then come back."
    )
    await expect(switch(page)).to_be_disabled()
    assert not (await player.get("/api/reminder"))["enabled"]


async def test_an_iphone_is_told_of_the_home_screen_and_can_still_turn_the_reminder_off(new_device, server, player):
    await choose(player)
    iphone = await new_device(server.url, player, user_agent=_IPHONE, has_touch=True)
    await iphone.context.add_init_script("delete window.PushManager; delete window.Notification;")
    page = await iphone.open("/#settings")
    await expect(page.get_by_role("region", name="Notifications")).to_contain_text("Add to Home Screen")
    await switch(page).click()
    await expect(switch(page)).not_to_be_checked()


async def test_where_the_host_delivers_it_no_permission_is_asked_and_no_device_joins(start_server, new_device):
    """As in a WebView, which has no notifications and no push."""
    server = await start_server(CRITICAL_PATH_HOST_HANDLES="push")
    player = await server.player()
    device = await new_device(server.url, player, timezone_id="Europe/Paris", viewport={"width": 360, "height": 740})
    await device.context.add_init_script("delete window.Notification; delete window.PushManager;")
    page = await device.open("/#settings")
    await turn_on(page)
    card = page.get_by_role("region", name="Notifications")
    await expect(card).to_contain_text("Next reminder:")
    await expect(card.get_by_role("button")).to_have_text(["Save"])
    await card.get_by_label("Time", exact=True).fill("19:30")
    await button(card, "Save").click()
    await expect(card).to_contain_text("Saved. Next reminder:")
    await run_at(server, "2027-05-10 17:30Z")
    assert await server.postgres.fetchval("SELECT array_agg(type) FROM feed") == ["reminder.due"]
    await switch(page).click()
    await expect(card).to_contain_text("The reminder is off.")
