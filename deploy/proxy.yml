# Puts Caddy in front, with a certificate for TOWNSFOLK_DOMAIN:
# docker compose -f docker-compose.yml -f deploy/proxy.yml up
services:
  server:
    # Only the proxy can reach it, so the visitors' addresses that it is told can be trusted.
    ports: !reset []
    environment:
      FORWARDED_ALLOW_IPS: "*"
      TOWNSFOLK_HOSTS: ${TOWNSFOLK_DOMAIN:?Set TOWNSFOLK_DOMAIN to the town's public name},server

  proxy:
    image: caddy:2-alpine
    restart: unless-stopped
    logging:
      driver: local
    environment:
      TOWNSFOLK_DOMAIN: ${TOWNSFOLK_DOMAIN}
    ports: ["80:80", "443:443"]
    volumes: ["./deploy/Caddyfile:/etc/caddy/Caddyfile:ro", "certificates:/data"]
    depends_on: [server]

volumes:
  certificates:
