"""The build suits the oldest supported browsers, and an older one is told so."""

import json
import subprocess

from playwright.async_api import expect

from critical_path.server.web.client import STATIC
from tests.support.process import REPO


async def test_a_browser_that_is_too_old_gets_one_sentence_in_its_language_and_nothing_else(new_device, server):
    device = await new_device(server.url, locale="de")
    await device.context.add_init_script("delete AbortSignal.timeout")
    for path in ("/", "/play"):
        page = await device.context.new_page()
        await page.goto(server.url + path, wait_until="commit")
        sentence = "Dieser Browser ist zu alt für Critical Path, bitte aktualisiere ihn oder nimm einen anderen."
        await expect(page.get_by_text(sentence)).to_be_visible()
        await page.wait_for_function("() => document.readyState === 'complete'")
        assert await page.locator("body").inner_text() == sentence


def test_the_linter_names_each_api_that_a_supported_browser_lacks():
    code = """export function draw(box, list) {
        box.showPopover();
        box.checkVisibility();
        box.ariaLabel = URL.canParse(list.toSorted());
        box.showModal(list.findLast(structuredClone), AbortSignal.timeout(1), new CloseWatcher());
    }"""
    command = [
        "node_modules/.bin/eslint",
        "--format=json",
        "--stdin",
        "--stdin-filename=critical_path/static/ui/sample.js",
    ]
    (report,) = json.loads(subprocess.run(command, input=code, cwd=REPO, capture_output=True, text=True).stdout)
    named = [each["message"].split()[0] for each in report["messages"] if each["ruleId"] == "browsers/supported-apis"]
    assert named == ["showPopover", "checkVisibility", "ariaLabel", "URL.canParse", "toSorted", "CloseWatcher"]


def test_no_built_stylesheet_has_what_a_supported_browser_would_drop():
    """Lightning CSS lowers the first, and cannot lower the others."""
    sheets = {path.name: path.read_text("utf-8") for path in (STATIC / "bundle").glob("*.css")}
    features = ("light-dark(", ":has(", ":popover-open", ":dir(")
    assert len(sheets) > 2
    assert [(name, feature) for name, css in sheets.items() for feature in features if feature in css] == []
