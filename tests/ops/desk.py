"""An operator, as the server meets one."""

from prometheus_client.parser import text_string_to_metric_families

from tests.support.server import OPS_TOKEN

AS_OPERATOR = {"authorization": f"Bearer {OPS_TOKEN}"}
# Jobs are off in tests, so nothing is ever posted there.
WEBHOOK = {
    "CRITICAL_PATH_WEBHOOK_URL": "http://127.0.0.1:1/",
    "CRITICAL_PATH_WEBHOOK_SECRET": "whsec_" + "c2VjcmV0" * 4,
}
TEAM = {"CRITICAL_PATH_OPS_TOKENS": "scraper:metrics:m-token,pia:analyst:p-token,sam:support:s-token,ada:admin:a-token"}


def samples_in(text):
    """By name, without the prefix, and then the label values: `completions_total socket`."""
    return {
        " ".join([sample.name.removeprefix("critical_path_"), *sample.labels.values()]): sample.value
        for family in text_string_to_metric_families(text)
        for sample in family.samples
    }


class Desk:
    def __init__(self, server, token=None):
        self._server = server
        self.http = server.client(headers={"critical-path-token": token} if token else AS_OPERATOR)

    async def get(self, path, **params):
        response = await self.http.get(f"/api/ops/{path}", params=params)
        assert response.status_code == 200, response.text
        return response.json()

    async def figures(self, **params):
        """As they stand once the job has run."""
        await self._server.run_job("figures")
        return await self.get("figures", **params)

    async def metrics(self):
        return samples_in((await self.http.get("/metrics")).raise_for_status().text)

    async def correct(self, kind, player, day, reason="They wrote in.", **fields):
        body = {"kind": kind, "player": player.id, "day": day, "reason": reason, **fields}
        return await self.http.post("/api/ops/actions", json=body)

    async def set_flag(self, percent, **fields):
        return await self.http.put("/api/ops/flags/critical-path-full-product", json={"percent": percent, **fields})

    async def offer(self, percent):
        """Sets the share of new users who are offered the game."""
        response = await self.http.put("/api/ops/flags/critical-path-offered", json={"percent": percent})
        return response.raise_for_status()

    async def undo(self, done, reason="A mistake.", **fields):
        """`done` is the answer to the action."""
        return await self.http.post(f"/api/ops/actions/{done.json()['id']}/undo", json={"reason": reason, **fields})
