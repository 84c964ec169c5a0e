"""A host's colours, whole or in part, make a Default theme that is legible in the game, the tile and the card."""

import base64
import io
import re

import pytest
from PIL import Image
from playwright.async_api import expect

from critical_path.server.web.client import STATIC
from tests.browser.driver import button, installed
from tests.browser.game.access import violations
from tests.browser.host.bridges import app_around
from tests.browser.host.host_site import host_tile, open_game
from tests.support.server import eventually

PALETTES = [
    {"accent": "#ffd400"},
    {"accent": "#1a1a6e"},
    {"background": "white"},
    {"background": "black"},
    {"text": "#222"},
    {"surface": "hsl(220 20% 16%)", "accent": "oklch(60% 0.25 300)"},
    {"background": "#808080", "board": "#777"},
    {"background": "#fff", "surface": "#fff", "text": "#333", "muted": "#aaa", "board": "#fafafa", "lit": "#9ef"},
    {"background": "light-dark(#fdf6e3, #002b36)", "text": "light-dark(#657b83, #839496)", "muted": "#0008"},
    {"accent": "not-a-colour", "radius": "0"},
]
_ON_PAGE = [(text, ground, 4.5) for text in ("ink", "muted", "accent", "warn") for ground in ("bg", "surface", "soft")]
_ON_BOARD = [(shape, ground, 3) for shape in ("dim", "lit", "lamp", "fault", "mark") for ground in ("slab", "tile")]
PAIRS = [*_ON_PAGE, *_ON_BOARD, ("on-accent", "accent-fill", 4.5), ("star", "surface", 3)]

_PAINTED = """(names) => {
    const probe = document.body.appendChild(document.createElement('span'));
    const pen = document.createElement('canvas').getContext('2d', { willReadFrequently: true });
    return Object.fromEntries(names.map((name) => {
        probe.style.color = `var(--cp-${name})`;
        pen.fillStyle = getComputedStyle(probe).color;
        pen.fillRect(0, 0, 1, 1);
        return [name, [...pen.getImageData(0, 0, 1, 1).data.slice(0, 3)]];
    }));
}"""
_USE_PALETTE = """(declarations) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`:root { ${declarations} }`);
    document.adoptedStyleSheets = [sheet];
    document.documentElement.style.cssText = '';
}"""
_FITTED = "() => document.documentElement.style.getPropertyValue('--cp-fitted-light-ink')"
_DESIGN_SYSTEM = """:root { --muted: oklch(0.96 0 0); --ink: #eee; --bg: #000; --radius: 9em; --accent: #502;
    --critical-path-accent: var(--accent); }"""
_DOT = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>'


def _contrast(*colours):
    def luminance(colour):
        linear = [
            value / 12.92 if value <= 0.04045 else ((value + 0.055) / 1.055) ** 2.4
            for value in (c / 255 for c in colour)
        ]
        return sum(weight * value for weight, value in zip((0.2126, 0.7152, 0.0722), linear, strict=True))

    darker, lighter = sorted(map(luminance, colours))
    return (lighter + 0.05) / (darker + 0.05)


def _declarations(palette):
    return "".join(f"--critical-path-{name}: {value};" for name, value in palette.items())


@pytest.fixture
def settings(request, tmp_path):
    """With a parameter, the server has that text as its stylesheet."""
    if not hasattr(request, "param"):
        return {}
    (tmp_path / "dot.svg").write_text(_DOT)
    (tmp_path / "look.css").write_text(request.param)
    return {"CRITICAL_PATH_STYLESHEET": str(tmp_path / "look.css")}


async def test_every_derived_colour_has_its_contrast_with_any_of_these_palettes(page):
    await expect(button(page, "Start")).to_be_visible()
    names = sorted({name for pair in PAIRS for name in pair[:2]})
    for palette in PALETTES:
        await page.evaluate(_USE_PALETTE, _declarations(palette))
        for scheme in ("dark", "light"):
            await page.evaluate("(scheme) => (location.hash = `scheme=${scheme}`)", scheme)
            await expect(page.locator("html")).to_have_attribute("data-scheme", scheme)
            await eventually(lambda: page.evaluate(_FITTED))
            painted = await page.evaluate(_PAINTED, names)
            weak = [(one, other) for one, other, least in PAIRS if _contrast(painted[one], painted[other]) < least]
            assert not weak, (palette, scheme, painted)
        if palette == {"accent": "#ffd400"}:
            await expect(button(page, "Start")).to_have_css("background-color", "rgb(255, 212, 0)")


@pytest.mark.parametrize("settings", [_DESIGN_SYSTEM], indirect=True, ids=["sheet"])
async def test_the_variables_of_a_hosts_design_system_change_only_what_it_hands_to_the_game(visitor, site):
    site.style = _DESIGN_SYSTEM
    page = await visitor.open("/")
    await expect(host_tile(page)).to_contain_text("Stim Streak")
    assert not await violations(page)
    game = await open_game(page)
    await expect(button(game, "Start")).to_have_css("background-color", "rgb(85, 0, 34)")
    await eventually(lambda: game.evaluate(_FITTED))
    painted = await game.evaluate(_PAINTED, ["muted", "bg"])
    assert _contrast(*painted.values()) >= 4.5
    assert not await violations(game)


def test_every_variable_and_animation_of_the_game_is_in_its_own_namespace():
    built = [*(STATIC / "bundle").glob("*.css"), *(STATIC / "bundle").glob("*.js")]
    pattern = r"""(?:(?<=["'`])--|var\(--|@keyframes )([a-z][\w-]*)"""
    names = {name for path in built for name in re.findall(pattern, path.read_text("utf-8"))}
    assert "cp-muted" in names
    assert {name for name in names if not name.startswith(("cp-", "critical-path-"))} == set()


async def test_a_part_that_the_host_restyles_stays_legible_also_when_that_comes_later(visitor, site):
    site.style = "critical-path-tile::part(tile) { background: white; color: #111; }"
    page = await visitor.open("/")
    await expect(host_tile(page)).to_contain_text("Stim Streak")
    await expect(host_tile(page).locator("b")).to_have_css("color", "rgb(17, 17, 17)")
    assert not await violations(page)

    async def is_legible():
        return not await violations(page)

    for rule in (
        "::part(tile) { background: #eee; }",
        "::part(tile) { background: none; }",
        "{ --critical-path-surface: #203; }",
    ):
        await page.evaluate(
            "(text) => (document.querySelector('style').textContent = text)", f"critical-path-tile{rule}"
        )
        await eventually(is_legible)
    await expect(host_tile(page)).to_have_css("background-color", "rgb(34, 0, 51)")


@pytest.mark.parametrize(
    "settings",
    [
        """:root { --brand: #502; --critical-path-surface: #fee; --critical-path-accent: var(--brand); }
        html[data-scheme='dark'] { --critical-path-surface: #311; }
        @font-face { font-family: Brand; src: local('Nothing'); }
        button { padding: 0 !important; }"""
    ],
    indirect=True,
    ids=["sheet"],
)
async def test_the_operators_stylesheet_reaches_the_tile_and_the_hosts_page_outweighs_it_there_and_in_the_frame(
    visitor, site
):
    page = await visitor.open("/")
    await expect(host_tile(page)).to_have_css("background-color", "rgb(255, 238, 238)")
    await expect(host_tile(page).locator(".name")).to_have_css("color", "rgb(85, 0, 34)")
    await expect(host_tile(page)).not_to_have_css("padding", "0px")
    assert await page.evaluate("[...document.fonts].map((font) => font.family)") == ["Brand"]
    await page.locator("critical-path-tile").evaluate("(tile) => tile.setAttribute('scheme', 'dark')")
    await expect(host_tile(page)).to_have_css("background-color", "rgb(51, 17, 17)")

    await page.add_style_tag(content=":root { --critical-path-surface: #113; --critical-path-accent: #fa0; }")
    await expect(host_tile(page)).to_have_css("background-color", "rgb(17, 17, 51)")
    game = await open_game(page)
    await expect(game.locator("html")).to_have_attribute("data-scheme", "dark")
    await expect(button(game, "Start")).to_have_css("background-color", "rgb(255, 170, 0)")


@pytest.mark.parametrize(
    "settings",
    [":root { --critical-path-background: #fee; } main { background: url(dot.svg); }"],
    indirect=True,
    ids=["sheet"],
)
async def test_the_operators_stylesheet_stays_last_and_is_in_the_offline_copy_with_its_images(new_device, link, player):
    device = await new_device(link.url, player, service_workers="allow")
    page = await device.open("/")
    await installed(page)
    link.refuse()
    await device.context.set_offline(True)
    async with page.expect_response("**/static/operator/*.svg") as image:
        await page.reload()
    assert (await image.value).from_service_worker
    await expect(page.locator("body")).to_have_css("background-color", "rgb(255, 238, 238)")
    await page.get_by_role("link", name="Stats").click()
    await page.wait_for_function("() => document.styleSheets.length > 2")
    assert await page.evaluate("[...document.styleSheets].at(-1).ownerNode.id") == "operator-styles"


@pytest.mark.parametrize(
    "settings",
    [":root { --critical-path-background: light-dark(#fee, #311); --critical-path-board: #024; }"],
    indirect=True,
    ids=["sheet"],
)
async def test_the_card_is_in_the_hosts_colours_and_scheme_whatever_theme_the_player_wears(new_device, server, player):
    await player.win_days(7)
    assert (await player.http.put("/api/me/theme", json={"theme": "forest"})).status_code == 200
    device = await new_device(server.url, player)
    app = await app_around(device, "ios")
    page = await device.open("/play#embed=native&scheme=dark")
    await expect(page.locator("body")).to_have_css("background-color", "rgb(10, 22, 14)")
    await button(page, "Share").click()
    picture = base64.b64decode((await app.hears("share"))["image"].partition(",")[2])
    card = Image.open(io.BytesIO(picture)).convert("RGB")
    commonest = {colour for _, colour in sorted(card.getcolors(card.width * card.height))[-2:]}
    assert commonest == {(0x33, 0x11, 0x11), (0x00, 0x22, 0x44)}
