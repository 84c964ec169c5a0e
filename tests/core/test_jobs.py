import asyncio

import pytest

from critical_path.server.jobs import Job, job_ages, keep_running, run_if_due


async def test_of_any_number_of_workers_one_takes_each_run(server):
    runs = []

    async def work():
        runs.append(server.clock.now())

    for seconds in (0, 59, 2):
        server.clock.advance(seconds=seconds)
        await asyncio.gather(*(run_if_due(Job("work", 60, work), server.postgres, server.clock) for _ in range(6)))
    assert [(run - runs[0]).seconds for run in runs] == [0, 61]
    assert await job_ages(server.postgres, server.clock) == {"work": (server.clock.now() - runs[-1]).total_seconds()}


async def test_a_job_that_always_fails_grows_old(server):
    async def work():
        raise KeyError

    first_tried = server.clock.now()
    for _ in range(2):
        with pytest.raises(KeyError):
            await run_if_due(Job("work", 60, work), server.postgres, server.clock)
        server.clock.advance(minutes=5)
    assert await job_ages(server.postgres, server.clock) == {"work": (server.clock.now() - first_tried).total_seconds()}


async def test_a_job_that_fails_is_logged_and_runs_again(server, logged_errors):
    again = asyncio.Event()

    async def work():
        if not logged_errors:
            raise KeyError("once")
        again.set()

    task = asyncio.create_task(keep_running(Job("work", 0, work, on_every_node=True), server.postgres, server.clock))
    await again.wait()
    task.cancel()
    assert logged_errors.pop().job == "work"
