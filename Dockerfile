FROM python:3.11-slim-trixie AS build
RUN apt-get update && apt-get install -y --no-install-recommends gcc libc6-dev
WORKDIR /src
COPY . .
RUN python -m venv /opt/critical-path && /opt/critical-path/bin/pip install --no-cache-dir -r requirements.txt

FROM python:3.11-slim-trixie
# For backups. pg_dump must be at least as new as the server, so it comes from Postgres's own repository: Debian's is 17.
RUN apt-get update && apt-get install -y --no-install-recommends ca-certificates postgresql-common \
    && /usr/share/postgresql-common/pgdg/apt.postgresql.org.sh -y \
    && apt-get install -y --no-install-recommends postgresql-client-18 && rm -rf /var/lib/apt/lists/*
RUN useradd --create-home --uid 10001 game
COPY --from=build /opt/critical-path /opt/critical-path
ENV PATH=/opt/critical-path/bin:$PATH PORT=8000
USER 10001
WORKDIR /home/game
EXPOSE 8000
HEALTHCHECK --start-period=30s CMD ["python", "-c", "import os, urllib.request as r; r.urlopen(f'http://127.0.0.1:{os.environ[\"PORT\"]}/readyz', timeout=5)"]
CMD ["critical-path", "serve", "--host", "0.0.0.0"]
