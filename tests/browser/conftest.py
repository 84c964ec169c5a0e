"""Browsers that last for the whole run, and for each test fresh profiles whose pages must raise no error."""

import pytest
from playwright.async_api import async_playwright

from tests.browser.driver import Device, launch_options, teach

_SAVING_CPU = ("--in-process-gpu", "--enable-features=NetworkServiceInProcess2", "--gamepad-polling-interval=16")
_WITH_MOTION = ("test_controls", "test_growth", "test_results", "test_review", "test_touch", "test_weight", "test_win")


@pytest.fixture(scope="session")
async def playwright():
    async with async_playwright() as running:
        yield running


@pytest.fixture(scope="session")
async def launched(playwright):
    """Gives the headless shell or the whole Chromium, each started when it is first asked for."""
    browsers = {}

    async def get(*, shell):
        if shell not in browsers:
            browsers[shell] = await playwright.chromium.launch(**launch_options(*_SAVING_CPU, shell=shell))
        return browsers[shell]

    yield get
    for each in browsers.values():
        await each.close()


@pytest.fixture
async def browser(launched, request):
    return await launched(shell=not request.node.get_closest_marker("whole_browser"))


@pytest.fixture
def motion(request):
    """Drawing it nearly doubles the cost of a game, so it is on only in the files that test how the game moves."""
    return "no-preference" if request.path.stem in _WITH_MOTION else "reduce"


@pytest.fixture
async def new_device(browser, start_server, motion):
    """`await new_device(server.url, player, viewport=...)`, with any of Playwright's context options.

    With no player it is signed out. Service workers are blocked unless `service_workers="allow"`, so that `route` sees
    every request. A test that expects a console error checks `device.problems` and clears it.
    """
    devices = []

    async def make(url, player=None, *, first_visit=False, browser=browser, **options):
        defaults = {"service_workers": "block", "reduced_motion": motion}
        devices.append(device := Device(await browser.new_context(**defaults | options), url))
        await device.watch()
        if not first_visit:
            await teach(device.context, url)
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
