"""The operator's stylesheet, as it is checked at boot, served and allowed."""

import re

import pytest

from critical_path.server.config.settings import Settings
from critical_path.server.errors import StartupError
from critical_path.server.languages.wording import load_languages
from critical_path.server.web.client import Client
from critical_path.server.web.stylesheet import Stylesheet


@pytest.fixture
def serve(start_server, tmp_path):
    """Gives the server, the sheet as it is served, and the sources that the page's policy allows."""

    async def start(text, encoding="utf-8", **settings):
        (tmp_path / "look.css").write_text(text, encoding)
        server = await start_server(CRITICAL_PATH_STYLESHEET=str(tmp_path / "look.css"), **settings)
        page = await server.http.get("/play")
        last = re.findall(r'rel="stylesheet"[^>]* href="([^"]+)"', page.text)[-1]
        directives = map(str.split, page.headers["content-security-policy"].split("; "))
        return server, (await server.http.get(last)).text, {name: sources for name, *sources in directives}

    return start


async def test_it_is_on_the_players_pages_and_not_the_operators_and_a_byte_order_mark_is_dropped(serve):
    server, served, _ = await serve(":root { --critical-path-font: 'Łódź'; }", "utf-8-sig")
    assert served == ':root { --critical-path-font: "Łódź"; }'
    linked = ["operator-styles" in (await server.http.get(path)).text for path in ("/", "/play", "/ops")]
    assert linked == [True, True, False]


async def test_the_sites_that_it_names_are_allowed_for_fonts_and_images_and_never_for_scripts(serve):
    _, _, policy = await serve(
        """/* url(https://commented.example/a.png) */
        a { background: URL( https://cdn.example:8443/a.png ), url("//pictures.example/b (1).png"); }
        b { background: url("data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' fill='url(%23a)'/>"); }
        i { background: url('https://bad.example;script-src *'); }"""
    )
    named = ["https://cdn.example:8443", "pictures.example"]
    assert (policy["font-src"], policy["img-src"]) == (
        ["'self'", "data:", *named],
        ["'self'", "data:", "blob:", *named],
    )
    scripts = [source for source in policy["script-src"] if not source.startswith("'sha256-")]
    assert policy["style-src"] == policy["connect-src"] == scripts == ["'self'"]


@pytest.mark.parametrize("form", ['url("{}")', "'{}'", "url({})"])
async def test_a_font_services_sheet_can_be_imported(serve, form):
    _, _, policy = await serve(f"@import {form.format('https://fonts.example/css2?family=A:wght@400;700')};")
    assert (policy["style-src"], "https:" in policy["font-src"]) == (["'self'", "https://fonts.example"], True)


async def test_fonts_and_images_beside_it_are_served_under_the_path_and_anything_else_is_named(serve, tmp_path, caplog):
    (tmp_path / "fonts").mkdir()
    (tmp_path / "fonts/Brand Bold.WOFF2").write_bytes(b"wOF2")
    (tmp_path / "notes.txt").write_text("private")
    server, served, _ = await serve(
        "a { src: url('./fonts/Brand%20Bold.WOFF2?v=2#bold'), url(notes.txt), url(gone.png); }",
        CRITICAL_PATH_PUBLIC_URL="https://example.com/games/path",
    )
    address = re.fullmatch(r'a { src: url\("(/games/path/\S+)#bold"\), url\(notes.txt\), url\(gone.png\); }', served)[1]
    font = await server.http.get(address)
    assert (font.content, font.headers["content-type"]) == (b"wOF2", "font/woff2")
    assert "notes.txt" in caplog.text
    assert "gone.png" in caplog.text


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_it_is_read_as_css_however_an_editor_saved_it(tmp_path, encoding):
    (tmp_path / "a (1).png").write_bytes(b"PNG")
    text = r"""/* Café */ a { content: "/* url(//quoted.example/)"; mask: url(a\ \(1\).png); }
    @media print { b { background: image-set("https://sets.example/b.png" 2x); } } /* */"""
    (tmp_path / "look.css").write_text(text, encoding)
    sheet = Stylesheet(tmp_path / "look.css", "")
    assert sheet.origins == {"https://sets.example"}
    assert sheet.assets[re.search(r'mask: url\("(.*?)"\)', sheet.text)[1]].body == b"PNG"


@pytest.mark.parametrize(
    ("content", "reason"),
    [("a { font: 'Café' }".encode("cp1252"), "save the file as UTF-8"), (b" " * 2**21, "over 1 MiB")],
    ids=["garbled", "huge"],
)
def test_a_bad_one_stops_the_start_and_is_named(tmp_path, content, reason):
    (sheet := tmp_path / "look.css").write_bytes(content)
    with pytest.raises(StartupError, match=f"CRITICAL_PATH_STYLESHEET .*look.css.* {reason}"):
        Client(Settings(stylesheet=sheet), load_languages(None, {}))
