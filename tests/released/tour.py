"""One list of good and bad requests that covers every released route, to be put to either server."""

import re
from datetime import timedelta
from typing import NamedTuple

from tests.released.caller import FLAG, OPS_TOKEN, PASSWORD, PUZZLES, push_subscription, receipt_for

HOST_ORIGIN = "https://app.example.com"
PUSH_ORIGIN = "http://127.0.0.1:1"
_BAD_BODIES = (b"", b"{", b"[]", b"null", b'"text"', b"\xff", b" " * 300_000)
_BAD_VALUES = (None, True, -1, 1.5, 2.0, 10**20, "", "3", "\0", "\ud800", "x" * 9000, [], [[]], {})
_HEADERS = ("access-control-allow-origin", "content-disposition", "www-authenticate")


class Answer(NamedTuple):
    line: str
    field: str | None  # The one that was spoilt.
    facts: dict
    body: object


class Tour:
    def __init__(self, caller):
        self.caller = caller
        self.answers = {}

    def take(self):
        self._pages()
        self._accounts()
        token = self._ask("POST /api/auth/handoff", body={"token": self.caller.handoff_token("bo", name="Bo")})["token"]
        self._playing(token)
        self._practice(token)
        self._reminders(token)
        self._reports(token)
        self._operators(token)
        for line in ("GET /api/me", "GET /api/stats", "GET /api/me/export", "DELETE /api/me", "GET /api/me"):
            self._guarded(line, token)
        return self.answers

    def _ask(self, line, token=None, body=None, note="", field=None, headers=None):
        response = self.caller.send(line, token, body, headers)
        kind = response.headers.get("content-type", "").partition(";")[0]
        answer = response.json() if kind.endswith("json") else None
        facts = {
            "status": response.status_code,
            "type": kind,
            "code": answer.get("error", {}).get("code") if answer else None,
            "cookies": dict.fromkeys(
                (each.partition("=")[0] for each in response.headers.get_list("set-cookie")), True
            ),
            **{name: response.headers[name] for name in _HEADERS if name in response.headers},
        }
        name = re.sub(r"[0-9a-f]{24}", "ID", f"#{len(self.answers)} {line} {note}")
        self.answers[name] = Answer(line, field, facts, answer)
        return answer

    def _guarded(self, line, token, body=None):
        self._ask(line, None, body, "with no token")
        self._ask(line, "wrong", body, "with a wrong token")
        return self._ask(line, token, body)

    def _spoilt(self, line, token, body):
        """The body spoilt whole, and then a field at a time."""
        for raw in _BAD_BODIES:
            self._ask(line, token, raw, f"with the body {raw[:10]!r}")
        self._ask(line, token, body, "from a stranger's page", headers={"origin": "https://stranger.example"})
        for field, how, spoilt in _spoilings(body):
            self._ask(line, token, spoilt, f"with {field} {how}", field)

    def _every_way(self, line, token, body):
        """The good body has a field that no release knows, which must be ignored."""
        answer = self._guarded(line, token, body | {"from_a_later_client": 1})
        self._spoilt(line, token, body)
        return answer

    def _pages(self):
        files = ("/sw.js", "/manifest.webmanifest", "/logo", "/static/embed/tile.js", "/static/none.js")
        for path in ("/", "/play", "/ops", "/healthz", "/readyz", "/api/none", *files):
            self._ask(f"GET {path}")
        self._ask("DELETE /healthz")
        preflight = {"access-control-request-method": "PUT", "access-control-request-headers": "authorization"}
        self._ask("OPTIONS /api/me/theme", headers={"origin": HOST_ORIGIN} | preflight)
        self._ask("GET /api/me", headers={"origin": HOST_ORIGIN})

    def _accounts(self):
        ada = {"name": "Ada", "password": PASSWORD}
        made = self._ask("POST /api/auth/register", body=ada)
        self._spoilt("POST /api/auth/register", None, ada)
        self._ask("POST /api/auth/register", body=ada, note="again")
        self._ask("GET /api/me", note="by cookie", headers={"cookie": f"critical_path_session={made['token']}"})
        self._ask("POST /api/auth/logout", made["token"])
        self._ask("GET /api/me", made["token"], note="signed out")
        token = self._ask("POST /api/auth/login", body=ada)["token"]
        self._spoilt("POST /api/auth/login", None, ada)
        self._every_way("POST /api/auth/password", token, {"password": PASSWORD, "new_password": PASSWORD})
        token = self._ask("POST /api/auth/login", body=ada)["token"]
        code = self._guarded("POST /api/auth/recovery-code", token, {"password": PASSWORD})["recovery_code"]
        self._spoilt("POST /api/auth/recovery-code", token, {"password": PASSWORD})
        token = self._ask("POST /api/auth/recover", body=ada | {"recovery_code": code})["token"]
        self._spoilt("POST /api/auth/recover", None, ada | {"recovery_code": code})
        self._guarded("POST /api/auth/logout-everywhere", token)
        used = {"token": self.caller.handoff_token("cy")}
        token = self._ask("POST /api/auth/handoff", body=used)["token"]
        self._ask("POST /api/auth/handoff", body=used, note="again")
        self._spoilt("POST /api/auth/handoff", None, used)
        self._ask("POST /api/auth/recovery-code", token, {"password": PASSWORD}, "for a host's player")
        for claim, value in (("aud", "other"), ("exp", 1), ("exp", 2**40), ("jti", ""), ("name", 1)):
            body = {"token": self.caller.handoff_token("cy", **{claim: value})}
            self._ask("POST /api/auth/handoff", body=body, note=f"with {claim} {value!r}", field=claim)

    def _playing(self, token):
        day = self.caller.day
        self._ask("GET /api/me", token, note="before playing")
        receipt = receipt_for(self._every_way("POST /api/attempts", token, {"day": str(day)}))
        for other in (day - timedelta(days=2), day + timedelta(days=1), "2027-02-30"):
            self._ask("POST /api/attempts", token, {"day": str(other)}, f"for {other}", "day")
        self._spoilt("POST /api/receipts", token, receipt)
        turn = ["turn", 1, 0, 0, 1]
        logs = [[turn], [["turn", 2, 0, 0, 1]], [["turn", 1, 0, 99, 1]], [["turn", 1, 0, 0, True]], [["x", 1, 0]]]
        for log in (*logs, [["reset", seq, 0] for seq in range(1, 5002)]):
            self._ask("POST /api/receipts", token, receipt | {"events": log}, f"with {log[-1]}")
        self._ask("POST /api/receipts", self.caller.hand_off("cy"), receipt, "of another player")
        self._guarded("POST /api/receipts", token, receipt)
        self._ask("POST /api/receipts", token, receipt, "again")
        self._ask("POST /api/attempts", token, {"day": str(day)}, "after the win")
        self._every_way("PUT /api/me/theme", token, {"theme": "Default"})
        self._ask("PUT /api/me/theme", token, {"theme": "solar"}, "locked")

    def _practice(self, token):
        view = self._every_way("POST /api/attempts", token, {"puzzle": PUZZLES[0]})
        self._ask("POST /api/receipts", token, receipt_for(view), "in practice")
        self._every_way(f"PUT /api/practice/{PUZZLES[0]}/rating", token, {"rating": 5})
        for puzzle, rating in ((PUZZLES[0], 0), (PUZZLES[0], 6), (PUZZLES[1], 1), ("none", 1)):
            self._ask(f"PUT /api/practice/{puzzle}/rating", token, {"rating": rating}, f"of {rating}")
        self._guarded("GET /api/practice", token)
        self._guarded("GET /api/practice/stats", token)

    def _reminders(self, token):
        self._guarded("GET /api/reminder", token)
        least = {"enabled": True, "time_zone": "Europe/Paris"}
        self._every_way(
            "PUT /api/reminder", token, least | {"time": "08:15", "quiet_from": "22:00", "quiet_until": "07:00"}
        )
        for more in ({"time": "24:00"}, {"quiet_from": "22:00", "quiet_until": "22:00"}, {"quiet_from": None}, {}):
            self._ask("PUT /api/reminder", token, least | more, f"with {more}")
        subscription = push_subscription(PUSH_ORIGIN)
        self._every_way("POST /api/reminder/devices", token, subscription)
        self._every_way("DELETE /api/reminder/devices", token, {"endpoint": subscription["endpoint"]})
        self._ask("POST /api/reminder/devices", token, subscription)

    def _reports(self, token):
        self._every_way("POST /api/errors", token, {"message": "Oops", "stack": "", "page": "/play"})
        day = str(self.caller.day)
        events = [
            self.caller.analytics_event(name, **properties)
            for name, properties in {
                "tile_tapped": {"is_played_today": False},
                "puzzle_started": {"node_count": 25, "puzzle_date": day, "theme_active": "default"},
                "puzzle_abandoned": {"elapsed_seconds": 9, "nodes_tapped": 2, "total_nodes": 25},
                "tutorial_viewed": {"first_time": True},
                "undo_tapped": {"path_length_at_undo": 3},
                "theme_changed": {"from_theme": "default", "to_theme": "forest"},
                "share_tapped": {"percentile": None},
                "win_granted": {"verdict_ms": 4, "online": True, "puzzle_date": day},
                "puzzle_completed": {},
            }.items()
        ]
        self._every_way("POST /api/events", token, {"events": events, "sent_at": events[-1]["at"]})
        self._ask("POST /api/events", token, {"events": events[:1] * 101}, "with too many", "events")
        for event in events[:-1]:
            for field, how, spoilt in _spoilings(event, nested_only=event is not events[0]):
                self._ask("POST /api/events", token, {"events": [spoilt]}, f"{event['name']}, {field} {how}", field)

    def _operators(self, token):
        player, day = self.caller.ok("GET /api/me", token)["player"]["id"], self.caller.day
        restore = {"kind": "restore", "player": player, "day": str(day - timedelta(days=1)), "reason": "An outage"}
        undo = f"POST /api/ops/actions/{self._every_way('POST /api/ops/actions', OPS_TOKEN, restore)['id']}/undo"
        self._every_way(undo, OPS_TOKEN, {"reason": "A mistake"})
        self._ask("POST /api/ops/actions/99999/undo", OPS_TOKEN, {"reason": "A mistake"})
        for kind in ("exclude", "exclude", "include"):
            self._ask("POST /api/ops/actions", OPS_TOKEN, restore | {"kind": kind, "day": str(day)}, kind)
        self._every_way(f"PUT /api/ops/flags/{FLAG}", OPS_TOKEN, {"percent": 100, "reason": "All"})
        self._ask("PUT /api/ops/flags/none", OPS_TOKEN, {"percent": 100})
        reads = ("figures", "figures?days=2", f"audit/{day}", "players?q=Bo", f"players/{player}", "state")
        for path in (*reads, "figures?days=0", "figures?days=x", "audit/x", "players", "players/none"):
            self._guarded(f"GET /api/ops/{path}", OPS_TOKEN)
        self._guarded("POST /api/ops/purge", OPS_TOKEN)
        self._guarded("GET /metrics", OPS_TOKEN)


def _spoilings(body, *, nested_only=False):
    for field, value in body.items():
        if not nested_only:
            yield field, "left out", {key: each for key, each in body.items() if key != field}
            for bad in _BAD_VALUES:
                yield field, f"= {ascii(bad)[:24]}", body | {field: bad}
        if isinstance(value, dict):
            for inner, how, spoilt in _spoilings(value):
                yield inner, how, body | {field: spoilt}
