# Put POSTGRES_PASSWORD and TURNGATE_SECRET in a file named .env first: see docs/operating.md.
x-turngate: &turngate
  build: .
  restart: unless-stopped
  # Longer than a drain, so that running providers can finish.
  stop_grace_period: 60s
  depends_on:
    postgres:
      condition: service_healthy
  environment:
    DATABASE_URL: postgres://turngate:${POSTGRES_PASSWORD:?Set it in .env}@postgres/turngate
    TURNGATE_SECRET: ${TURNGATE_SECRET:?Set it in .env}
    TURNGATE_URL: ${TURNGATE_URL:-http://localhost:4700}
  env_file:
    - path: .env
      required: false
  # Docker's defaults stop bubblewrap, so extensions need the permission "unsandboxed".
  # These let each provider have a sandbox, and loosen the container's own:
  # security_opt:
  #   - seccomp=unconfined
  #   - apparmor=unconfined
  #   - systempaths=unconfined

services:
  server:
    <<: *turngate
    ports:
      - 127.0.0.1:4700:4700

  worker:
    <<: *turngate
    command: worker
    healthcheck:
      disable: true

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: turngate
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set it in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready -h 127.0.0.1 -U turngate
      interval: 2s
      retries: 30

volumes:
  postgres:
