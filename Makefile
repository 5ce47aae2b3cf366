PYTHON ?= python3
BIN := .venv/bin
PLANNER := engine/players/planner_src
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt

.PHONY: run check test lint soak bench planner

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
	sha256sum --check --quiet $(PLANNER)/built.sha256
	node_modules/.bin/tsc
	node_modules/.bin/biome ci --error-on-warnings

soak: .venv/.dev node_modules/.dev
	$(BIN)/pytest -q -s -m soak

bench: .venv/.dev
	$(BIN)/python -m benchmarks

# Needs Rust, with its wasm32-unknown-unknown target. `make lint` notices if this was not run.
planner:
	cargo fmt
	cargo clippy --quiet -- -D warnings
	RUSTFLAGS='-C target-feature=+simd128 --remap-path-prefix=$(CURDIR)=.' \
		cargo build --quiet --release --lib --target wasm32-unknown-unknown --target-dir target
	install -m 644 target/wasm32-unknown-unknown/release/planner.wasm engine/players/
	sha256sum $$(find $(PLANNER) -name '*.rs' | sort) engine/players/planner.wasm > $(PLANNER)/built.sha256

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
