PYTHON ?= python3
BIN := .venv/bin

.PHONY: check test test-slow lint docs bench

check: .venv/ready
	$(BIN)/ruleslawyer check $(FLAGS)

test: .venv/ready
	$(BIN)/pytest -q -n auto -m 'not slow' $(FLAGS)

test-slow: .venv/ready
	$(BIN)/pytest -q -n auto --dist worksteal -m slow $(FLAGS)

lint: .venv/ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/mypy --strict examples/morris/rules/morris examples/four-in-a-row/rules/four_in_a_row examples/hearts/rules/hearts
	$(BIN)/lint-imports

docs: .venv/ready
	$(BIN)/ruleslawyer docs --out build/site

bench: .venv/ready
	$(BIN)/python -m pip install --quiet --editable '.[bench]'
	$(BIN)/python tests/benchmarks/run.py $(FLAGS)

# Debian's Python lacks ensurepip until python3-venv is installed.
.venv/ready: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[dev]'
	touch $@
