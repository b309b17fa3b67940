# Uses the host's own Ollama, or the server that LLM_BASE_URL names, and starts none:
# docker compose -f docker-compose.yml -f deploy/host-model.yml up
services:
  worker:
    environment:
      LLM_BASE_URL: ${DOCKER_LLM_BASE_URL:-${LLM_BASE_URL:-http://host.docker.internal:11434/v1}}
      TOWNSFOLK_LOCALHOST: host.docker.internal
    extra_hosts: ["host.docker.internal:host-gateway"]
  ollama:
    profiles: [unused]
  pull:
    profiles: [unused]
