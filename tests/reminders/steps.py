"""What a player does in Settings, and what the job does later. The clock starts at 12:00 UTC on 10 May."""

from collections import Counter


async def choose(player, **choices):
    response = await player.http.put("/api/reminder", json={"enabled": True, "time_zone": "UTC"} | choices)
    assert response.status_code == 200, response.text
    return response.json()


async def add_device(player, service):
    subscription = service.subscribe((await player.get("/api/reminder"))["public_key"])
    response = await player.http.post("/api/reminder/devices", json=subscription)
    assert response.status_code == 200, response.text
    return subscription["endpoint"]


async def reminded(server, service, **choices):
    """A new player who has turned the reminder on. `endpoint` is their device's."""
    player = await server.player()
    await choose(player, **choices)
    player.endpoint = await add_device(player, service)
    return player


async def crowd(server, service, count, at="2027-05-11 09:00Z"):
    """Many players, put straight into the tables. Gives their endpoints."""
    key = (await (await server.player()).get("/api/reminder"))["public_key"]
    subscriptions = [service.subscribe(key) for _ in range(count)]
    endpoints = [subscription["endpoint"] for subscription in subscriptions]
    await server.postgres.execute(
        """WITH new AS (SELECT left(md5(endpoint), 24) AS id, endpoint FROM unnest($1::text[]) AS endpoint),
           a AS (INSERT INTO players (id, name, created_at) SELECT id, 'Player', $2 FROM new),
           b AS (INSERT INTO reminders (player, local_time, time_zone, due_at)
                 SELECT id, $6::text::time, 'UTC', $6::text::timestamptz FROM new)
           INSERT INTO push_devices SELECT endpoint, id, $3, $4, $5, $2 FROM new""",
        *(endpoints, server.clock.now(), service.url, *subscriptions[0]["keys"].values(), at),
    )
    return sorted(endpoints)


async def run_at(server, moment):
    server.clock.set(moment)
    await server.run_job("reminders")


def outcomes(server):
    (family,) = server.services.metrics.pushes.collect()
    return Counter({each.labels["outcome"]: each.value for each in family.samples if each.name.endswith("_total")})
