"""What a returning player's visit asks of the server and of Postgres."""

from collections import Counter

import pytest
from playwright.async_api import expect

from critical_path.server.accounts.sessions import token_hash
from critical_path.server.flags import OFFERED
from critical_path.server.ops.actions import set_flag
from critical_path.server.stores.postgres_connect import Connector
from tests.browser.driver import button, dealt_board, installed, solve, start
from tests.support.recording import recording
from tests.support.server import eventually

_SOCKET = "GET /ws/play 101"


@pytest.fixture
def queries(monkeypatch):
    """Every statement that any connection runs, as asyncpg logs it."""
    logged, connect = [], Connector.connect

    async def connect_and_log(*args):
        connection = await connect(*args)
        connection.add_query_logger(logged.append)
        return connection

    monkeypatch.setattr(Connector, "connect", connect_and_log)
    return logged


async def test_a_visit_makes_six_requests_and_eight_queries_and_start_takes_one_round_trip(
    queries, start_server, new_device
):
    server = await start_server(CRITICAL_PATH_DAY="local")
    await set_flag(server.postgres, server.clock, server.services.flags, OFFERED, 99)
    player = await server.player(sub="ada")
    await player.win()
    server.clock.advance(days=1)
    board = await dealt_board(server)

    async with recording(server.port) as recorder:
        device = await new_device(recorder.url, player, service_workers="allow")
        earlier = await device.open("/")
        await installed(earlier)
        await earlier.close()
        await recorder.settled(Counter())
        queries.clear()

        page = await device.open("/")
        await page.locator('a[href="/play"]').click()
        await expect(button(page, "Start")).to_be_visible()

        async def socket_is_open():
            return _SOCKET in recorder.lines

        await eventually(socket_is_open)
        before_start = len(recorder.lines)
        await start(page)
        assert [line for line in recorder.lines[before_start:] if line != "ping"] == ["hello"]
        await solve(page, board)
        await expect(page.get_by_role("dialog")).to_contain_text("Saved")
        seen = await recorder.settled(Counter(["POST /api/events 200"]))

    requests = Counter({line: count for line, count in seen.items() if line.startswith(("GET", "POST", "PUT"))})
    # Once a day the browser also asks whether its service worker has changed, which makes six.
    assert requests == Counter(["GET / 304", "GET /api/me 200", "GET /play 304", _SOCKET, "POST /api/events 200"])
    # BEGIN and COMMIT, and the queries that a node makes for everybody, such as for the board, name no player.
    hashed_token = token_hash(player.token)
    about_player = [each.query for each in queries if player.id in repr(each.args) or hashed_token in each.args]
    assert len(about_player) == 8, "\n--".join(about_player)
