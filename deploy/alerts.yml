# Prometheus alert rules. They expect the scrape job to be named critical-path.
groups:
  - name: critical-path
    rules:
      - alert: CriticalPathNodeDown
        expr: up{job="critical-path"} == 0 or absent(up{job="critical-path"})
        for: 2m
        labels: { severity: page }
        annotations: { summary: A node does not answer its scrape. }
      - alert: CriticalPathStoreDown
        # With one store down /readyz is still 200, so no load balancer says so.
        expr: critical_path_takes_writes == 0 or on (instance) critical_path_postgres_up == 0
        for: 2m
        labels: { severity: page }
        annotations: { summary: A node cannot use Postgres or Redis. }
      - alert: CriticalPathHttpErrors
        # The node's own /readyz says 503 in each deploy, and counts for neither side.
        expr: >-
          sum(rate(critical_path_http_requests_total{status=~"5..", route!="GET /readyz"}[5m]))
          / sum(rate(critical_path_http_requests_total{route!="GET /readyz"}[5m])) > 0.02
        for: 5m
        labels: { severity: page }
        annotations: { summary: Over 2% of requests fail. }
      - alert: CriticalPathNotReady
        expr: sum by (instance) (rate(critical_path_http_requests_total{status="503", route="GET /readyz"}[2m])) > 0
        for: 5m
        labels: { severity: page }
        annotations: { summary: A node is not ready. Its /readyz names the store. }
      - alert: CriticalPathJobStalled
        # The slowest job runs hourly. The game's own alerts are a job too, so that one must be there.
        expr: >-
          max by (name) (critical_path_job_age_seconds{name!~"purge.*"}) > 600
          or max by (name) (critical_path_job_age_seconds{name=~"purge.*"}) > 3 * 3600
          or absent(critical_path_job_age_seconds{name="alerts"})
        for: 5m
        labels: { severity: page }
        annotations: { summary: A job has not finished. Check that a worker runs. }
      - alert: CriticalPathSlowTurns
        expr: histogram_quantile(0.95, sum by (instance, le) (rate(critical_path_ack_latency_seconds_bucket[5m]))) > 0.25
        for: 10m
        labels: { severity: warn }
        annotations: { summary: Turns wait over 250 ms to be saved. }
      - alert: CriticalPathSlowRequests
        expr: >-
          histogram_quantile(0.95, sum by (route, le) (rate(
            critical_path_http_request_seconds_bucket{route=~".* /api/.*", route!~".*(/api/ops/.*|/export)"}[5m]
          ))) > 1
        for: 10m
        labels: { severity: warn }
        annotations: { summary: A route takes over a second. }
      - alert: CriticalPathClockDiffers
        expr: abs(critical_path_clock_difference_seconds) > 30
        for: 5m
        labels: { severity: warn }
        annotations: { summary: A node's clock is over 30 s from Postgres's. }
      - alert: CriticalPathIncident
        expr: max by (alert) (critical_path_alert_open) == 1
        labels: { severity: warn }
        annotations: { summary: The game has raised an alert. See /ops. }
      - alert: CriticalPathWebhookStopped
        expr: max(critical_path_webhook_state{state="stopped"}) == 1
        labels: { severity: warn }
        annotations: { summary: The host's receiver has answered 410. Resume the webhook on /ops. }
      - alert: CriticalPathWebhookBehind
        expr: max(critical_path_webhook_oldest_seconds) > 3600
        labels: { severity: warn }
        annotations: { summary: The host's receiver has left an event for an hour. }
