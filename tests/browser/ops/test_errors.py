"""A real error in the files as they are served reaches Sentry under its source file and line."""

import pytest

from critical_path.server.web.client import STATIC
from tests.browser.driver import installed, start, tap
from tests.ops.conftest import reporting_server, sentry  # noqa: F401
from tests.ops.stand_in import errors_in
from tests.support.server import eventually


@pytest.fixture
def server(reporting_server):  # noqa: F811
    return reporting_server


@pytest.fixture
def reported_at(sentry):  # noqa: F811
    """Checks that the one error's innermost frame is the line of `file` that holds `words`."""

    async def check(file, words):
        (error,) = errors_in(await eventually(sentry.received))
        frame = error["stacktrace"]["frames"][-1]
        lines = (STATIC / file).read_text().split("\n")
        (number,) = (number for number, line in enumerate(lines, 1) if words in line)
        assert (frame["filename"], frame["lineno"]) == (f"/static/{file}", number)
        assert frame["context_line"] == lines[number - 1]

    return check


@pytest.mark.parametrize("motion", ["no-preference"])
async def test_an_error_in_play_names_its_source(device, page, reported_at):
    await start(page)
    await page.evaluate("delete Element.prototype.animate")
    await tap(page, [0])
    await reported_at("board/tile.js", ".animate(")
    device.problems.clear()


async def test_an_error_in_a_part_that_loads_on_demand_names_its_source(device, page, reported_at):
    await start(page)
    await page.evaluate("delete Navigator.prototype.getGamepads; dispatchEvent(new Event('gamepadconnected'))")
    await reported_at("ui/gamepad.js", "navigator.getGamepads()")
    device.problems.clear()


async def test_an_error_in_the_service_worker_names_its_source(new_device, server, player, reported_at):
    device = await new_device(server.url, player, service_workers="allow")
    await installed(await device.open())
    (worker,) = device.context.service_workers
    await worker.evaluate("dispatchEvent(new PushEvent('push', { data: 'not JSON' }))")
    await reported_at("worker/push.js", "event.data?.json()")
    device.problems.clear()
