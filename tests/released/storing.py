"""What players and an operator store through the released server, and the reads that show it all."""

from datetime import timedelta
from types import SimpleNamespace

from tests.released.caller import FLAG, OPS_TOKEN, PASSWORD, PUZZLES, push_subscription, winning_turns
from tests.support.process import wait_for

REMINDER = {"enabled": True, "time": "22:00", "time_zone": "Asia/Tokyo", "quiet_from": "23:00", "quiet_until": "07:00"}
_READS = ("me", "me/export", "stats", "practice", "practice/stats", "reminder")


def store_a_regular(caller):
    """A local account with a streak, a theme, practice, analytics events and an operator's corrections."""
    credentials = {"name": "Zoë", "password": PASSWORD}
    made = caller.ok("POST /api/auth/register", body=credentials)
    token, player = made["token"], made["player"]["id"]
    ended = caller.ok("POST /api/auth/login", body=credentials)["token"]
    caller.ok("POST /api/auth/logout", ended)

    def correct(kind, days_ago):
        day = str(caller.day - timedelta(days=days_ago))
        return caller.ok(
            "POST /api/ops/actions", OPS_TOKEN, {"kind": kind, "player": player, "day": day, "reason": "Ça"}
        )

    restores = [correct("restore", days_ago) for days_ago in range(1, 9)]
    caller.ok(f"POST /api/ops/actions/{restores[-1]['id']}/undo", OPS_TOKEN, {"reason": "One too many"})
    with caller.playing(token) as socket:
        turns = winning_turns(socket.board)
        for turn in turns:
            socket.ask(turn)
        assert socket.receive()[0] == "solved"
    exclusion = correct("exclude", 0)
    caller.ok(f"PUT /api/ops/flags/{FLAG}", OPS_TOKEN, {"percent": 100, "reason": "For all"})
    caller.ok("PUT /api/me/theme", token, {"theme": "forest"})
    for puzzle in (PUZZLES[0], PUZZLES[0], PUZZLES[1]):
        caller.win(token, puzzle)
    caller.ok(f"PUT /api/practice/{PUZZLES[0]}/rating", token, {"rating": 4})
    with caller.playing(token, PUZZLES[2]) as practice:
        practice.ask(["turn", 1, 700, 2, 3])
    event = caller.analytics_event("theme_changed", from_theme="default", to_theme="forest")
    caller.ok("POST /api/events", token, {"events": [event]})
    wait_for(lambda: len(caller.ok("GET /api/me/export", token)["analytics_events"]) == 2, "the win's own event")
    return SimpleNamespace(
        token=token,
        player=made["player"],
        credentials=credentials,
        recovery_code=made["recovery_code"],
        ended_token=ended,
        receipt={"attempt": socket.board["attempt"], "events": turns},
        exclusion=exclusion["id"],
    )


def store_a_guest(caller, push_origin):
    """A host's player in the middle of today's board, whose reminder is due at 13:00 UTC."""
    handoff = {"token": caller.handoff_token("host/42", name="Bo")}
    made = caller.ok("POST /api/auth/handoff", body=handoff)
    token = made["token"]
    caller.ok("PUT /api/reminder", token, REMINDER)
    caller.ok("POST /api/reminder/devices", token, push_subscription(push_origin))
    with caller.playing(token) as socket:
        for event in (["turn", 1, 1000, 3, 2], ["pin", 2, 2000, 3, True], ["pin", 3, 2500, 9, True]):
            socket.ask(event)
        hint = socket.ask(["hint", 4, 3000])
        socket.receive()
        socket.ask(["ping", 8000])
    wait_for(lambda: caller.attempt(token)["clock_ms"] == 8000, "the clock to be saved")
    return SimpleNamespace(token=token, player=made["player"], handoff=handoff, hint=hint)


def read_lasting(caller, regular, guest):
    found = {"ops": caller.ok("GET /api/ops/state", OPS_TOKEN)}
    for name, who in (("regular", regular), ("guest", guest)):
        found[name] = {path: caller.ok(f"GET /api/{path}", who.token) for path in _READS}
        found[name]["profile"] = caller.ok(f"GET /api/ops/players/{who.player['id']}", OPS_TOKEN)
    return found


def read_live(caller, regular, guest):
    return {"daily": caller.attempt(guest.token), "practice": caller.attempt(regular.token, PUZZLES[2])}
