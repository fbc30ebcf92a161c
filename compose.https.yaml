# The bot of compose.yaml, with its database, behind Caddy. See docs/operators/first-hour.md.
services:
  durak:
    extends:
      file: compose.yaml
      service: durak
    environment:
      TRUSTED_PROXIES: "1"
      BACKUP_DIR: /data/backups

  caddy:
    image: caddy:2
    environment:
      PUBLIC_URL: ${PUBLIC_URL:?set it in .env to https:// and your domain}
    working_dir: /etc/caddy
    # Given an address that ends in a slash, Caddy would serve that one path alone.
    command: [sh, -c, 'PUBLIC_URL=$${PUBLIC_URL%/} exec caddy run']
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      # Certificates are rationed, so they have to outlive the container.
      - certificates:/data
    restart: unless-stopped

volumes:
  data:
  certificates:
