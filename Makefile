# Every target installs what it needs into .venv. The machine needs only Python 3.11 or later.

PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
PIP := $(BIN)/python -m pip --disable-pip-version-check --quiet
LOCK := $(BIN)/uv pip compile pyproject.toml --quiet --universal --python-version 3.11 \
	--custom-compile-command "make lock"
NODE_PREFIX := $(CURDIR)/$(VENV)/node
NPM := PATH="$(NODE_PREFIX)/bin:$$PATH" npm --prefix web
# Writes the client's types from the API's OpenAPI document, to the file that follows.
API_TYPES := $(BIN)/python -c \
	'import sys, bot.web.api.routes as api; sys.stdout.buffer.write(api.openapi_json())' \
	| $(NPM) run --silent --workspace codegen types -- --output
# Many tests wait on a disk, a process or a browser, hence one worker more than there are cores.
# Those processes start sooner if they may keep their bytecode.
PYTEST := PYTHONDONTWRITEBYTECODE= $(BIN)/pytest --dist worksteal \
	--numprocesses $$(($$(getconf _NPROCESSORS_ONLN) + 1))
SLOW_TESTS := e2e fuzz packaging/test_wheel.py sandbox/test_page.py web/browser

.PHONY: help run test test-fast lint test-web test-python bundle bench lock browser node
.NOTPARALLEL:

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-12s %s\n", $$1, $$2 }' Makefile

# Only a missing token leads to the sandbox; `durak run` explains a wrong setting.
run: $(VENV)/.runtime ## Start the bot, or the sandbox if no token is set
	@$(BIN)/python -c 'import bot.settings as s; exit(0 if s.load_settings().bot_token else 3)' \
		2>/dev/null; \
	if [ $$? = 3 ]; then \
		echo "BOT_TOKEN is not set: starting the sandbox."; exec $(BIN)/durak sandbox; \
	else \
		echo "Starting the bot."; exec $(BIN)/durak run; \
	fi

test: lint $(if $(wildcard web/package.json),test-web) test-python ## Run every check

test-fast: lint ## Run the linters, the type checker and the quick Python tests
	$(PYTEST) -m "not slow" $(addprefix --ignore=tests/,$(SLOW_TESTS))

lint: $(VENV)/.dev ## Check the Python code's style, types and imports
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

test-python: $(VENV)/.dev browser ## Run the Python tests on every core
	$(PYTEST)

test-web: $(VENV)/.runtime web/node_modules/.package-lock.json ## Check and test the web client, and its bundle
	$(API_TYPES) "$(CURDIR)/$(VENV)/api.gen.ts"
	@diff -q $(VENV)/api.gen.ts web/src/net/api.gen.ts || { \
		echo "The API's types are out of date. Run 'make bundle' and commit them."; exit 1; }
	$(NPM) run check
	$(NPM) test
	$(NPM) run build -- --outDir "$(CURDIR)/$(VENV)/bundle" --emptyOutDir
	@diff -rq $(VENV)/bundle bot/web/static || { \
		echo "bot/web/static is not what web/ builds. Run 'make bundle' and commit it."; exit 1; }

bundle: $(VENV)/.runtime web/node_modules/.package-lock.json ## Build the web client into bot/web/static
	$(API_TYPES) "$(CURDIR)/web/src/net/api.gen.ts"
	$(NPM) run build

bench: $(VENV)/.dev browser ## Run the benchmarks
	$(BIN)/python -m benchmarks

lock: $(VENV)/.dev ## Pin the dependencies anew; UPGRADE=1 takes their newest versions
	$(LOCK) $(if $(UPGRADE),--upgrade) --all-extras --output-file requirements-dev.txt
	$(LOCK) --upgrade --constraint requirements-dev.txt --no-annotate --output-file requirements.txt

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || { \
		echo "Python 3.11 or later is needed. Name it: make PYTHON=python3.11"; exit 1; }
	$(PYTHON) -m venv $(VENV)

$(VENV)/.runtime: requirements.txt pyproject.toml | $(BIN)/pip
	$(PIP) install --requirement requirements.txt
	$(PIP) install --no-deps --editable .
	@touch $@

$(VENV)/.dev: requirements-dev.txt $(VENV)/.runtime
	$(PIP) install --requirement requirements-dev.txt
	@touch $@

browser: $(VENV)/.dev
	@.ci/install-browser $(BIN)/playwright

node: | $(BIN)/pip
	@.ci/install-node "$(NODE_PREFIX)" $(BIN)/python

web/node_modules/.package-lock.json: web/package.json web/codegen/package.json web/package-lock.json | node
	$(NPM) ci --no-audit --no-fund
