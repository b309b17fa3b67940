PY ?= python3
BIN := .venv/bin
CLIENT := server/townsfolk_server/web/index.html

.PHONY: run test check bench

# Options go in ARGS: make run ARGS="--host 0.0.0.0"
run: .venv/installed $(CLIENT)
	@$(BIN)/townsfolk $(ARGS)

test: .venv/installed-dev $(CLIENT)
	cd client_web && npm test
	$(BIN)/python -m pytest -n 3 --dist loadfile $(ARGS)

check: .venv/installed-dev client_web/node_modules
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/mypy --platform win32 --cache-dir .mypy_cache/win32
	$(BIN)/lint-imports
	cd client_web && npm run lint && npm run check

bench: .venv/installed-dev $(CLIENT)
	$(BIN)/python -m tests.bench $(ARGS)

.venv/installed: pyproject.toml constraints.txt
	test -x $(BIN)/python || $(PY) -m venv .venv
	$(BIN)/python install.py
	touch $@

.venv/installed-dev: pyproject.toml constraints.txt
	test -x $(BIN)/python || $(PY) -m venv .venv
	$(BIN)/python install.py dev
	touch .venv/installed $@

client_web/node_modules: client_web/package-lock.json
	cd client_web && npm ci
	touch $@

$(CLIENT): client_web/node_modules $(shell find client_web -name node_modules -prune -o -type f -print)
	cd client_web && npm run build
