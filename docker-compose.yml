# Waystation on PostgreSQL and Redis. See docs/running.md.
services:
  waystation:
    build: .
    ports: ["8000:8000"]
    environment:
      DATABASE_URL: postgres://waystation:${POSTGRES_PASSWORD:?choose a password of letters and digits}@postgres/waystation
      REDIS_URL: redis://redis:6379/0
      WAYSTATION_PUBLIC_URL: ${WAYSTATION_PUBLIC_URL:?the address that phones use, such as http://192.168.1.5:8000}
    volumes: ["data:/data"]
    depends_on:
      postgres: {condition: service_healthy}
      redis: {condition: service_started}
    restart: unless-stopped

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: waystation
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password of letters and digits}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "waystation"]
      interval: 2s
      retries: 30
    restart: unless-stopped

  redis:
    image: redis:7
    command: ["redis-server", "--save", ""]
    restart: unless-stopped

volumes:
  data:
  postgres:
