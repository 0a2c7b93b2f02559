PYTHON ?= python3
BIN := .venv/bin
SLOW_TESTS := tests/browser tests/solver/checking tests/pages/scenes/snakes/test_views.py

.PHONY: run test quick test-player lint format bench pictures constraints browser firefox

run: .venv/run.stamp
	$(BIN)/streamlit run streamlit_app.py

test: lint test-player browser firefox
	$(BIN)/pytest -q -n 2 --dist worksteal

# For everyday work: all but the tests that start a browser, compile programs or draw every example.
quick: .venv/test.stamp test-player
	$(BIN)/ruff check
	$(BIN)/pytest -q -n 2 --dist worksteal $(addprefix --ignore ,$(SLOW_TESTS))

test-player:
	node --test --test-reporter=dot 'tests/player/*.test.js'

lint: .venv/test.stamp node_modules/.package-lock.json
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	npx eslint .
	npx prettier --check '**/*.{js,css,html}'

format: .venv/test.stamp node_modules/.package-lock.json
	$(BIN)/ruff check --fix
	$(BIN)/ruff format
	npx prettier --write '**/*.{js,css,html}'

bench: browser
	$(BIN)/python -m bench $(ONLY)

pictures: browser
	$(BIN)/python -m scripts.pictures

constraints: $(BIN)/python
	$(BIN)/pip install -q --upgrade --upgrade-strategy eager -r requirements-dev.txt
	(head -n 1 constraints.txt; $(BIN)/pip freeze) > .venv/constraints.txt
	mv .venv/constraints.txt constraints.txt

# A Chromium on the PATH; or else Playwright's own; or else Debian's.
browser: .venv/test.stamp
	@command -v chromium || command -v chromium-browser || command -v google-chrome \
		|| $(BIN)/playwright install --with-deps chromium \
		|| (apt-get update && apt-get install -y chromium)

firefox:
	@command -v firefox-esr || command -v firefox || (apt-get update && apt-get install -y firefox-esr)

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit("This needs Python 3.15 or later: make PYTHON=python3.15" if sys.version_info < (3, 15) else 0)'
	$(PYTHON) -m venv .venv

.venv/run.stamp: requirements.txt | $(BIN)/python
	$(BIN)/pip install -q -r requirements.txt
	touch $@

.venv/test.stamp: requirements.txt requirements-dev.txt constraints.txt | $(BIN)/python
	$(BIN)/pip install -q -r requirements-dev.txt -c constraints.txt
	touch $@

node_modules/.package-lock.json: package-lock.json
	npm ci
