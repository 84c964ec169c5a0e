"""Retakes the screenshots, the icons and the README's film: `pytest -m on_demand -k test_pictures`."""

from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image
from playwright.async_api import expect

from tests.browser.driver import button, dealt_board, start, winning_taps
from tests.browser.game.access import SCHEMES, THEMES
from tests.browser.game.hands import hold_the_celebration
from tests.browser.game.tour import LEGS, regular
from tests.support.player import winning_events

pytestmark = pytest.mark.on_demand

ROOT = Path(__file__).parents[3]
ICONS = ROOT / "critical_path/static/icons"
FILM = ROOT / "docs/images/play.webp"
# The play clock advances a second a turn, which is a person's pace.
_STEP_BY_HAND = """() => {
    let now = performance.now();
    performance.now = () => now;
    const hold = () => document.getAnimations().filter((each) => each.playState === 'running').forEach((each) => {
        each.pause();
        each.currentTime = 0;
    });
    // The wave of a win moves on by timers.
    const [later, waiting] = [setTimeout, new Set()];
    window.setTimeout = (task, ms) =>
        ms < 1000 && document.querySelector('.solved') ? void waiting.add({ task, ms }) : later(task, ms);
    window.turn = async (number) => {
        now += 1000;
        await document.querySelector(`[data-tile="${number}"]`).click();
        document.activeElement.blur();
        hold();
    };
    window.step = async (ms) => {
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
        for (const timer of waiting) if ((timer.ms -= ms) < 0 && waiting.delete(timer)) timer.task();
        hold();
        for (const each of document.getAnimations()) {
            each.currentTime += ms;
            if (each.currentTime >= each.effect.getComputedTiming().endTime) each.finish();
        }
    };
}"""
WINDOWS = {"small": (320, 568), "sideways": (568, 320), "phone": (390, 844), "desktop": (1280, 760)}


async def shoot(page, path):
    await page.screenshot(path=path, animations="disabled")
    with Image.open(path) as picture:
        assert picture.convert("L").entropy() > 0.1, f"{path.name} is blank"


@pytest.mark.parametrize("leg", LEGS)
async def test_every_state_is_pictured_in_every_window(leg, start_server, new_device):
    async for name, page, focus in leg(start_server, new_device):
        await expect(focus).to_be_visible()
        for window, (width, height) in WINDOWS.items():
            await page.set_viewport_size({"width": width, "height": height})
            for scheme in SCHEMES:
                await page.emulate_media(color_scheme=scheme)
                await shoot(page, ROOT / f"screenshots/{name}-{window}-{scheme}.png")


async def test_a_game_in_progress_is_pictured_in_every_theme(start_server, new_device):
    server, player = await regular(start_server)
    socket = await player.playing()
    moves = [event[3:] for event in winning_events(socket.board) if event[3] % 7 + event[3] // 7 // 2 > 2]
    await socket.play([["turn", seq, 72_000, *move] for seq, move in enumerate(moves, 1)])
    window = {"viewport": {"width": 1100, "height": 680}, "device_scale_factor": 1.5}
    page = await (await new_device(server.url, player, **window)).open()
    await start(page, "Resume")
    await page.mouse.move(0, 0)
    for theme in THEMES:
        for scheme in SCHEMES:
            look = {"theme": theme, "scheme": scheme}
            await page.evaluate("(look) => void Object.assign(document.documentElement.dataset, look)", look)
            await shoot(page, ROOT / f"screenshots/{theme}-theme-{scheme}.png")
    await page.emulate_media(forced_colors="active")
    await shoot(page, ROOT / "screenshots/forced-colours.png")


async def test_a_solve_is_filmed_for_the_readme(start_server, new_device):
    """The page's animations are stepped by hand, so the film is as smooth on a busy machine as on an idle one."""
    server, player = await regular(start_server, "2027-05-12T12:00")
    page = await (await new_device(server.url, player, viewport={"width": 1100, "height": 770})).open()
    await start(page)
    await page.mouse.move(0, 0)
    await hold_the_celebration(page)
    await page.evaluate(_STEP_BY_HAND)
    frames = []

    async def film(count, ms):
        for _ in range(count):
            await page.evaluate("(ms) => step(ms)", ms)
            frame = Image.open(BytesIO(await page.screenshot())).convert("RGB")
            frames.append((frame.resize((800, 560), Image.Resampling.LANCZOS), ms))

    await film(1, 900)
    for number in winning_taps(await dealt_board(server)):
        await page.evaluate("(number) => turn(number)", number)
        await film(1, 45)
        await film(1, 115)
    await film(16, 80)
    await page.evaluate("endWait()")
    await expect(button(page, "Share")).to_be_visible()
    await film(5, 100)
    await film(20, 100)  # Today's branch arrives.
    await film(1, 3000)
    (first, *rest), durations = zip(*frames, strict=True)
    # Key frames are most of the file's size. Without any, each slow fade would leave its smear to the end.
    first.save(FILM, save_all=True, append_images=rest, duration=durations, quality=75, method=4, kmin=14, kmax=15)
    assert FILM.stat().st_size < 500_000


async def test_the_icons_are_drawn_from_the_logo(browser):
    logo = (ICONS / "logo.svg").read_text()
    async with await browser.new_page() as page:
        # The margin keeps the mark inside the circle that a launcher may crop the icon to.
        await page.set_content(
            f"<style>body{{margin:7vw;background:#10262e}}svg{{width:86vw;height:86vw}}</style>{logo}"
        )
        for side in (192, 512):
            await page.set_viewport_size({"width": side, "height": side})
            await shoot(page, ICONS / f"icon-{side}.png")


async def test_the_link_preview_is_drawn_from_the_artwork(server, new_device):
    """It carries no name, so that it suits a host with its own."""
    window = {"viewport": {"width": 1200, "height": 630}, "bypass_csp": True}
    page = await (await new_device(server.url, **window)).open()
    await expect(page.locator(".art .solved")).to_be_visible()
    await expect(page.get_by_label("Name")).to_be_visible()
    await page.locator(".panel").evaluate("""(panel) => {
        panel.innerHTML = '<h1>One board<br>a day.</h1><p class="muted">Turn the pipes.<br>Light every tile.</p>';
    }""")
    await page.add_style_tag(
        content=""".play { --side: 590px; --aside: 450px; --gutter: 30px; grid-template-rows: 1fr }
        .bar { display: none }
        .play main { padding: 0 } .panel h1 { font-size: 80px } .panel p { font-size: 36px; line-height: 1.25 }"""
    )
    await shoot(page, ICONS / "og.png")
