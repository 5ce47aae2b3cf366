PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt

.PHONY: run check test lint soak bench

run: .venv/.run
	@$(BIN)/scorpion-bot

check: .venv/.run
	@$(BIN)/scorpion-bot check

# The tests start many processes, and without cached bytecode each would compile all that it imports.
test: .venv/.dev node_modules/.dev
	PYTHONDONTWRITEBYTECODE= $(BIN)/pytest -q -n 4 --dist worksteal

lint: .venv/.dev node_modules/.dev
	@test -e node_modules/.dev || { echo 'make lint needs Node.js and npm'; exit 1; }
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	node_modules/.bin/tsc
	node_modules/.bin/biome ci --error-on-warnings

soak: .venv/.dev node_modules/.dev
	$(BIN)/pytest -q -s -m soak

bench: .venv/.dev
	$(BIN)/python -m benchmarks

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "scorpion-bot needs Python 3.11 or newer: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml constraints.txt | $(BIN)/python
	$(PIP) -e .
	@touch $@

.venv/.dev: pyproject.toml constraints.txt | $(BIN)/python
	$(PIP) -e '.[dev]'
	@touch $@ .venv/.run

# Without npm, the one test that needs axe-core skips.
node_modules/.dev: package.json
	if command -v npm >/dev/null; then npm install --no-audit --no-fund && touch $@; fi
