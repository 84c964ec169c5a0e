"""Somebody at the sign-in form, with a browser and an address of their own."""

from tests.support.player import Player

PASSWORD = "correct horse"


class Visitor:
    """The test server trusts loopback as a proxy, so a forwarded address stands for the visitor's."""

    def __init__(self, server, address=None, **headers):
        self.server = server
        self.http = server.client(headers=headers | ({"x-forwarded-for": address} if address else {}))

    async def post(self, route, **body):
        return await self.http.post(f"/api/auth/{route}", json=body)

    async def register(self, name="ada", password=PASSWORD):
        return await self.post("register", name=name, password=password)

    async def login(self, name="ada", password=PASSWORD):
        return await self.post("login", name=name, password=password)

    async def recover(self, code, name="ada", password="a new password"):
        return await self.post("recover", name=name, recovery_code=code, password=password)

    async def guess(self, times, name="ada"):
        return [(await self.login(name, f"guess {number}")).status_code for number in range(times)]

    async def is_signed_in(self):
        return (await self.http.get("/api/me")).status_code == 200


def player_of(server, response):
    assert response.status_code == 200, response.text
    return Player(server, response.json()["player"]["id"], response.json()["token"])


async def all_of_postgres(server):
    """Every row of every table, as text."""
    tables = await server.postgres.fetch("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
    return "\n".join(
        [row for (table,) in tables for (row,) in await server.postgres.fetch(f"SELECT t::text FROM {table} t")]
    )
