# Each target does its own set-up, in .venv (`recipes`: in .venv-recipes).
PYTHON ?= python3
BIN := .venv/bin
RECIPES := examples/frameworks
PROXY := $(RECIPES)/litellm_proxy
SUDO := $(if $(filter 0,$(shell id -u)),,sudo)

.PHONY: openapi snapshot demo test quick quick-logic quick-service recipes lint format redis programs constraints

demo: .venv/demo
	$(BIN)/groundwire demo

test: lint programs
	$(BIN)/pytest

# Two halves side by side: one computes, and the other often waits.
quick: .venv/dev redis
	@$(MAKE) --no-print-directory --keep-going --jobs 2 quick-logic quick-service

quick-logic:
	$(BIN)/pytest -q tests/processors

quick-service:
	$(BIN)/pytest -q -m 'not slow' tests/collector tests/client

# The framework recipes that `test` leaves out. Needs Node 22.18 or later.
recipes: .venv-recipes/installed .venv-recipes/litellm/installed $(RECIPES)/vercel_ai/node_modules/.package-lock.json programs
	.venv-recipes/bin/pytest tests/frameworks/more_*.py

lint: .venv/dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

format: .venv/dev
	$(BIN)/ruff format .
	$(BIN)/ruff check --fix .

# The API's description, the reference page and the page of rules, which tests compare with the code.
openapi: .venv/dev
	$(BIN)/python -c 'import json, collector.api as api; print(json.dumps(api.routes().openapi(), indent=1))' > docs/openapi.json
	PYTHONPATH=tests $(BIN)/python -m support.reference

# Every finding on the written cases and recordings, which a test compares with the code's.
snapshot: .venv/dev
	PYTHONPATH=tests $(BIN)/python -m support.snapshot

# Pins every dependency again. Needs uv.
constraints:
	uv pip compile pyproject.toml --all-extras --universal --python-version 3.11 --no-header --no-annotate -qo constraints.txt
	uv pip compile pyproject.toml $(RECIPES)/requirements.txt --universal --python-version 3.11 --no-header --no-annotate -qo $(RECIPES)/constraints.txt
	sed -n 's/^litellm==/litellm[proxy]==/p' constraints.txt | uv pip compile - --excludes $(PROXY)/excludes.txt --universal --python-version 3.11 --no-header --no-annotate -qo $(PROXY)/requirements.txt

# The programs that the tests run, from the system's packages.
redis:
	@command -v redis-server >/dev/null || \
	  if command -v apt-get >/dev/null; then $(SUDO) apt-get update -qq && $(SUDO) apt-get install -qqy redis-server; \
	  elif command -v brew >/dev/null; then brew install redis; \
	  elif command -v dnf >/dev/null; then $(SUDO) dnf install -y redis; \
	  else echo "Install redis-server, then run this again." >&2; exit 1; fi

programs: redis
	@command -v chromium >/dev/null || command -v chromium-browser >/dev/null || command -v google-chrome >/dev/null || \
	  if command -v apt-get >/dev/null; then $(SUDO) apt-get update -qq && $(SUDO) apt-get install -qqy chromium; \
	  elif command -v dnf >/dev/null; then $(SUDO) dnf install -y chromium; \
	  else echo "Put chromium or google-chrome on PATH, then run this again." >&2; exit 1; fi
	@command -v pgrep >/dev/null || { $(SUDO) apt-get update -qq && $(SUDO) apt-get install -qqy procps; }
# Debian's package would start a service, so its two programs are unpacked and it is not installed.
	@command -v promtool >/dev/null || test -x $(BIN)/promtool || \
	  if command -v apt-get >/dev/null; then \
	    mkdir -p $(BIN) && deb=$$(mktemp -d) && trap 'rm -rf "$$deb"' EXIT && $(SUDO) apt-get update -qq && \
	    (cd "$$deb" && apt-get download -qq prometheus && dpkg-deb -x prometheus_*.deb .) && \
	    cp "$$deb/usr/bin/prometheus" "$$deb/usr/bin/promtool" $(BIN); \
	  elif command -v brew >/dev/null; then brew install prometheus; \
	  elif command -v dnf >/dev/null; then $(SUDO) dnf install -y prometheus; \
	  else echo "Install prometheus and promtool, then run this again." >&2; exit 1; fi

.venv/demo .venv/dev: pyproject.toml constraints.txt
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[$(@F)]'
	touch $@

.venv-recipes/installed: pyproject.toml $(RECIPES)/requirements.txt $(RECIPES)/constraints.txt
	test -x .venv-recipes/bin/pip || $(PYTHON) -m venv .venv-recipes
	.venv-recipes/bin/pip install --quiet --constraint $(RECIPES)/constraints.txt --requirement $(RECIPES)/requirements.txt --editable .
	touch $@

# LiteLLM's proxy pins OpenTelemetry to versions of its own, so it is installed apart.
.venv-recipes/litellm/installed: $(PROXY)/requirements.txt
	test -x $(@D)/bin/pip || $(PYTHON) -m venv $(@D)
	$(@D)/bin/pip install --quiet --no-deps --requirement $<
	touch $@

$(RECIPES)/vercel_ai/node_modules/.package-lock.json: $(RECIPES)/vercel_ai/package-lock.json
	@command -v npm >/dev/null || { echo "Install Node 22.18 or later, then run this again." >&2; exit 1; }
	cd $(RECIPES)/vercel_ai && npm ci --no-audit --no-fund
