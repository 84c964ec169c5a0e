"""People who play once on each of their own days, at any hour, wherever they live and fly."""

import heapq
import os
import random
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

# Clocks change in Europe on March 28, and in Australia, New Zealand and Chile on April 4. Chile's do so at midnight,
# and Lord Howe's by half an hour.
ZONES = [
    *("Atlantic/Reykjavik", "America/Los_Angeles", "Australia/Sydney", "Europe/Berlin", "America/Santiago"),
    *("Australia/Lord_Howe", "Asia/Kathmandu", "America/St_Johns", "Pacific/Chatham"),
]
DATE_LINE = ["Pacific/Kiritimati", "Pacific/Pago_Pago", "Pacific/Auckland", "Pacific/Honolulu"]
BEGINS = datetime(2027, 3, 24, tzinfo=UTC)
DAY = timedelta(days=1)
SEED = int(os.environ.get("HABIT_SEED") or 1)


class Person:
    """Knows only what a person does: the date where they are, and the dates on which they have played."""

    def __init__(self, player, zone, *, travels):
        self.player, self.zone, self.travels = player, zone, travels
        self.zone_seen = None  # Where they last opened the game.
        self.played = set()
        self.wins = 0


class World:
    """`server_at` gives the server that is live at a moment, and `is_local_at` whether people go by their own zone."""

    def __init__(self, server_at, is_local_at, dice):
        self._server_at, self._is_local_at, self._dice = server_at, is_local_at, dice
        self.grievances = set()
        self.skipped_days_played = self.flights_west = 0

    def _zone(self, person, moment):
        return ZoneInfo(person.zone if self._is_local_at(moment) else "UTC")

    def _date(self, person, moment):
        return moment.astimezone(self._zone(person, moment)).date()

    def _next_visit(self, person, now):
        """A moment of the first day that they have not played. It is often in that day's first or last minutes."""
        day = self._date(person, now)
        while day in person.played:
            day += DAY
        zone = self._zone(person, now)
        start, end = (datetime.combine(each, time(0), zone).astimezone(UTC) for each in (day, day + DAY))
        start = max(start, now)
        return start + (end - start) * self._dice.choice([0.001, 0.999, self._dice.random(), self._dice.random()])

    async def _open_the_game(self, person, now, *, plays_today):
        player = person.player.on(self._server_at(now))
        if person.zone_seen != person.zone:
            assert (await player.http.put("/api/me/time-zone", json={"time_zone": person.zone})).status_code == 200
            person.zone_seen = person.zone
        while skipped := (me := await player.me())["also_open"]:
            await self._win(person, player, skipped)
            person.played.add(date.fromisoformat(skipped))
            self.skipped_days_played += 1
        if me["streak"] != person.wins:
            self.grievances.add((person.zone, "lost the streak"))
        if plays_today and (today := self._date(person, now)) not in person.played:
            person.played.add(today)
            if me["state"] == "done":
                self.grievances.add((person.zone, "found the board locked"))
            else:
                await self._win(person, player, me["day"])

    async def _win(self, person, player, day):
        person.wins += 1
        if (await player.win(day=day))["streak"] != person.wins:
            self.grievances.add((person.zone, "lost the streak"))

    async def _fly(self, person, now):
        """They look at the game on landing only if the date has jumped forward, as it may have skipped a day."""
        before = self._date(person, now)
        person.zone = self._dice.choice(self._dice.choice([DATE_LINE, DATE_LINE, ZONES]))
        self.flights_west += self._date(person, now) < before
        if self._date(person, now) > before:
            await self._open_the_game(person, now, plays_today=False)

    async def run(self, people, until, flying=(BEGINS, BEGINS)):
        agenda = [(self._next_visit(person, BEGINS), number, False) for number, person in enumerate(people)]
        heapq.heapify(agenda)
        while agenda[0][0] < until:
            now, number, is_flight = heapq.heappop(agenda)
            person = people[number]
            self._server_at(now).clock.set(now)
            await (self._fly(person, now) if is_flight else self._open_the_game(person, now, plays_today=True))
            visit = self._next_visit(person, now)
            flight = now + (visit - now) * self._dice.random()
            flies = person.travels and not is_flight and flying[0] < flight < flying[1] and self._dice.random() < 0.7
            heapq.heappush(agenda, (flight if flies else visit, number, flies))


async def test_nobody_who_plays_daily_loses_a_streak_through_clock_changes_flights_and_a_switch_each_way(start_server):
    dice = random.Random(SEED)
    utc, local = await start_server(), await start_server(CRITICAL_PATH_DAY="local")
    utc.clock.set(BEGINS)
    to_local, to_utc = (BEGINS + DAY * (days + dice.random()) for days in (2, 13))
    people = [Person(await utc.player(), zone, travels=zone in DATE_LINE) for zone in ZONES + DATE_LINE]

    def is_local_at(moment):
        return to_local <= moment < to_utc

    world = World(lambda moment: local if is_local_at(moment) else utc, is_local_at, dice)
    await world.run(people, until=BEGINS + 16 * DAY, flying=(to_local + DAY, to_utc - 3 * DAY))
    assert world.grievances == set()
    assert world.skipped_days_played and world.flights_west, "Nobody crossed the date line, so this proved little."
    assert min(person.wins for person in people) >= 15
    assert await utc.postgres.fetchval("SELECT count(*) FROM completions") == sum(person.wins for person in people)


async def test_under_utc_days_the_same_habit_loses_streaks_and_finds_boards_locked_except_in_utc(server):
    server.clock.set(BEGINS)
    people = [Person(await server.player(), zone, travels=False) for zone in ZONES[:3]]
    world = World(lambda _: server, lambda _: True, random.Random(SEED))
    await world.run(people, until=BEGINS + 16 * DAY)
    assert world.grievances == {
        (zone, grievance) for zone in ZONES[1:3] for grievance in ("lost the streak", "found the board locked")
    }
