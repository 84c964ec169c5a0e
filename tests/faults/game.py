"""One player's day, played to its end through any fault, with the server held to each promise as it goes."""

import asyncio
import random

from loadtest.player import winning_log
from tests.faults.client import NO_CLOSE_FRAME, SetbackError, call, greeted, sign_in
from tests.support.process import PATIENCE

# 4409 can come with one device too: a start that a fault held up may arrive after its successor.
_EXPECTED_SETBACKS = {NO_CLOSE_FRAME, 503, 1012, 1013, 4409}
# Under local days these put two or three dates in play at once. The first two are never on the same date.
_ZONES = ("Pacific/Kiritimati", "Pacific/Pago_Pago", "Asia/Kathmandu")


class Game:
    """`on_acks` is told how many turns each answer acknowledged."""

    def __init__(self, rig, seed, on_acks):
        self._rig = rig
        self._dice = random.Random(seed)
        self._on_acks = on_acks
        self._promised = {}  # For each era of Redis, the longest log that has been acknowledged.
        self.player = self.token = self.day = self.attempt = None
        self.offered = []  # Every winning log that a device set out to play.
        self.results = []
        self.setbacks = []
        self.resumes_checked = 0
        self.quit = False

    async def by_socket(self):
        """Never sends a receipt, so the socket alone must get the win in."""
        await self._sign_in()
        log = []
        await self._persist(lambda url: self._play(url, "phone", log))

    async def by_receipt(self):
        """Plays offline, and delivers the receipt again and again, to both nodes at once."""
        await self._sign_in()
        log = winning_log(await self._persist(self._deal), self._dice)
        self.offered.append(log)
        await asyncio.sleep(self._dice.uniform(0.1, 0.8))
        results = await asyncio.gather(*(self._deliver(log) for _ in range(3)))
        assert not any(result["duplicate"] for result in results), "A repeated receipt is no duplicate."

    async def by_both(self):
        """As the browser does: the winning turn and the receipt leave together. The player changes zone just before."""
        await self._sign_in()
        log = []
        await self._persist(lambda url: self._play(url, "phone", log, stop_short=True))
        await self._move()
        result, _ = await asyncio.gather(self._deliver(log), self._persist(lambda url: self._play(url, "phone", log)))
        assert not result["duplicate"], "The socket and the receipt carried the same log."

    async def on_two_devices(self):
        """Each plays its own way, and one that is taken over finishes offline."""
        await self._sign_in()

        async def device(name):
            log = []

            async def play(url):
                try:
                    await self._play(url, name, log)
                except SetbackError as setback:
                    if setback.code != 4409 or not log:
                        raise
                    await self._deliver(log)

            await asyncio.sleep(self._dice.uniform(0, 0.3))
            await self._persist(play)

        await asyncio.gather(device("phone"), device("laptop"))

    async def and_quit(self):
        """Stops one turn short, and claims the win all the same."""
        await self._sign_in()
        self.quit, log = True, []
        await self._persist(lambda url: self._play(url, "phone", log, stop_short=True))
        status, body = await self._persist(lambda url: self._post_receipt(url, log[:-1]))
        assert (status, body["error"]["code"]) == (422, "not_solved")

    async def _persist(self, step):
        async with asyncio.timeout(PATIENCE):
            while True:
                try:
                    return await step(self._dice.choice(self._rig.nodes).url)
                except SetbackError as setback:
                    assert setback.code in _EXPECTED_SETBACKS, f"A fault surfaced as {setback.code}."
                    self.setbacks.append(setback.code)
                    await asyncio.sleep(self._dice.uniform(0.05, 0.4))

    async def _sign_in(self):
        self.player, self.token = await self._persist(lambda url: sign_in(self._rig.http, url))
        await self._move()

    async def _move(self):
        body = {"time_zone": self._dice.choice(_ZONES)}
        answer = await self._persist(
            lambda url: call(self._rig.http, url, "/api/me/time-zone", body, self.token, "PUT")
        )
        assert answer == (200, body)

    async def _deal(self, url):
        self.day = (await call(self._rig.http, url, "/api/me", token=self.token))[1]["day"]
        status, board = await call(self._rig.http, url, "/api/attempts", {"day": self.day}, self.token)
        if status == 409 and board["error"]["code"] == "day_over":
            return await self._deal(url)  # Midnight fell between the two requests.
        assert status == 200, board
        self.attempt = board["attempt"]
        return board

    def _post_receipt(self, url, log):
        return call(self._rig.http, url, "/api/receipts", {"attempt": self.attempt, "events": log}, self.token)

    async def _deliver(self, log):
        status, result = await self._persist(lambda url: self._post_receipt(url, log))
        assert status == 200, result
        await self._told_won(result)
        return result

    async def _play(self, url, device, log, *, stop_short=False):
        """One socket's worth of play. `log` is the device's plan, and changes only if the server's log has forked."""
        era = self._rig.redis.era
        async with greeted(url, self.token, device) as socket:
            promised = self._promised.get(era, [])
            if (board := await socket.start(self.day)) is None:
                return await self._told_won(None)
            self._check_resumed(board, promised, era)
            if not log or log[: board["seq"]] != board["events"]:
                log[:] = winning_log(board, self._dice)
                self.offered.append(list(log))
            events = log[board["seq"] : len(log) - stop_short]
            tapping = asyncio.create_task(self._tap(socket, events))
            try:
                await self._follow(socket, log, events, era)
            finally:
                tapping.cancel()
            if stop_short:
                return None
            name, result = await socket.receive()
            assert name == "solved", result
            return await self._told_won(result)

    async def _tap(self, socket, events):
        for event in events:
            await socket.send(*event)
            await asyncio.sleep(self._dice.choice([0, 0.02, 0.04]))

    async def _follow(self, socket, log, events, era):
        reached = events[0][1] - 1 if events else 0
        while events and reached != events[-1][1]:
            name, seq, *_ = await socket.receive()
            assert name == "net", seq
            self._acknowledged(log[:seq], era)
            self._on_acks(seq - reached)
            reached = seq

    def _still_in(self, era):
        return era == self._rig.redis.era and era % 2 == 0

    def _check_resumed(self, board, promised, era):
        assert self.attempt in (None, board["attempt"]), "The attempt's name changed."
        self.day, self.attempt = board["day"], board["attempt"]
        if promised and self._still_in(era):
            self.resumes_checked += 1
            assert board["events"][: len(promised)] == promised, (
                f"An acknowledged turn was lost: {len(promised)} were promised, and the board has {board['seq']}."
            )

    def _acknowledged(self, log, era):
        if self._still_in(era):
            shorter, longer = sorted([log, self._promised.get(era, [])], key=len)
            assert longer[: len(shorter)] == shorter, "Two logs that differ were both acknowledged."
            self._promised[era] = longer

    async def _told_won(self, result):
        rows = await self._rig.postgres.rows("SELECT 1 FROM completions WHERE player = $1", self.player)
        assert rows, "The player was told of a win that Postgres does not hold."
        if result:
            self.results.append(result)


async def audit(postgres, games):
    """Reads Postgres itself: each solved game is there once, as the player was told, and no other game is."""
    rows = await postgres.rows(
        "SELECT player, day::text, elapsed_ms, moves FROM completions WHERE player = ANY($1)",
        [game.player for game in games],
    )
    kept = {row["player"]: row for row in rows}
    assert len(kept) == len(rows), "A win was doubled."
    assert kept.keys() == {game.player for game in games if not game.quit}, (
        "A win was lost, or an unsolved game counts."
    )
    for game in games:
        if row := kept.get(game.player):
            score = (row["day"], row["elapsed_ms"], row["moves"])
            assert score in [(game.day, log[-1][2], len(log)) for log in game.offered], "No device played that log."
            told = {(result["day"], result["elapsed_ms"], result["moves"]) for result in game.results}
            assert told <= {score}, "A device was told of a result that does not stand."
    [(ranked, counted)] = await postgres.rows(
        "SELECT (SELECT count(*) FROM completions WHERE ranked), "
        "(SELECT coalesce(sum(at_least[1]), 0) FROM rank_counts WHERE shift = 12)"
    )
    assert ranked == counted, "The rankings count a win twice, or not at all."
