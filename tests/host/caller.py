"""A host's server, as the game meets one."""

from urllib.parse import quote

KEY = "a-host-key-for-the-tests"
ENV = {"CRITICAL_PATH_HOST_KEYS": f"an-older-key, {KEY}"}


def address_of(sub):
    return f"/api/host/players/{quote(sub, safe='').replace('.', '%2E')}"


class Host:
    def __init__(self, server, cursor=None):
        self.http = server.client(headers={"authorization": f"Bearer {KEY}"})
        self.cursor = cursor

    async def get(self, path, **params):
        response = await self.http.get(path, params=params)
        assert response.status_code == 200, response.text
        return response.json()

    async def news(self, **params):
        """The next page of the feed."""
        page = await self.get("/api/host/events", **params, **({"after": self.cursor} if self.cursor else {}))
        self.cursor = page["next"]
        return page["events"]


def subs(events):
    return [event["data"]["sub"] for event in events]
