"""A host's server, as the game meets one."""

from urllib.parse import quote

KEY = "a-host-key-for-the-tests"
ENV = {"CRITICAL_PATH_HOST_KEYS": f"an-older-key, {KEY}"}
# A win as a node of the last release writes it.
RELEASED_WIN = """
INSERT INTO completions AS kept
    (player, day, size, route, completed_at, elapsed_ms, moves, hints, reworks, stars, digest, log)
VALUES ($1, $2, 5, 'socket', $3, 60000, 20, 0, 0, 3, 'd', '')
ON CONFLICT (player, day) DO UPDATE
SET (size, route, completed_at, elapsed_ms, moves, hints, reworks, stars, digest, log)
    = (5, 'socket', $3, 60000, 20, 0, 0, 3, 'd', '')
WHERE kept.route = 'restore'
"""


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
