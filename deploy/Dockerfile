# One image for the server and its workers. Build it from the repository's root.

FROM node:22-bookworm-slim AS wheel
RUN apt-get update \
    && apt-get install -y --no-install-recommends ca-certificates python3-venv \
    && python3 -m venv /venv
WORKDIR /source
COPY . .
RUN /venv/bin/pip wheel --no-deps --wheel-dir /dist .

FROM python:3.11-slim-bookworm
# A CPU build of torch, since Ollama has the GPU. uv knows where those are; TORCH_INDEX_URL names a mirror.
ARG TORCH_INDEX_URL=""
COPY constraints.txt /tmp/
RUN if [ -n "$TORCH_INDEX_URL" ]; \
    then pip install --no-cache-dir -c /tmp/constraints.txt --extra-index-url "$TORCH_INDEX_URL" torch; \
    else pip install --no-cache-dir uv && uv pip install --no-cache --system --torch-backend cpu "$(grep ^torch== /tmp/constraints.txt)"; \
    fi
RUN --mount=from=wheel,source=/dist,target=/dist \
    pip install --no-cache-dir -c /tmp/constraints.txt "$(echo /dist/*.whl)[embedded]"
RUN useradd --uid 1000 --create-home townsfolk && install -d -o townsfolk -g townsfolk /data
USER 1000:1000
WORKDIR /data
ENV TOWNSFOLK_HOME=/data HF_HOME=/data/models PYTHONUNBUFFERED=1
EXPOSE 8000
ENTRYPOINT ["townsfolk"]
CMD ["serve", "--host", "0.0.0.0", "--no-open"]
