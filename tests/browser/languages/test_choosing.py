"""Which language a player gets, on every device and offline, and what Arabic leaves alone."""

from playwright.async_api import expect

from tests.accounts.visitor import Visitor, player_of
from tests.browser.driver import button, dealt_board, installed, start, tile
from tests.browser.game.hands import a_corner, heading, heard, turned
from tests.browser.host.host_site import host_tile, running_site
from tests.reminders import steps
from tests.support.server import eventually

_KEPT_LANGUAGES = """async () => {
    const requests = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return [...new Set(requests.flat().flatMap(({ url }) => url.match(/([\\w-]+)\\.[\\w-]+\\.ftl$/)?.[1] ?? []))];
}"""


async def choose(page, label, name, action):
    await page.get_by_role("combobox", name=label).select_option(label=name)
    await button(page, action).click()


async def remembers(player, **language):
    async def matches():
        return language.items() <= (await player.me())["language"].items()

    await eventually(matches)


async def test_the_host_outranks_the_players_choice_which_outranks_the_claim_and_then_the_browser(server, new_device):
    player = await server.player(sub="ada")
    phone = await new_device(server.url, player, locale="es-MX")
    await expect(button(await phone.open(), "Empezar")).to_be_visible()
    await remembers(player, chosen=None, claimed=None, shown="es")

    def entrance(path):
        return f"{path}#handoff={server.handoff_token(sub='ada', locale='fr_CA')}"

    page = await phone.open(entrance("/"))
    await page.get_by_role("link", name="Réglages").click()
    await choose(page, "Langue", "日本語", "Changer de langue")
    await expect(button(page, "言語を変更")).to_be_focused()
    await expect(page).to_have_title("設定 – Critical Path")
    await remembers(player, chosen="ja", claimed="fr-CA", shown="ja")

    laptop = await new_device(server.url, locale="ko-KR")
    await expect(button(await laptop.open(), "Sign in")).to_be_visible()
    await expect(button(await laptop.open(entrance("/play")), "スタート")).to_be_visible()
    await expect(button(await laptop.open(entrance("/play") + "&lang=xx"), "スタート")).to_be_visible()
    hosted = await laptop.open(entrance("/") + "&lang=PT-pt")
    await hosted.get_by_role("link", name="Configurações").click()
    await hosted.reload()
    await expect(heading(hosted, "Conta")).to_be_visible()
    await expect(heading(hosted, "Idioma")).to_have_count(0)
    await remembers(player, chosen="ja", shown="pt-BR")
    await hosted.evaluate("location.hash = 'lang=de'")
    await expect(heading(hosted, "Finde den heutigen Pfad")).to_be_visible()

    await choose(page, "言語", "自動", "言語を変更")
    await expect(heading(page, "Réglages")).to_be_visible()


async def test_the_offline_copy_has_the_players_language_and_no_other(server, player, new_device):
    device = await new_device(server.url, player, locale="de-AT", service_workers="allow")
    page = await device.open("/#settings")
    await installed(page)
    assert await page.evaluate(_KEPT_LANGUAGES) == ["de"]
    await choose(page, "Sprache", "Français", "Sprache ändern")
    await expect(heading(page, "Réglages")).to_be_visible()

    async def only_french():
        return await page.evaluate(_KEPT_LANGUAGES) == ["fr"]

    await eventually(only_french)
    await server.stop()
    await device.context.set_offline(True)
    await (await device.context.new_cdp_session(page)).send("Network.clearBrowserCache")
    # The host asks for a language that this device has never had.
    page = await device.open("/play#lang=ja")
    await button(page, "Comment jouer").click()
    await expect(button(page, "Passer la leçon")).to_be_visible()
    await expect(page.locator("html")).to_have_attribute("lang", "fr")


async def test_an_arabic_account_that_is_recovered_on_an_english_phone_is_in_arabic_at_once(server, new_device):
    registered = await Visitor(server).register("Layla")
    await player_of(server, registered).http.put("/api/me/language", json={"chosen": "ar"})
    page = await (await new_device(server.url, locale="en-GB")).open("/")
    await button(page, "Forgot password?").click()
    await page.get_by_label("Name").fill("Layla")
    await page.get_by_label("Recovery code").fill(registered.json()["recovery_code"])
    await page.get_by_label("New password").fill("a long password")
    await page.keyboard.press("Enter")

    title = server.services.languages["ar"].entries["recovery-title"].text
    await expect(heading(page, title)).to_be_focused()
    await expect(page.locator("html")).to_have_attribute("dir", "rtl")
    await expect(page.get_by_role("main", include_hidden=True)).to_contain_text("ارسم مسار اليوم")


async def test_an_unsaved_time_outlasts_a_change_of_language_and_zones_are_named_in_it(device, player):
    await steps.choose(player, time="19:30", time_zone="Europe/Paris")
    page = await device.open("/#settings")
    time, zone = page.locator("[name=time]"), page.locator("[name=time_zone] :checked")
    await expect(zone).to_have_text("France Time")
    await time.fill("06:15")
    await choose(page, "Language", "العربية", "Change language")

    await expect(zone).to_have_text("توقيت فرنسا")
    await expect(time).to_have_value("06:15")
    names = await page.locator("[name=time_zone] option").all_text_contents()
    assert len(set(names)) == len(names) > 300
    assert not [name for name in names if "/" in name]
    await time.press("Enter")

    async def is_saved():
        return (await player.get("/api/reminder"))["time"] == "06:15"

    await eventually(is_saved)


async def test_words_that_cannot_be_fetched_leave_the_page_in_its_language_and_say_so(device):
    page = await device.open("/#settings")
    await expect(heading(page, "Settings")).to_be_focused()
    await page.route("**/de.*.ftl", lambda route: route.abort())
    await choose(page, "Language", "Deutsch", "Change language")
    await expect(page.get_by_role("alert")).to_contain_text("Couldn't reach the server")
    await page.unroute_all()
    await button(page, "Change language").click()
    await expect(heading(page, "Einstellungen")).to_be_visible()


async def test_arabic_mirrors_the_page_but_not_the_board_its_keys_or_a_turn(server, player, new_device):
    page = await (await new_device(server.url, player, locale="ar-EG")).open()
    await start(page, "ابدأ")
    back, first, second = [await each.bounding_box() for each in (button(page, "رجوع"), tile(page, 0), tile(page, 1))]
    assert first["x"] < second["x"] < back["x"]
    await tile(page, 0).press("ArrowRight")
    await expect(tile(page, 1)).to_be_focused()
    board = await dealt_board(server)
    await tile(page, corner := a_corner(board)).click()
    mask = turned(board, corner).tiles[corner]
    await expect(heard(page)).to_contain_text("أُديرت القطعة")
    said = await heard(page).inner_text()
    ends = {1: "اليمين", 2: "الأعلى", 4: "اليسار", 8: "الأسفل"}
    assert sum(end for end, word in ends.items() if word in said) == mask


async def test_the_tile_follows_the_account_then_its_attribute_and_passes_that_to_its_frame(start_server, new_device):
    with running_site() as site:
        site.server = server = await start_server(CRITICAL_PATH_ALLOWED_ORIGINS=site.url)
        site.game = server.url
        player = await server.player(sub="ada")
        await player.http.put("/api/me/language", json={"chosen": "es"})
        page = await (await new_device(site.url, locale="de")).open("/")
        await expect(host_tile(page)).to_contain_text("Traza el camino de hoy")
        await page.locator("critical-path-tile").evaluate("(tile) => { tile.lang = 'ar'; }")
        await expect(host_tile(page)).to_contain_text("ارسم مسار اليوم")
        await expect(host_tile(page)).to_have_css("direction", "rtl")
        await host_tile(page).click()
        await expect(button(page.frame_locator("iframe"), "تخطي الدرس")).to_be_visible()


async def test_words_that_fail_to_come_cost_one_load_and_no_sign_in_even_with_storage_denied(server, new_device):
    player = await server.player(sub="ada")
    await player.http.put("/api/me/language", json={"chosen": "de"})
    device = await new_device(server.url)
    await device.context.add_init_script("""for (const name of ['localStorage', 'sessionStorage']) {
        Object.defineProperty(window, name, { get() { throw new DOMException('Denied', 'SecurityError'); } });
    }""")
    page, loads = await device.context.new_page(), []
    page.on("request", lambda request: request.is_navigation_request() and loads.append(request))
    await page.route("**/*.ftl", lambda route: route.abort() if len(loads) == 1 else route.continue_())
    await page.goto(f"{server.url}/play#handoff={server.handoff_token(sub='ada')}", wait_until="commit")
    await expect(button(page, "Anleitung überspringen")).to_be_visible()
    assert len(loads) == 2
