"""The Prometheus instruments. With several workers, the client library keeps their values in shared files."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5)


class Metrics:
    def __init__(self) -> None:
        self.registry = CollectorRegistry()
        self.sockets = Gauge(
            "critical_path_sockets", "Open game sockets.", registry=self.registry, multiprocess_mode="livesum"
        )
        self.clock_difference = Gauge(
            "critical_path_clock_difference_seconds",
            "How far this node's clock is ahead of Postgres's.",
            registry=self.registry,
            multiprocess_mode="livemostrecent",
        )
        self.http_requests = self._counter("http_requests", "HTTP requests, by route and status.", "route", "status")
        self.http_latency = self._seconds("http_request", "HTTP requests, from the first byte to the last.", "route")
        self.turns = self._counter("turns", "Turns applied over sockets.")
        self.completions = self._counter("completions", "Daily wins committed, by how they arrived.", "route")
        self.pushes = self._counter("pushes", "Reminders handed to push services, by outcome.", "outcome")
        self.ack_latency = self._seconds("ack_latency", "From reading a group commit's first turn to its answer.")
        self.store_latency = self._seconds("store_latency", "Store calls, with the wait for a connection.", "store")
        self.loop_lag = self._seconds("event_loop_lag", "How late the event loop runs a timer.")

    def _counter(self, name: str, meaning: str, *labels: str) -> Counter:
        return Counter(f"critical_path_{name}", meaning, labels, registry=self.registry)

    def _seconds(self, name: str, meaning: str, *labels: str) -> Histogram:
        return Histogram(f"critical_path_{name}_seconds", meaning, labels, buckets=_SECONDS, registry=self.registry)
