# docker compose up --build, then open http://localhost:8000. See docs/deploy.md.
#
# A .env file here fills in the ${…} below. Its REDIS_URL, LLM_BASE_URL and EMBEDDING_BASE_URL are left
# out on purpose: in a container, their localhost would be the container itself.
name: townsfolk

x-service: &service
  restart: unless-stopped
  logging:
    driver: local

x-townsfolk: &townsfolk
  <<: *service
  build:
    context: .
    dockerfile: deploy/Dockerfile
    args:
      TORCH_INDEX_URL: ${TORCH_INDEX_URL:-}
  init: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

x-shared-settings: &shared-settings
  REDIS_URL: redis://redis:6379
  EMBEDDING_MODEL: ${EMBEDDING_MODEL:-}
  LLM_TIMEOUT: ${LLM_TIMEOUT:-}

services:
  server:
    <<: *townsfolk
    command: [serve, --host, 0.0.0.0, --port, "8000", --workers, "0", --no-open, --world, "${TOWNSFOLK_WORLD:-the_ville}"]
    environment:
      <<: *shared-settings
      LLM_TOKEN_BUDGET: ${LLM_TOKEN_BUDGET:-}
      TOWNSFOLK_ADMIN_TOKEN: ${TOWNSFOLK_ADMIN_TOKEN:-}
      TOWNSFOLK_HOSTS: ${TOWNSFOLK_HOSTS:-localhost},server
      TOWNSFOLK_IDLE_SECONDS: ${TOWNSFOLK_IDLE_SECONDS:-}
      TOWNSFOLK_MAX_CONNECTIONS: ${TOWNSFOLK_MAX_CONNECTIONS:-}
      TOWNSFOLK_VERBOSE: "true"
    ports: ["${TOWNSFOLK_BIND:-127.0.0.1}:${TOWNSFOLK_PORT:-8000}:8000"]
    volumes: ["runs:/data"]
    depends_on:
      redis: {condition: service_healthy}
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz', timeout=5)"]
      interval: 10s
      start_period: 2m
    stop_grace_period: 30s

  worker:
    <<: *townsfolk
    command: [worker]
    scale: ${TOWNSFOLK_WORKERS:-1}
    environment:
      <<: *shared-settings
      LLM_BASE_URL: http://ollama:11434/v1
      LLM_MODEL: ${LLM_MODEL:-qwen3:14b}
      LLM_MODELS: ${LLM_MODELS:-}
      LLM_API_KEY: ${LLM_API_KEY:-}
      LLM_CONTEXT: ${LLM_CONTEXT:-4096}
      LLM_JUDGEMENT: ${LLM_JUDGEMENT:-}
      LLM_SLOTS: ${LLM_SLOTS:-1}
      LLM_THINKING: ${LLM_THINKING:-}
    volumes: ["downloads:/data"]
    depends_on:
      redis: {condition: service_healthy}
      pull: {condition: service_completed_successfully, required: false}

  # It holds nothing that is not also in the run file, so it saves nothing. No port is published.
  redis:
    <<: *service
    image: redis:7-alpine
    command: [redis-server, --save, "", --appendonly, "no"]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

  ollama:
    <<: *service
    image: &ollama ollama/ollama:0.24.0
    environment:
      OLLAMA_CONTEXT_LENGTH: ${LLM_CONTEXT:-4096}
      OLLAMA_KEEP_ALIVE: "-1"
      OLLAMA_NUM_PARALLEL: ${LLM_SLOTS:-1}
    volumes: ["ollama:/root/.ollama"]
    healthcheck:
      test: [CMD, ollama, list]
      interval: 10s

  # Only workers wait for this. Meanwhile the page is up, and residents keep their routines.
  pull:
    image: *ollama
    entrypoint:
      - sh
      - -c
      - case "$$LLM_MODEL" in hf:*) ;; *) ollama show "$$LLM_MODEL" >/dev/null 2>&1 || ollama pull "$$LLM_MODEL" ;; esac
    environment:
      LLM_MODEL: ${LLM_MODEL:-qwen3:14b}
      OLLAMA_HOST: ollama:11434
    restart: on-failure:5
    depends_on:
      ollama: {condition: service_healthy}

volumes:
  runs:
  downloads:
  ollama:
