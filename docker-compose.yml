# Waystation behind HTTPS, on PostgreSQL and Redis. See docs/operator/deploy.md.
name: waystation

x-app: &app
  build: .
  init: true
  environment:
    DATABASE_URL: postgres://waystation@postgres/waystation
    PGPASSWORD: &password ${POSTGRES_PASSWORD:?choose a long random password}
    REDIS_URL: redis://redis:6379/0
    WAYSTATION_PROXY_URL: &url https://${WAYSTATION_HOST:?the name of the server, such as play.example.org}
    WAYSTATION_PUBLIC_URL: ${WAYSTATION_PUBLIC_URL:-}
    TZ: ${TZ:-UTC}
  # Shared, for the secret key and for the lock that lets one process migrate while the rest wait.
  volumes: ["data:/data"]
  # Publish no port here: the app believes whatever it is told of a client's address.
  networks: [inside]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  depends_on:
    postgres: {condition: service_healthy}
    redis: {condition: service_healthy}
  restart: unless-stopped

services:
  app1: *app
  app2: *app

  proxy:
    image: caddy:2.11-alpine
    command: ["caddy", "run", "--config", "/etc/caddy/Caddyfile"]
    environment:
      WAYSTATION_PROXY_URL: *url
      WAYSTATION_TLS: ${WAYSTATION_TLS:?an e-mail address for a free certificate, or the files of your own}
      WAYSTATION_APPS: app1:8000 app2:8000
    ports: ["80:80", "443:443"]
    volumes: ["./deploy:/etc/caddy:ro", "certificates:/data"]
    networks: [outside, inside]
    healthcheck:
      test: ["CMD", "nc", "-z", "127.0.0.1", "443"]
      interval: 10s
    restart: unless-stopped

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: waystation
      POSTGRES_PASSWORD: *password
    volumes: ["postgres:/var/lib/postgresql/data"]
    networks: [inside]
    healthcheck:
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "waystation"]
      interval: 5s
      start_period: 1m
    restart: unless-stopped

  redis:
    image: redis:7
    command: ["redis-server", "--save", ""]
    networks: [inside]
    healthcheck:
      test: ["CMD", "redis-cli", "ping"]
      interval: 5s
    restart: unless-stopped

networks:
  outside:
  inside: {internal: true}

volumes:
  data:
  postgres:
  certificates:
