# docker compose up --build, then open http://localhost:8000. See docs/deploy.md.
#
# A .env file here fills in the ${…} below, but for its REDIS_URL. In a container, localhost would be the
# container itself, so in a model's address TOWNSFOLK_LOCALHOST stands for it.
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
  EMBEDDING_BASE_URL: ${EMBEDDING_BASE_URL:-}
  LLM_TIMEOUT: ${LLM_TIMEOUT:-}
  TOWNSFOLK_LOCALHOST: ollama

services:
  server:
    <<: *townsfolk
    command: [serve, --host, 0.0.0.0, --port, "8000", --workers, "0", --no-open, --world, "${TOWNSFOLK_WORLD:-the_ville}"]
    environment:
      <<: *shared-settings
      LLM_COST_BUDGET: ${LLM_COST_BUDGET:-}
      LLM_TOKEN_BUDGET: ${LLM_TOKEN_BUDGET:-}
      TOWNSFOLK_ADMIN_TOKEN: ${TOWNSFOLK_ADMIN_TOKEN:-}
      TOWNSFOLK_HOSTS: ${TOWNSFOLK_HOSTS:-localhost},server
      TOWNSFOLK_IDLE_SECONDS: ${TOWNSFOLK_IDLE_SECONDS:-}
      TOWNSFOLK_KEEP_DAYS: ${TOWNSFOLK_KEEP_DAYS:-}
      TOWNSFOLK_MAX_CONNECTIONS: ${TOWNSFOLK_MAX_CONNECTIONS:-}
      TOWNSFOLK_MODERATION_KEY: ${TOWNSFOLK_MODERATION_KEY:-}
      TOWNSFOLK_MODERATION_MODEL: ${TOWNSFOLK_MODERATION_MODEL:-}
      TOWNSFOLK_MODERATION_URL: ${TOWNSFOLK_MODERATION_URL:-}
      TOWNSFOLK_MODERATOR_TOKEN: ${TOWNSFOLK_MODERATOR_TOKEN:-}
      TOWNSFOLK_ORIGINS: ${TOWNSFOLK_ORIGINS:-}
      TOWNSFOLK_PASSWORD: ${TOWNSFOLK_PASSWORD:-}
      TOWNSFOLK_PRIVATE: ${TOWNSFOLK_PRIVATE:-}
      TOWNSFOLK_PUBLIC: ${TOWNSFOLK_PUBLIC:-}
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
      EMBEDDING_API_KEY: ${EMBEDDING_API_KEY:-}
      LLM_BASE_URL: ${LLM_BASE_URL:-http://ollama:11434/v1}
      LLM_MODEL: ${LLM_MODEL:-qwen3:14b}
      LLM_MODELS: ${LLM_MODELS:-}
      LLM_API_KEY: ${LLM_API_KEY:-}
      LLM_CONTEXT: ${LLM_CONTEXT:-4096}
      LLM_JUDGEMENT: ${LLM_JUDGEMENT:-}
      LLM_PRICES: ${LLM_PRICES:-}
      LLM_SLOTS: ${LLM_SLOTS:-}
      LLM_THINKING: ${LLM_THINKING:-}
      LLM_THREADS: ${LLM_THREADS:-}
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
      - |
        set -ef
        is_ollama() { case "$$1" in *localhost:11434* | *127.0.0.1:11434* | *ollama:11434*) ;; *) false ;; esac; }
        if is_ollama "$$LLM_BASE_URL"; then wanted="$$LLM_MODEL $$(echo "$$LLM_MODELS" | sed 's/[^,=]*=//g; s/,/ /g')"; fi
        if is_ollama "$$EMBEDDING_BASE_URL"; then wanted="$$wanted $$EMBEDDING_MODEL"; fi
        for name in $$wanted; do
          case "$$name" in hf:*) ;; *) ollama show "$$name" >/dev/null 2>&1 || ollama pull "$$name" ;; esac
        done
    environment:
      EMBEDDING_BASE_URL: ${EMBEDDING_BASE_URL:-}
      EMBEDDING_MODEL: ${EMBEDDING_MODEL:-}
      LLM_BASE_URL: ${LLM_BASE_URL:-http://ollama:11434/v1}
      LLM_MODEL: ${LLM_MODEL:-qwen3:14b}
      LLM_MODELS: ${LLM_MODELS:-}
      OLLAMA_HOST: ollama:11434
    restart: on-failure:5
    depends_on:
      ollama: {condition: service_healthy}

volumes:
  runs:
  downloads:
  ollama:
