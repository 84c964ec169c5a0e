from critical_path.server import jobs
from critical_path.server.app import build_jobs
from tests.analytics.stand_in import granted, send
from tests.ops.desk import WEBHOOK, Desk
from tests.support.player import winning_events
from tests.support.proxy import proxy_to
from tests.support.server import eventually


async def test_metrics_count_what_happened(server, desk, player):
    socket = await player.playing()
    result = await socket.solve()
    late, lost = await server.player(), await server.player()
    view = await late.attempt()
    await lost.attempt()
    await send(late, granted(server, 120))
    await send(lost, granted(server, 80))
    server.clock.advance(seconds=90)
    await late.receipt(view, winning_events(view))
    (announce,) = (job for job in build_jobs(server.services) if job.name == "announce")
    await jobs.run_if_due(announce, server.postgres, server.clock)
    server.clock.advance(seconds=7)

    async def sampled():
        metrics = await desk.metrics()
        return metrics["event_loop_lag_seconds_count"] and metrics

    metrics = await eventually(sampled)
    expected = {
        "sockets": 1,
        "turns_total": result["moves"],
        "completions_total socket": 1,
        "completions_total receipt": 1,
        "reconciliation_lag_seconds 0.95": 90,
        "verdict_seconds 0.95": 0.12,
        "unconfirmed_wins false": 1,
        "unconfirmed_wins true": 0,
        "fallback_uses_total": 0,
        "job_age_seconds announce": 7,
        "postgres_up": 1,
    }
    assert {name: metrics.get(name) for name in expected} == expected
    for name in (
        "ack_latency_seconds_count",
        "store_latency_seconds_count postgres",
        "store_latency_seconds_count redis",
    ):
        assert metrics[name] > 0


async def test_metrics_answer_while_postgres_is_frozen_or_dead_and_leave_out_what_it_holds(start_server, store_env):
    async with proxy_to(store_env["DATABASE_URL"]) as postgres:
        server = await start_server(DATABASE_URL=postgres.url)
        desk = Desk(server)
        await (await server.player()).playing()
        for fault in (postgres.stall, postgres.refuse):
            fault()
            metrics = await desk.metrics()
            assert (metrics["sockets"], metrics["postgres_up"], metrics.get("fallback_uses_total")) == (1, 0, None)
            postgres.heal()

        async def recovered():
            return (await desk.metrics()).get("fallback_uses_total") == 0

        await eventually(recovered)


async def test_a_redis_that_is_frozen_or_dead_shows_in_the_metrics(start_server, store_env):
    async with proxy_to(store_env["REDIS_URL"]) as redis:
        desk = Desk(await start_server(REDIS_URL=redis.url))
        for change, takes_writes in ((redis.heal, 1), (redis.stall, 0), (redis.refuse, 0)):
            change()
            metrics = await desk.metrics()
            assert (metrics["takes_writes postgres"], metrics["takes_writes redis"]) == (1, takes_writes)


async def test_a_job_that_has_been_switched_off_does_not_look_stalled(start_server, server, desk):
    await server.postgres.execute("INSERT INTO job_runs SELECT unnest('{webhook,posthog,purge}'::text[]), now(), now()")
    for node, shown in ((desk, ["purge"]), (Desk(await start_server(**WEBHOOK)), ["purge", "webhook"])):
        assert [name.split()[1] for name in await node.metrics() if name.startswith("job_age")] == shown


async def test_pushes_are_counted_once_whichever_process_sent_them(start_server, server, desk):
    elsewhere = await start_server()
    for node, total in ((elsewhere, 3), (server, 6), (elsewhere, 9)):
        node.services.metrics.pushes.labels("sent").inc(3)

        async def reached(total=total):
            counted = (await desk.metrics())["pushes_total sent"]
            return counted >= total and counted

        assert await eventually(reached) == total
    assert (await desk.http.get("/metrics")).text.count("# TYPE critical_path_pushes_total") == 1
