"""Redis as providers sell it: sharded behind one address, with few clients, or as a cluster over TLS."""

import asyncio
import contextlib
import signal
import subprocess

import pytest
import redis.asyncio as redis

from critical_path.server.runtime.embedded.binaries import find_redis
from tests.support.process import Process, free_port
from tests.support.server import eventually
from tests.support.stand_in import listening


@contextlib.contextmanager
def redis_server(folder, *settings):
    with Process(find_redis(), "--bind", "127.0.0.1", "--save", "", "--dir", folder, *settings) as process:
        process.wait_for_output("Ready to accept")
        yield process


@contextlib.asynccontextmanager
async def one_node_cluster(folder, port, *settings):
    cluster = ("--cluster-enabled", "yes", "--cluster-port", free_port(), "--cluster-announce-ip", "127.0.0.1")
    with redis_server(folder, "--port", port, *cluster, *settings):
        async with redis.Redis(host="127.0.0.1", port=port) as admin:

            async def formed():
                return (await admin.execute_command("CLUSTER INFO"))["cluster_state"] == "ok"

            await admin.execute_command("CLUSTER ADDSLOTSRANGE", 0, 16383)
            await eventually(formed)
        yield


@contextlib.asynccontextmanager
async def calling_itself_standalone(port):
    """Yields the URL of a proxy that hides the cluster, as Azure Managed Redis's Enterprise policy does."""

    async def relay(reader, writer):
        with contextlib.closing(writer), contextlib.suppress(OSError):
            while data := await reader.read(1 << 16):
                writer.write(data.replace(b"mode\r\n$7\r\ncluster", b"mode\r\n$10\r\nstandalone"))

    async def serve(reader, writer):
        their_reader, their_writer = await asyncio.open_connection("127.0.0.1", port)
        await asyncio.gather(relay(reader, their_writer), relay(their_reader, writer))

    async with listening(serve) as proxy:
        yield f"redis://127.0.0.1:{proxy}"


async def all_win_together(server, count):
    sockets = [await (await server.player()).playing() for _ in range(count)]
    assert all(result["stars"] for result in await asyncio.gather(*(socket.solve() for socket in sockets)))
    assert (await server.http.get("/readyz")).json()["status"] == "ok"


async def test_players_win_together_on_a_redis_that_is_sharded_behind_one_address(start_server, tmp_path, outage_lines):
    port = free_port()
    async with one_node_cluster(tmp_path, port), calling_itself_standalone(port) as url:
        server = await start_server(REDIS_URL=url)
        await all_win_together(server, 6)
        with pytest.raises(redis.ResponseError, match="same slot"):
            await server.redis.call("MGET", "cp1:a", "cp1:b")
        assert outage_lines() == []
        await server.stop()


async def test_two_nodes_ride_out_a_pause_on_a_plan_of_20_clients(start_server, tmp_path, outage_lines):
    port = free_port()
    with redis_server(tmp_path, "--port", port, "--maxclients", 20) as store:
        nodes = [await start_server(REDIS_URL=f"redis://127.0.0.1:{port}") for _ in range(2)]
        for node in nodes:
            await all_win_together(node, 1)
        store.send(signal.SIGSTOP)
        asyncio.get_running_loop().call_later(0.2, store.send, signal.SIGCONT)
        assert await asyncio.gather(*(node.redis.call("PING") for node in nodes * 100)) == [True] * 200
        assert (await nodes[0].redis.call("INFO", "stats"))["rejected_connections"] == 0
        assert outage_lines() == []
        for node in nodes:
            await node.stop()


async def test_a_cluster_that_announces_addresses_is_checked_against_the_urls_host(start_server, tmp_path):
    pem, port = tmp_path / "redis.pem", free_port()
    making = ["openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1", "-nodes"]
    naming = ["-subj", "/CN=localhost", "-addext", "subjectAltName=DNS:localhost", "-keyout", pem, "-out", pem]
    subprocess.run([*making, *naming], check=True, capture_output=True)
    tls = ["--tls-port", port, "--tls-cert-file", pem, "--tls-key-file", pem, "--tls-auth-clients", "no"]
    async with one_node_cluster(tmp_path, free_port(), *tls, "--tls-cluster", "yes", "--tls-ca-cert-file", pem):
        server = await start_server(REDIS_URL=f"rediss://localhost:{port}?ssl_ca_certs={pem}")
        await all_win_together(server, 2)
        for url in (f"rediss://127.0.0.1:{port}?ssl_ca_certs={pem}", f"rediss://localhost:{port}"):
            other = await start_server(REDIS_URL=url)
            assert (await other.http.get("/readyz")).json()["redis"] == "down"
            await other.stop()
        await server.stop()
