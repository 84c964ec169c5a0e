"""One Chromium for the whole run, and for each test fresh profiles whose pages must raise no error."""

import pytest
from playwright.async_api import async_playwright

from tests.browser.driver import Device, launch_options, taught


@pytest.fixture(scope="session")
async def playwright():
    async with async_playwright() as running:
        yield running


@pytest.fixture(scope="session")
async def browser(playwright):
    async with await playwright.chromium.launch(**launch_options()) as running:
        yield running


@pytest.fixture
def motion(request):
    """Drawing it is a fifth of a test's CPU, so it is on only in the folders that test the game's own screens."""
    return "no-preference" if request.path.parent.name in ("game", "review") else "reduce"


@pytest.fixture
async def new_device(browser, start_server, motion):
    """`await new_device(server.url, player, viewport=...)`, with any of Playwright's context options.

    With no player it is signed out. Service workers are blocked unless `service_workers="allow"`, so that `route` sees
    every request. A test that expects a console error checks `device.problems` and clears it.
    """
    devices = []

    async def make(url, player=None, *, first_visit=False, browser=browser, **options):
        storage = None if first_visit else taught(url)
        defaults = {"service_workers": "block", "storage_state": storage, "reduced_motion": motion}
        devices.append(device := Device(await browser.new_context(**defaults | options), url))
        await device.watch()
        if "service_workers" not in options:
            # The first route turns interception on, and an open page's next request may slip past before that holds.
            await device.context.route("**/never-requested", lambda route: route.abort())
        if player:
            await device.sign_in(player)
        return device

    yield make
    problems = [problem for device in devices for problem in device.problems]
    for device in devices:
        await device.context.close()
    assert not problems, "\n".join(problems)


@pytest.fixture
async def device(new_device, server, player):
    return await new_device(server.url, player)


@pytest.fixture
async def page(device):
    """`/play`, signed in as `player`, before Start."""
    return await device.open()
