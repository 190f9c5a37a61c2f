PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --no-compile --constraint envs/requirements.txt
PYTEST := $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadgroup --no-loadscope-reorder --durations 20

.PHONY: report test test-slow test-release bench docs pins

report: .venv/local.installed
	$(BIN)/assay run

test: .venv/dev.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(PYTEST) -m "not slow and not release"

test-slow: .venv/dev.installed
	$(PYTEST) -m "slow and not release"

test-release: .venv/dev.installed
	$(PYTEST) -m release

docs: .venv/dev.installed
	$(BIN)/python -m tests.manual.settings_page
	$(BIN)/python -m tests.manual.reference_page

bench: .venv/bench.installed
	$(BIN)/python -m tests.benchmarks $(ONLY)

# Rewrites the pins from what is installed in .venv.
pins:
	$(BIN)/python -m pip freeze --exclude-editable | sed 's/+cpu$$//' > envs/requirements.txt

$(BIN)/python:
	$(PYTHON) -c 'import sys; sys.exit("Assay needs Python 3.11 or later: make PYTHON=python3.11" if sys.version_info < (3, 11) else 0)'
	$(PYTHON) -m venv .venv

.venv/%.installed: pyproject.toml envs/requirements.txt | $(BIN)/python
	$(INSTALL) --editable '.[local,$*]'
	touch $@
