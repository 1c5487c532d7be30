# Every target makes .venv and installs its pins first. `make help` lists them.
PYTHON ?= python3
VENV ?= .venv
PORT ?= 8000
BIN := $(VENV)/bin
BUILD := $(BIN)/jupyter-book build . --warningiserror --keep-going
PIN := uv pip compile --quiet --universal --python-version 3.14 --no-annotate \
	--custom-compile-command "make pins" $(UPGRADE)
# Kernels and tests start `python` and other commands by name.
export PATH := $(abspath $(BIN)):$(PATH)

.PHONY: help book serve lab pdf record test test-browser test-packaging test-pdf lint bench pins

help:
	@sed -n 's/^\([a-z-]*\):.*## /\1|/p' Makefile | awk -F '|' '{ printf "make %-15s %s\n", $$1, $$2 }'

book: $(VENV)/.requirements ## Run the chapters and write the site to _build/html
	$(BUILD) --all

serve: book ## Show the site at http://127.0.0.1:8000, or at another PORT
	$(BIN)/python -m http.server $(PORT) --bind 127.0.0.1 --directory _build/html

lab: $(VENV)/.requirements ## Open the chapters in JupyterLab
	$(BIN)/jupyter-lab book

pdf: $(VENV)/.requirements ## Typeset _build/latex/the-perceptron.pdf (needs TeX)
	@command -v xelatex >/dev/null && command -v latexmk >/dev/null || \
		{ echo "The PDF needs xelatex and latexmk: see docs/publishing.md."; exit 1; }
	LATEXMKOPTS="-silent -halt-on-error" $(BUILD) --all --builder pdflatex

record: $(VENV)/.requirements ## Run the chapters and store their outputs
	$(BIN)/python -m tools.record

test: $(VENV)/.requirements-dev ## Test the library, and compare every chapter with its stored outputs
	$(BIN)/python -m pytest -q --numprocesses auto --maxprocesses 4 --dist loadfile

test-browser: book $(VENV)/.requirements-dev ## Drive the site and JupyterLab (needs Chromium)
	$(BIN)/python -m pytest -q tests/browser

test-packaging: $(VENV)/.requirements-dev ## Install the library into empty environments and use it
	$(BIN)/python -m pytest -q tests/packaging

test-pdf: pdf ## Check the PDF (needs Poppler)
	$(BIN)/python -m pytest -q tests/pdf

lint: $(VENV)/.requirements-dev ## Check the style of all code and notebooks, and the source's types
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy perceptron_lib tools book/_ext/perceptron_book

bench: $(VENV)/.requirements-dev $(VENV)/.requirements-bench ## Time the library against other implementations (needs Python 3.14)
	$(BIN)/python -m tests.benchmarks

pins: ## Write requirements*.txt from pyproject.toml, keeping the versions that still fit (needs uv)
	echo '-e .[chapters,instructor,book]' | $(PIN) - -o requirements.txt
	sed '/^-e/d' requirements.txt | $(PIN) pyproject.toml --extra dev -c - -o requirements-dev.txt
	sed '/^-e/d' requirements.txt | $(PIN) pyproject.toml --extra bench -c - -o requirements-bench.txt

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 14) and "Python 3.14 or later is needed: try make PYTHON=python3.14")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/.requirements: requirements.txt pyproject.toml | $(BIN)/python
	@$(BIN)/python -c 'import sys; sys.exit(sys.version_info < (3, 14) and "$(VENV) has a Python older than 3.14: delete it, and run make again")'
	$(BIN)/python -m pip install --disable-pip-version-check -r $<
	@touch $@

$(VENV)/.requirements-%: requirements-%.txt $(VENV)/.requirements
	$(BIN)/python -m pip install --disable-pip-version-check --quiet -r $<
	@touch $@
