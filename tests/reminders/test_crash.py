"""A real worker process, killed with pushes on their way."""

import asyncio
from datetime import timedelta

from critical_path.server.clock import Clock
from critical_path.server.reminders.delivery import MAX_IN_FLIGHT
from tests.reminders.steps import crowd
from tests.support.process import CRITICAL_PATH, Process, environment
from tests.support.server import eventually


async def test_a_worker_that_is_killed_midway_doubles_nothing_and_the_next_sends_the_rest(server, store_env, push):
    push.clock = Clock()
    server.clock.set(now := push.clock.now())
    endpoints = await crowd(server, push, 3 * MAX_IN_FLIGHT)
    # The worker reads the real clock, so the players live wherever it is about noon now.
    zone, offset = f"Etc/GMT{now.hour - 12:+d}", timedelta(hours=12 - now.hour)
    await server.postgres.execute(
        "UPDATE reminders SET (time_zone, local_time, due_at) = ($1, $2, $3)", zone, (now + offset).time(), now
    )

    async def sending():
        assert worker.running, worker.output
        return len(push.delivered) == MAX_IN_FLIGHT

    push.gate.clear()
    with Process(*CRITICAL_PATH, "worker", env=environment(**store_env, CRITICAL_PATH_PUSH_HOSTS=push.url)) as worker:
        await eventually(sending, 120)
        worker.family()[0].kill()
        await asyncio.to_thread(worker.wait)
    push.gate.set()
    server.clock.set(push.clock.now())
    await server.run_job("reminders")
    assert push.endpoints == endpoints
