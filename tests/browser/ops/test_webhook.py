import time

from aiohttp import web
from playwright.async_api import expect

from tests.browser.driver import button
from tests.browser.game.access import assert_accessible
from tests.browser.ops.test_page import region, unlock
from tests.host.receiver import running_receiver
from tests.host.test_webhook import queue_up
from tests.support.server import OPS_TOKEN


async def test_the_page_says_why_the_webhook_stopped_and_an_admin_resumes_it(start_server, new_device, logged_errors):
    async with running_receiver() as receiver:
        server = await start_server(**receiver.env)
        server.clock.time = time.time  # The receiver checks a signature's age by the real clock.
        receiver.answer = lambda _event: web.Response(status=410)
        await queue_up(server, 20)
        await server.run_job("webhook")
        assert "410" in logged_errors.pop().getMessage()

        page = await (await new_device(server.url)).open("/ops")
        await unlock(page, OPS_TOKEN)
        card = region(page, "Webhook")
        await expect(card.locator("dd")).to_contain_text(["Stopped", "20"])
        await expect(card).to_contain_text("The receiver asked us to stop (HTTP 410")
        await assert_accessible(page)

        receiver.answer = lambda _event: web.Response()
        await button(card, "Resume sending").click()
        await expect(card.locator("dd")).to_contain_text(["Sending", "20"])
        await server.run_job("webhook")
        assert len(receiver.taken) == 20
