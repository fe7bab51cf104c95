# docker compose -f deploy/compose.yaml up --build
name: groundwire

services:
  groundwire:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    environment:
      REDIS_URL: redis://redis:6379
      PHOENIX_URL: http://phoenix:6006
      PHOENIX_PUBLIC_URL: http://127.0.0.1:6006
      GROUNDWIRE_HOSTS: groundwire
      GROUNDWIRE_ALLOW_ANONYMOUS: "true" # its ports are published only on the host's loopback
      GROUNDWIRE_TOKEN: ${GROUNDWIRE_TOKEN:-}
      GROUNDWIRE_KEEP_PROMPTS: ${GROUNDWIRE_KEEP_PROMPTS:-}
      GROUNDWIRE_WATCH: ${GROUNDWIRE_WATCH:-}
      GROUNDWIRE_WEBHOOK: ${GROUNDWIRE_WEBHOOK:-}
      GROUNDWIRE_READER_URL: ${GROUNDWIRE_READER_URL:-}
      GROUNDWIRE_READER_MODEL: ${GROUNDWIRE_READER_MODEL:-}
      GROUNDWIRE_READER_KEY: ${GROUNDWIRE_READER_KEY:-}
    ports:
      - 127.0.0.1:4317:4317
      - 127.0.0.1:4318:4318
    depends_on: # which also stops it first, so that it can drain
      redis:
        condition: service_healthy
      phoenix:
        condition: service_started # spans wait in Redis until it answers
    volumes:
      - groundwire:/data # for what a full queue has no room for
    init: true
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    mem_limit: 1g
    stop_grace_period: 35s # the default, 10 s, would cut the drain short
    restart: unless-stopped

  redis:
    image: redis:7.4
    # When it is full it refuses writes, and senders retry. Eviction would lose acknowledged spans.
    command: >-
      redis-server --appendonly yes --appendfsync always --save ""
      --maxmemory 2gb --maxmemory-policy noeviction
    volumes:
      - redis:/data
    healthcheck:
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 2s
      start_period: 2m # for loading its data
    restart: unless-stopped

  phoenix:
    image: arizephoenix/phoenix:version-20.26.1
    environment:
      PHOENIX_WORKING_DIR: /data
      PHOENIX_TELEMETRY_ENABLED: "false"
      PHOENIX_ALLOW_EXTERNAL_RESOURCES: "false"
    ports:
      - 127.0.0.1:6006:6006
    volumes:
      - phoenix:/data
    restart: unless-stopped

volumes:
  groundwire:
  redis:
  phoenix:
