"""The pages and files of the client, as a browser, a host's page and a link preview get them."""

import io
import json
import re
import shutil
from html.parser import HTMLParser

import pytest
from PIL import Image

from critical_path.server.config.settings import Settings
from critical_path.server.errors import StartupError
from critical_path.server.languages.wording import load_languages
from critical_path.server.web import client
from critical_path.server.web.client import Client
from tests.support.player import refusal

LANGUAGES = load_languages(None, {})
SCRIPT = "/static/embed/tile.js"
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>'


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.texts = [], {}
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        if self.tags:
            tag, attributes = self.tags[-1]
            self.texts.setdefault(attributes.get("id", tag), data)

    def preview(self, name):
        (content,) = (each["content"] for _, each in self.tags if each.get("property") == f"og:{name}")
        return content


def _picture(kind):
    Image.new("RGB", (64, 64), "teal").save(file := io.BytesIO(), kind)
    return file.getvalue()


def _policy(response):
    return dict(part.split(" ", 1) for part in response.headers["content-security-policy"].split("; "))


@pytest.mark.parametrize("path", ["/", "/play"])
async def test_everything_that_a_page_links_is_served_from_its_own_origin(server, path):
    response = await server.http.get(path)
    links = [link for _, each in Page(response.text).tags if (link := each.get("href") or each.get("src"))]
    icons = [icon["src"] for icon in (await server.http.get("/manifest.webmanifest")).json()["icons"]]
    assert "{{" not in response.text
    for link in {*links, *icons}:
        assert link.startswith(("/", "#"))
        assert (await server.http.get(link)).status_code == 200, link


@pytest.mark.parametrize(
    ("path", "caching"), [("/play", "no-cache"), ("/sw.js", "no-cache"), (SCRIPT, "public, max-age=600")]
)
async def test_what_has_not_changed_is_not_sent_again(server, path, caching):
    tag = (await server.http.get(path)).headers["etag"]
    again = await server.http.get(path, headers={"if-none-match": f'"other", {tag}'})
    assert (again.status_code, again.content, again.headers["cache-control"]) == (304, b"", caching)
    assert (await server.http.get(path, headers={"if-none-match": '"other"'})).status_code == 200


async def test_a_file_is_compressed_only_for_a_client_that_accepts_it(server):
    packed = await server.http.get(SCRIPT, headers={"accept-encoding": "gzip, br"})
    assert packed.headers["content-encoding"] == "gzip"
    assert int(packed.headers["content-length"]) < len(packed.content) / 2
    for accepted in ("identity", "gzip;q=0", "br, GZIP; q=0.0"):
        plain = await server.http.get(SCRIPT, headers={"accept-encoding": accepted})
        assert ("content-encoding" in plain.headers, plain.content) == (False, packed.content)


@pytest.mark.parametrize("path", ["missing.js", "%2e%2e/server/app.py", "", "bundle", "play/play.html", "a%00.js"])
async def test_only_the_clients_own_files_are_served(server, path):
    assert refusal(await server.http.get(f"/static/{path}")) == (404, "not_found")


async def test_a_page_runs_nothing_inline_or_foreign_and_cannot_be_framed(server):
    response = await server.http.get("/play")
    policy = _policy(response)
    assert policy["default-src"] == policy["frame-ancestors"] == policy["base-uri"] == "'none'"
    assert policy["style-src"] == policy["connect-src"] == "'self'"
    assert re.fullmatch(r"'self'( 'sha256-\S+')+", policy["script-src"])
    assert response.headers["x-content-type-options"] == "nosniff"


async def test_listed_hosts_may_frame_the_game_and_import_its_scripts(start_server):
    server = await start_server(CRITICAL_PATH_ALLOWED_ORIGINS="https://a.example, http://b.example:81/")
    assert _policy(await server.http.get("/play"))["frame-ancestors"] == "https://a.example http://b.example:81"
    script = await server.http.get(SCRIPT, headers={"origin": "https://a.example"})
    assert script.headers.get_list("access-control-allow-origin") in (["*"], ["https://a.example"])


@pytest.mark.parametrize("name", ["""</script></title><b x="'>&amp;""", "{{head}} \\1 Chemin ✨"])
async def test_the_operators_name_stays_text(start_server, name):
    server = await start_server(CRITICAL_PATH_NAME=name)
    page = Page((await server.http.get("/play")).text)
    assert page.texts["title"] == page.preview("title") == json.loads(page.texts["config"])["name"] == name
    assert (await server.http.get("/manifest.webmanifest")).json()["name"] == name


async def test_a_link_preview_has_absolute_addresses(start_server):
    server, public = await start_server(), await start_server(CRITICAL_PATH_PUBLIC_URL="https://pipes.example")
    page = Page((await server.http.get("/play?puzzle=x")).text)
    assert page.preview("url") == f"{server.url}/play"
    assert Image.open(io.BytesIO((await server.http.get(page.preview("image"))).content)).size == (1200, 630)
    assert Page((await public.http.get("/play")).text).preview("url") == "https://pipes.example/play"
    assert Page((await server.http.get("/play", headers={"host": 'a"b'})).text).preview("url") == "/play"


@pytest.mark.parametrize("path", ["", "/", "/play", "/ops"])
async def test_under_a_path_every_address_in_a_page_its_preview_and_its_manifest_has_that_path(start_server, path):
    server = await start_server(CRITICAL_PATH_PUBLIC_URL="https://example.com/games/path/")
    page = Page((await server.http.get(f"/games/path{path}")).text)
    manifest = (await server.http.get("/games/path/manifest.webmanifest")).json()
    links = [link for _, each in page.tags if (link := each.get("href") or each.get("src"))]
    links += [manifest["id"], manifest["scope"], manifest["start_url"], *(icon["src"] for icon in manifest["icons"])]
    if path != "/ops":
        links += [page.preview(name).removeprefix("https://example.com") for name in ("url", "image")]
    for link in links:
        assert link.startswith("/games/path/")
        assert (await server.http.get(link)).status_code == 200, link


@pytest.mark.parametrize("kind", ["png", "jpeg", "gif", "webp"])
async def test_a_raster_logo_is_known_by_its_bytes_and_used_in_previews(start_server, tmp_path, kind):
    (logo := tmp_path / "logo.svg").write_bytes(_picture(kind))
    server = await start_server(CRITICAL_PATH_LOGO=str(logo))
    served = await server.http.get(Page((await server.http.get("/play")).text).preview("image"))
    assert (served.headers["content-type"], served.content) == (f"image/{kind}", logo.read_bytes())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
async def test_an_svg_logo_can_run_nothing_and_previews_keep_a_raster(start_server, tmp_path, encoding):
    (logo := tmp_path / "logo").write_text(f"<!-- ours -->\r\n{SVG}", encoding)
    server = await start_server(CRITICAL_PATH_LOGO=str(logo))
    page = Page((await server.http.get("/play")).text)
    served = await server.http.get(json.loads(page.texts["config"])["logo"])
    assert (served.headers["content-type"], served.content) == ("image/svg+xml", logo.read_bytes())
    assert "sandbox" in served.headers["content-security-policy"]
    assert page.preview("image").endswith("/og.png")


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"", "not a whole"),
        (b"<html/>", "not a whole"),
        (SVG[:30].encode(), "not a whole"),
        (_picture("png")[:60], "not a whole"),
        (_picture("png") + bytes(2**20), "over 1 MiB"),
    ],
    ids=["empty", "html", "half an svg", "half a png", "huge"],
)
def test_a_bad_logo_stops_the_start_and_is_named(tmp_path, content, reason):
    (logo := tmp_path / "logo.png").write_bytes(content)
    with pytest.raises(StartupError, match=f"CRITICAL_PATH_LOGO .*logo.png.* {reason}"):
        Client(Settings(logo=logo), LANGUAGES)


def test_the_version_follows_the_files_and_the_settings_and_nothing_else(tmp_path, monkeypatch):
    monkeypatch.setattr(client, "STATIC", copy := shutil.copytree(client.STATIC, tmp_path / "static"))
    versions = [Client(Settings(), LANGUAGES).version]
    assert Client(Settings(secret="other", port=1), LANGUAGES).version == versions[0]
    versions += [Client(other, LANGUAGES).version for other in (Settings(name="Other"), Settings(practice=True))]
    scripts = Client(Settings(), LANGUAGES).bundle.scripts
    for name in (f"bundle/{scripts['play'][0]}", "play/play.html", f"bundle/{scripts['worker'][0]}"):
        (copy / name).write_text((copy / name).read_text() + ";")
        versions.append(Client(Settings(), LANGUAGES).version)
    assert len(set(versions)) == 6


def test_a_missing_build_stops_the_start_and_says_how_to_make_it(tmp_path, monkeypatch):
    monkeypatch.setattr(client, "STATIC", tmp_path)
    with pytest.raises(StartupError, match="npm run build"):
        Client(Settings(), LANGUAGES)


async def test_the_page_is_given_the_streaks_that_unlock_themes(server):
    config = json.loads(Page((await server.http.get("/play")).text).texts["config"])
    assert config["themeUnlocks"] == {"default": 0, "forest": 7, "midnight": 30, "solar": 100}


@pytest.mark.parametrize("path", ["/", "/play", "/ops"])
async def test_a_pages_scripts_and_styles_are_kept_for_good(server, path):
    links = [each.get("href") or each.get("src", "") for _, each in Page((await server.http.get(path)).text).tags]
    code = [link for link in links if link.endswith((".js", ".css"))]
    assert 2 <= len(code) <= 4
    for link in code:
        assert re.search(r"-[A-Z0-9]{8}\.", link)
        assert (await server.http.get(link)).headers["cache-control"] == "public, max-age=31536000, immutable"


async def test_a_node_that_lacks_another_releases_file_lets_nobody_cache_the_refusal(server):
    response = await server.http.get("/static/bundle/play-AAAAAAAA.js")
    assert (response.status_code, response.headers["cache-control"]) == (404, "no-store")


async def test_a_script_leads_to_a_map_that_holds_its_sources(server):
    script = await server.http.get(SCRIPT)
    address = script.url.join(re.search(r"sourceMappingURL=(.+)", script.text)[1])
    source_map = (await server.http.get(address)).json()
    sources = dict(zip(source_map["sources"], source_map["sourcesContent"], strict=True))
    assert sources["../embed/main.jsx"] == (client.STATIC / "embed/main.jsx").read_text()
