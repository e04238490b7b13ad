PYTHON ?= python3.13
BIN := .venv/bin

.PHONY: walk test check

# Tune a walk, prove it on the league's server, and name its report.
walk: .venv/installed
	@out=runs/walk-$$(date +%Y%m%d-%H%M%S) && \
	$(BIN)/footwork optimize walk --budget 30000 --out $$out && \
	$(BIN)/footwork verify $$out/motion.xml --trials 20 && \
	echo "Open $$out/report.html to watch it."

test: .venv/installed
	$(BIN)/pytest -n 2 --dist loadfile

check: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --editable ".[dev]"
	touch $@
