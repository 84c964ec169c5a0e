"""The tables of docs/reference/operations.md are held to the code."""

import re

from critical_path.server.analytics.schema import EVENTS
from critical_path.server.app import build_jobs
from critical_path.server.ops.alerts import ALERTS
from tests.ops.desk import WEBHOOK, Desk
from tests.support.process import REPO

MANUAL = (REPO / "docs/reference/operations.md").read_text("utf-8")


def rows_under(heading):
    """For each row of the table, the words that it sets as code."""
    table = MANUAL[MANUAL.index(f"| {heading}") :].partition("\n\n")[0]
    return [re.findall(r"`(\w+)[`{]", row) for row in table.splitlines()[2:]]


def test_it_lists_every_event_with_its_properties():
    listed = {f"critical_path_{name}": properties for name, *properties in rows_under("`critical_path_…`")}
    assert listed == {name: list(kind.__struct_fields__) for name, kind in EVENTS.items()}


async def test_it_lists_every_metric_job_and_alert(start_server):
    server = await start_server(**WEBHOOK)
    desk = Desk(server)
    served = re.findall(r"# TYPE critical_path_(\w+)", (await desk.http.get("/metrics")).text)
    listed = {name for heading in ("For the node", "For the whole game") for row in rows_under(heading) for name in row}
    assert {name for name in served if not name.endswith("_created")} <= listed
    scheduled = {job.name for job in build_jobs(server.services) if not job.on_every_node}
    assert {row[0] for row in rows_under("Job |")} == scheduled | {"posthog"}
    assert [row[0] for row in rows_under("Alert |")] == list(ALERTS)
