# Paddock behind Caddy. In this folder: echo DOMAIN=games.example.org > .env && docker compose up --detach
name: paddock

services:
  paddock:
    build:
      context: ..
      dockerfile: deploy/Containerfile
    init: true
    restart: unless-stopped
    environment:
      PADDOCK_PUBLIC_URL: https://${DOMAIN:?Put DOMAIN=your.own.name in deploy/.env}
      # Caddy has some private address. Paddock publishes no port, so no other machine reaches it directly.
      PADDOCK_TRUSTED_PROXY: 10.0.0.0/8 172.16.0.0/12 192.168.0.0/16
    volumes:
      - tables:/var/lib/paddock

  caddy:
    image: docker.io/library/caddy:2
    restart: unless-stopped
    depends_on:
      - paddock
    environment:
      DOMAIN: ${DOMAIN}
      UPSTREAM: paddock:8642
    ports:
      - "80:80"
      - "443:443"
      - "443:443/udp"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro,z
      - certificates:/data

volumes:
  tables:
  certificates:
