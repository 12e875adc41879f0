# Every target sets up .venv first, if it has to.
PYTHON ?= python3
BIN := .venv/bin
# The JavaScript is linted wherever there is Node, and always in CI.
BIOME := $(if $(MAZELAB_NO_SKIPS)$(shell command -v npx),npx --yes @biomejs/biome@2.6.12 ci --error-on-warnings)
# The site is tested with a small Pyodide, whose core comes from npm.
PYODIDE := $(if $(MAZELAB_NO_SKIPS)$(shell command -v npm),.venv/has-pyodide)
# Take the newest numba that has a wheel for this machine, and never try to build one.
INSTALL := $(BIN)/python -m pip install --quiet --only-binary numba,llvmlite --editable

.PHONY: lab test notebooks hand-in bench

lab: .venv/has-lab
	$(BIN)/mazelab

test: .venv/has-test $(PYODIDE)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(BIOME)
	$(BIN)/pytest -n 2 --dist loadfile

# Run the notebooks and store their pictures. `make notebooks ONLY="03 04"` picks some.
notebooks: .venv/has-test
	$(BIN)/python -m tools.refresh $(ONLY)

# Make Part B's mazes, results, pictures and answers again.
hand-in: .venv/has-test
	$(BIN)/python -m tools.recipes mazes
	$(BIN)/mazelab part-b --out notebooks/part_b
	$(BIN)/python -m tools.refresh 11
	$(BIN)/mazelab answers notebooks/11-written-answers.ipynb > notebooks/part_b/answers

bench: .venv/has-bench
	$(BIN)/python -m tests.bench $(ONLY)

$(BIN)/python:
	$(PYTHON) -c "import sys; sys.exit(sys.version_info < (3, 11) and 'mazelab needs Python 3.11 or later')"
	$(PYTHON) -m venv .venv

.venv/has-lab: pyproject.toml | $(BIN)/python
	$(INSTALL) .
	touch $@

.venv/has-test .venv/has-bench: .venv/has-%: pyproject.toml | $(BIN)/python
	$(INSTALL) ".[$*]"
	touch $@ .venv/has-lab

.venv/has-pyodide: .venv/has-test tools/pyodide.py
	$(BIN)/python -m tools.pyodide .venv/pyodide
	touch $@
