"""Players in a Chromium profile on disk. Today's page is touched only by its public hooks."""

import re
from contextlib import asynccontextmanager

from tests.browser.driver import PATIENCE_MS, launch_options
from tests.released.caller import winning_turns
from tests.support.server import eventually

# As in a browser without Background Sync, so that it is the page that delivers a receipt.
_NO_BACKGROUND_SYNC = "delete ServiceWorkerRegistration.prototype.sync"
SKIP_THE_TUTORIAL = """localStorage.setItem('critical-path:preferences:1', '{"taught": true}')"""
_READ_VERSION_1 = """([name, shelf]) => new Promise((resolve, reject) => {
    const opening = indexedDB.open(name, 1);
    opening.onerror = reject;
    opening.onsuccess = () => {
        const reading = opening.result.transaction(shelf).objectStore(shelf).getAll();
        reading.onsuccess = () => resolve(reading.result);
        opening.result.close();
    };
})"""


@asynccontextmanager
async def open_profile(playwright, folder):
    context = await playwright.chromium.launch_persistent_context(folder, **launch_options())
    context.set_default_timeout(PATIENCE_MS)
    await context.add_init_script(_NO_BACKGROUND_SYNC)
    try:
        yield context
    finally:
        await context.close()


class BrowserPlayer:
    """Each has a host name of its own under localhost, and so its own cookies, storage and service worker."""

    def __init__(self, caller, name):
        self._caller = caller
        self._name = name
        self._origin = caller.url.replace("127.0.0.1", f"{name}.localhost")
        self.token = caller.hand_off(name)
        self.errors = []

    async def begin(self, profile):
        """On the released page: signs in, waits for the service worker, and makes two taps that the server gets."""
        await self._new_page(profile)
        await self.page.goto(f"{self._origin}/healthz")
        await self.page.evaluate(SKIP_THE_TUTORIAL)
        await self.page.goto(f"{self._origin}/play#handoff={self._caller.handoff_token(self._name)}")
        await self.press("Start")
        await eventually(lambda: self.page.evaluate("!!navigator.serviceWorker.controller"))
        self._database = f"critical-path:{self._caller.ok('GET /api/me', self.token)['player']['id']}"
        turns = winning_turns(self._caller.attempt(self.token))
        self.taps = [tile for *_, tile, quarters in turns for _ in range(quarters)]
        self.tapped = 0
        await self.tap(2)
        await self.server_log()

    async def come_back(self, profile):
        """Opens the game again, and checks that the released service worker let today's page through."""
        served = self._caller.send("GET /play").headers["x-client-version"]
        await self._new_page(profile)
        response = await self.page.goto(f"{self._origin}/play")
        assert (response.from_service_worker, response.headers["x-client-version"]) == (True, served)

    async def press(self, name):
        await self.page.get_by_role("button", name=re.compile(f"^{name}$")).click()
        await self.page.locator('[data-tile="0"]').wait_for()
        await self.page.locator(".tap-shield").wait_for(state="detached")

    async def tap(self, count=None):
        """The next taps of the solution, or all the rest."""
        for tile in self.taps[self.tapped :][:count]:
            await self.page.locator(f'[data-tile="{tile}"]').click(force=True)
            self.tapped += 1

    async def kept(self, shelf):
        """The released client's one record on this shelf, once it has every tap."""

        async def written():
            records = await self.page.evaluate(_READ_VERSION_1, [self._database, shelf])
            return records and len(records[0]["events"]) == self.tapped and records[0]

        return await eventually(written)

    async def server_log(self):
        """Once it has every tap."""

        async def arrived():
            events = self._caller.attempt(self.token)["events"]
            return len(events) >= self.tapped and events

        return await eventually(arrived)

    async def completions(self):
        """Once there is one."""

        async def recorded():
            return self._caller.ok("GET /api/me/export", self.token)["completions"]

        return await eventually(recorded)

    async def _new_page(self, profile):
        self.page = await profile.new_page()
        self.page.on("pageerror", lambda error: self.errors.append(error))
