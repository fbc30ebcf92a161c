services:
  durak:
    build: .
    env_file: .env
    # These describe the inside of the container, whatever .env says.
    environment:
      DATABASE_PATH: /data/durak.db
      WEB_HOST: 0.0.0.0
      WEB_PORT: "8080"
    # Loopback only: a reverse proxy with HTTPS is what makes the web table public.
    ports:
      - "127.0.0.1:${WEB_PORT:-8080}:8080"
    volumes:
      - data:/data
    # Every open page is a file, and Docker's own limit differs from one engine to the next.
    ulimits:
      nofile: 32768
    init: true
    restart: unless-stopped

volumes:
  data:
