"""The real client through real packet loss. Needs root, iproute2 and nftables."""

import asyncio
import os
import re
import subprocess

import pytest

from tests.browser.device.checks import SAVED, completions, says
from tests.browser.driver import launch_options, start, tap

_SERVER, _PHONE = "198.18.77.1", "198.18.77.2"  # From the range that is set aside for network tests.
_LOSS = """table inet loss {
    chain in { type filter hook prerouting priority 0; iifname "phone" numgen random mod 100 < 12 counter drop; }
    chain out { type filter hook postrouting priority 0; oifname "phone" numgen random mod 100 < 12 counter drop; }
}"""


def _run(line, stdin=None):
    done = subprocess.run(line.split(), input=stdin, capture_output=True, text=True)
    assert done.returncode == 0, f"{line}: {done.stderr}"
    return done.stdout


@pytest.fixture
def namespace():
    """A host whose only link leads to this one, and drops 12% of the packets each way."""
    name = f"cp{os.getpid()}"
    _run(f"ip netns add {name}")
    try:
        _run(f"ip link add {name} type veth peer name phone netns {name}")
        for ip, device, address in (("ip", name, _SERVER), (f"ip -n {name}", "phone", _PHONE)):
            _run(f"{ip} address add {address}/30 dev {device}")
            _run(f"{ip} link set {device} gso_max_segs 1 up")  # Or a whole response would pass as one packet.
        _run(f"ip netns exec {name} nft -f -", _LOSS)
        yield name
    finally:
        _run(f"ip netns delete {name}")


@pytest.fixture
async def lossy_url(namespace, server):
    async def copy(reader, writer):
        try:
            while chunk := await reader.read(65536):
                writer.write(chunk)
        finally:
            writer.close()

    async def relay(reader, writer):
        answers, requests = await asyncio.open_connection("127.0.0.1", server.port)
        await asyncio.gather(copy(reader, requests), copy(answers, writer), return_exceptions=True)

    async with await asyncio.start_server(relay, _SERVER, 0) as listener:
        yield f"http://{_SERVER}:{listener.sockets[0].getsockname()[1]}"


@pytest.fixture
async def lossy_browser(namespace, playwright, tmp_path):
    options = launch_options("--no-proxy-server")
    launcher = tmp_path / "chromium"
    launcher.write_text(f'#!/bin/sh\nexec ip netns exec {namespace} {options["executable_path"]} "$@"\n')
    launcher.chmod(0o755)
    async with await playwright.chromium.launch(**options | {"executable_path": launcher}) as browser:
        yield browser


@pytest.mark.on_demand
@pytest.mark.timeout(900)
async def test_every_game_is_won_through_twelve_percent_packet_loss(
    namespace, lossy_url, lossy_browser, new_device, server, taps
):
    for _ in range(5):
        player = await server.player()
        phone = await new_device(lossy_url, player, browser=lossy_browser)
        page = await phone.open()
        await start(page)
        await tap(page, taps)
        await says(page, SAVED)
        assert (await player.me())["today"]["moves"] == len(taps)
    dropped = re.findall(r"counter packets (\d+)", _run(f"ip netns exec {namespace} nft list table inet loss"))
    print(f"Packets dropped, towards the phone and from it: {dropped}")
    assert [int(count) > 10 for count in dropped] == [True, True]
    assert await completions(server) == 5
