web: critical-path serve --host 0.0.0.0
worker: critical-path worker
release: critical-path migrate
