"""The alert rules and the dashboard in deploy/, held to promtool and to what a node really serves."""

import json
import re
import shutil
import subprocess

import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.analytics.stand_in import granted, send
from tests.ops.desk import WEBHOOK, Desk
from tests.support.process import REPO

RULES = REPO / "deploy" / "alerts.yml"
RULE_TEXT = RULES.read_text("utf-8")
PANELS = json.loads((REPO / "deploy" / "grafana.json").read_text("utf-8"))["panels"]
TARGETS = [target for panel in PANELS for target in panel["targets"]]


def requests(status, a_minute, route="GET /api/me"):
    return {f'http_requests_total{{route="{route}",status="{status}"}}': f"0+{a_minute}x30"}


def durations(name, labels, le):
    """A histogram whose every observation falls just under `le`."""
    bounds = {"0.1": 0.1, "0.5": 0.5, "2.5": 2.5, "+Inf": 99}
    return {f'{name}_seconds_bucket{{{labels}le="{text}"}}': f"0+{60 * (n >= le)}x30" for text, n in bounds.items()}


HEALTHY = {
    'up{job="critical-path"}': "1x30",
    "postgres_up": "1x30",
    'takes_writes{store="redis"}': "1x30",
    'job_age_seconds{name="alerts"}': "59x30",
    'job_age_seconds{name="purge"}': "3600x30",
    "clock_difference_seconds": "-2x30",
    'alert_open{alert="slow_verdict"}': "0x30",
    "webhook_oldest_seconds": "600x30",
    'webhook_state{state="stopped"}': "0x30",
    **requests(200, 100),
    **requests(500, 1),
    'http_requests_total{route="GET /readyz",status="503"}': "0+0x17 30x12",  # A deploy.
    **durations("ack_latency", "", 0.1),
    **durations("http_request", 'route="GET /api/me",', 0.5),
    **durations("http_request", 'route="GET /api/ops/audit/{day}",', 2.5),
}
# What differs from a healthy game, where None takes a series away, and the one alert that it raises.
TROUBLES = [
    ({'up{job="critical-path"}': "0x30"}, "NodeDown"),
    ({'up{job="critical-path"}': None}, "NodeDown"),
    ({"postgres_up": "0x30"}, "StoreDown"),
    ({'takes_writes{store="redis"}': "0x30"}, "StoreDown"),
    ({"postgres_up": "0x30", 'takes_writes{store="postgres"}': "0x30"}, "StoreDown"),
    (requests(500, 3), "HttpErrors"),
    (requests(503, 6, "GET /readyz"), "NotReady"),
    ({'job_age_seconds{name="alerts"}': "0+60x30"}, "JobStalled"),
    ({'job_age_seconds{name="alerts"}': None}, "JobStalled"),
    ({'job_age_seconds{name="purge"}': "11000x30"}, "JobStalled"),
    (durations("ack_latency", "", 0.5), "SlowTurns"),
    (durations("http_request", 'route="GET /api/me",', 2.5), "SlowRequests"),
    ({"clock_difference_seconds": "-45x30"}, "ClockDiffers"),
    ({'alert_open{alert="slow_verdict"}': "1x30"}, "Incident"),
    ({"webhook_oldest_seconds": "3700x30"}, "WebhookBehind"),
    ({'webhook_state{state="stopped"}': "1x30"}, "WebhookStopped"),
]


@pytest.fixture
def promtool(tmp_path):
    assert shutil.which("promtool"), "Install Debian's prometheus package, for promtool."

    def run(command, content):
        file = tmp_path / "given.yml"
        file.write_text(json.dumps(content))  # JSON is YAML.
        ended = subprocess.run(["promtool", command, "rules", file], capture_output=True, text=True, check=False)
        assert ended.returncode == 0, ended.stdout + ended.stderr

    return run


def test_each_trouble_raises_its_own_alert_and_a_healthy_game_none(promtool):
    def case(changes, alert):
        series = [
            {"series": name if name.startswith("up") else f"critical_path_{name}", "values": values}
            for name, values in (HEALTHY | changes).items()
            if values
        ]
        expected = [{"labels": f'{{alertname="CriticalPath{alert}"}}', "value": 1}] if alert else []
        firing = 'count by (alertname) (ALERTS{alertstate="firing"})'
        checks = [{"expr": firing, "eval_time": "20m", "exp_samples": expected}]
        return {"name": alert or "healthy", "interval": "1m", "input_series": series, "promql_expr_test": checks}

    promtool("test", {"rule_files": [str(RULES)], "tests": [case(*each) for each in [({}, None), *TROUBLES]]})
    assert {alert for _, alert in TROUBLES} == set(re.findall(r"- alert: CriticalPath(\w+)", RULE_TEXT))


def test_every_query_of_the_dashboard_is_valid(promtool):
    rules = [
        {"record": f"query_{n}", "expr": target["expr"].replace("$__rate_interval", "5m")}
        for n, target in enumerate(TARGETS)
    ]
    promtool("check", {"groups": [{"name": "dashboard", "rules": rules}]})


async def test_every_query_names_metrics_and_labels_that_a_node_serves(start_server):
    server = await start_server(**WEBHOOK)
    player = await server.player()
    await send(player, granted(server))
    await (await player.playing()).solve()
    await server.http.get("/readyz")
    for job in ("announce", "clock"):
        await server.run_job(job)
    await server.postgres.execute("INSERT INTO job_runs VALUES ('alerts', now(), now())")
    served = {}
    for family in text_string_to_metric_families((await Desk(server).http.get("/metrics")).text):
        for sample in family.samples:
            served.setdefault(sample.name, {("instance", "")}).update(sample.labels.items())

    rules = re.findall(r"expr: (.*?)\n +(?:for|labels):", RULE_TEXT, re.DOTALL)
    assert len(rules) == RULE_TEXT.count("- alert:")
    for query in [*rules, *(f"{target['expr']} {target['legendFormat']}" for target in TARGETS)]:
        named = {label for group in re.findall(r"by \((.*?)\)", query) for label in group.split(", ")}
        named |= {*re.findall(r'(\w+)[=!]~?=?"', query), *re.findall(r"\{\{(\w+)", query)}
        for metric in re.findall(r"critical_path_\w+", query):
            assert named <= {label for label, _ in served[metric]}, query
            assert set(re.findall(r'(route|name)!?="(.*?)"', query)) <= served[metric], query
    assert all("critical_path_" in target["expr"] for target in TARGETS)
