"""Checks that any screen can be held to: axe in every theme, and a layout that fits."""

from importlib.resources import files

THEMES = ("default", "forest", "midnight", "solar")
SCHEMES = ("light", "dark")

_AXE = (files("axe_playwright_python") / "axe.min.js").read_text()
_WCAG = {"type": "tag", "values": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"]}
# A theme changes colours only, so past the first only the rules about colour can come out differently.
_COLOUR = {"type": "rule", "values": ["color-contrast", "link-in-text-block"]}
_RUN = """async (looks) => {
    const { dataset } = document.documentElement;
    const before = { ...dataset };
    const found = [];
    for (const [theme, scheme, runOnly] of looks) {
        Object.assign(dataset, { theme, scheme });
        for (const animation of document.getAnimations()) {
            if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
        }
        const { violations } = await axe.run({ runOnly, resultTypes: ['violations'], preload: false });
        for (const { id, nodes } of violations) {
            found.push(...nodes.map((node) => `${theme} ${scheme}: ${id} at ${node.target}: ${node.failureSummary}`));
        }
    }
    Object.assign(dataset, before);
    return found;
}"""
_SPILLS = """() => {
    for (const animation of document.getAnimations()) if (animation instanceof CSSTransition) animation.finish();
    const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.documentElement;
    const edge = document.documentElement.clientWidth;
    const cut = [...scope.querySelectorAll('h1, h2, p, button, input, a')].filter((element) => {
        const { left, right, width } = element.getBoundingClientRect();
        const overflows = element.matches('button:not(.tile)') && element.scrollWidth > element.clientWidth + 1;
        return width > 1 && (left < -0.5 || right > edge + 0.5 || overflows);
    });
    if (scope.scrollWidth > scope.clientWidth) cut.push(scope);
    return cut.map((element) => `too wide: ${element.outerHTML.slice(0, 80)}`);
}"""


async def violations(page):
    """What axe finds against WCAG 2.1 A and AA, in four themes, light and dark."""
    if not await page.evaluate("'axe' in window"):
        await page.evaluate(_AXE)
    looks = [[theme, scheme, _COLOUR] for theme in THEMES for scheme in SCHEMES]
    looks[0][2] = _WCAG
    return await page.evaluate(_RUN, looks)


async def assert_accessible(page):
    found = await violations(page)
    assert not found, "\n".join(found)


async def spills(page):
    """Whatever does not fit the width of the window."""
    return await page.evaluate(_SPILLS)
