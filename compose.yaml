# The game with Postgres and Redis. Settings go in a file named .env: see docs/how-to/deploy-on-a-platform.md.
services:
  game:
    build: .
    restart: unless-stopped
    ports: ['127.0.0.1:8000:8000']
    env_file: .env
    environment:
      DATABASE_URL: postgresql://game:${POSTGRES_PASSWORD:?Set it in .env}@postgres/game
      REDIS_URL: redis://redis
    stop_grace_period: 25s
    ulimits: { nofile: 65536 }
    depends_on:
      postgres: { condition: service_healthy }
      redis: { condition: service_healthy }

  postgres:
    image: postgres:17 # A volume opens only with the major version that made it.
    restart: unless-stopped
    environment: { POSTGRES_USER: game, POSTGRES_PASSWORD: '${POSTGRES_PASSWORD:?Set it in .env}' }
    volumes: [postgres:/var/lib/postgresql/data]
    healthcheck: { test: [CMD, pg_isready, --host, 127.0.0.1, --username, game], interval: 5s }

  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --appendonly, 'yes']
    volumes: [redis:/data]
    healthcheck: { test: [CMD, redis-cli, ping], interval: 5s }

volumes:
  postgres:
  redis:
