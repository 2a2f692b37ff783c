PYTHON ?= python3
BIN := .venv/bin
TOO_OLD := The course needs Python 3.11 or later. Name one, as in: make lab PYTHON=python3.12
export PATH := $(CURDIR)/$(BIN):$(PATH)
export DENO_NO_UPDATE_CHECK := 1

# A test in a browser spends some of its time waiting, so two cores have room for three.
# NumPy's idle threads would slow the start of every kernel.
PYTEST := OPENBLAS_NUM_THREADS=1 $(BIN)/python -m pytest \
	--numprocesses=3 --dist=loadgroup --no-loadscope-reorder
NBVAL := --nbval --nbval-current-env --nbval-sanitize-with tests/nbval.cfg notebooks
SITE_OPTIONS := $(if $(PYODIDE),--pyodide "$(PYODIDE)") $(if $(HOMEWORK),--homework "$(HOMEWORK)")

.PHONY: lab install table test quick nbval test-js lint notebooks links handouts html site serve \
	pyodide bench bench-site bench-class installs

lab: .venv/course
	$(BIN)/python -m jupyterlab --ip=127.0.0.1 --allow-root \
		--LabApp.default_url="/lab/tree/$(firstword $(sort $(wildcard notebooks/*.ipynb)))" $(LAB_OPTIONS)

install: .venv/course

table: .venv/course
	$(BIN)/python -m hazard_lib

test: lint test-js
	$(PYTEST) $(NBVAL) tests $(TEST_OPTIONS)

quick: lint test-js
	$(PYTEST) -m "not slow" $(NBVAL) tests $(TEST_OPTIONS)

# A notebook's cells must stay in one process, and tests/conftest.py is not loaded to see to that.
nbval: .venv/tools
	$(PYTEST) --dist=loadscope $(NBVAL) $(TEST_OPTIONS)

test-js: .venv/tools
	$(BIN)/deno test --reporter=dot tests

lint: .venv/tools
	$(BIN)/python -m ruff check .
	$(BIN)/python -m ruff format --check .
	$(BIN)/python -m mypy
	$(BIN)/lint-imports --no-cache
	$(BIN)/deno fmt --check
	$(BIN)/deno lint
	$(BIN)/deno check tools tests

notebooks: .venv/tools
	$(BIN)/python -m tools.refresh

links: .venv/course
	$(BIN)/python -m tools.mend_links

handouts: .venv/tools
	$(BIN)/python -m tools.handouts

html: .venv/tools
	$(BIN)/python -m tools.site

site: .venv/tools
	$(BIN)/python -m tools.lite $(SITE_OPTIONS)

serve: .venv/tools
	$(BIN)/python -m tools.lite --serve $(SITE_OPTIONS) $(if $(PORT),--port "$(PORT)")

pyodide: .venv/tools
	$(BIN)/python -m tools.lite.registries

bench: .venv/tools
	$(BIN)/python -m tools.bench.native

bench-site: .venv/tools
	$(BIN)/python -m tools.bench.site $(if $(PYODIDE),"$(PYODIDE)")

bench-class: .venv/tools
	$(BIN)/python -m tools.bench.whole_class

installs: .venv/tools
	$(BIN)/python -m tools.installs

.venv/course: requirements.txt pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "$(TOO_OLD)")'
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	@echo Installing the course into .venv. This takes a minute or two, once.
	$(BIN)/python -m pip install --quiet -r requirements.txt
	touch $@

.venv/tools: .venv/course
	$(BIN)/python -m pip install --quiet -r requirements.txt -e '.[dev]'
	touch $@
