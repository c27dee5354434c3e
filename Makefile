BIN := .venv/bin
INSTALLED := .venv/.installed
LOWEST := .venv/lowest
WEB_TOOLS := node_modules/.package-lock.json
PYTEST := pytest --numprocesses 2 --dist loadgroup --no-loadscope-reorder
# Where this is set, every process of every run would compile every module again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run check test test-slow test-postgres test-lowest bench soak balance bots docs lint install

run: $(INSTALLED)
	@exec $(BIN)/street-angels run

# Before each commit: lint, types, the rules, and the commands as a player types them.
check: lint
	$(BIN)/python -m $(PYTEST) -m "not exhaustive and not hypothesis and not slow" tests/game tests/commands

test: $(INSTALLED)
	$(BIN)/python -m $(PYTEST) -m "not slow or smoke"

# The rest: long journeys through a browser or many reloads, and sweeps of all the shipped data.
test-slow: $(INSTALLED)
	$(BIN)/python -m $(PYTEST) -m "slow and not smoke"

# The tests of real servers and of backups again, on a PostgreSQL that they start.
test-postgres: $(INSTALLED)
	TEST_POSTGRES=1 $(BIN)/python -m $(PYTEST) \
		tests/slow/e2e \
		tests/server/backups/test_backups.py tests/server/databases tests/server/runtime \
		tests/world/runtime/test_transactions.py

# The tests that lean hardest on libraries again, on the lowest versions that pyproject.toml allows.
test-lowest: $(LOWEST)/.installed
	$(LOWEST)/bin/python -m $(PYTEST) \
		tests/slow/e2e/test_hosting.py tests/game/documents tests/world/areas/test_area_files.py \
		tests/server/hosting tests/server/output/test_render.py tests/server/cli/test_simulate.py \
		tests/server/portal/test_line_editing.py
	TEST_POSTGRES=1 $(LOWEST)/bin/python -m pytest \
		tests/server/databases/test_databases.py tests/server/runtime/test_transactions.py

bench: $(INSTALLED)
	$(BIN)/python -m tests.bench

soak: $(INSTALLED)
	$(BIN)/python -m tests.bench.crashes
	$(BIN)/python -m pytest tests/slow/e2e/reloads.py
	FUZZ_SEEDS=$${FUZZ_SEEDS:-1-4} $(BIN)/python -m pytest --numprocesses 2 tests/slow/fuzz/soak.py
	$(BIN)/python -m tests.bench.memory

balance: $(INSTALLED)
	$(BIN)/python -m tests.bench.balance $(if $(QUICK),--quick)

# Bots play the city for HOURS simulated hours, 3 by default, and report what they find.
bots: $(INSTALLED)
	$(BIN)/python -m pytest --numprocesses 2 -rA --dist load --maxschedchunk 1 \
		tests/slow/bots/careers.py tests/slow/bots/detectives.py tests/slow/bots/loops.py

docs: $(INSTALLED)
	$(BIN)/python -m server.cli.make_docs

lint: $(INSTALLED) $(WEB_TOOLS)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent lint

install: $(INSTALLED)

$(INSTALLED): requirements.txt pyproject.toml
	@sh scripts/make-venv
	@echo "Installing the locked requirements. This takes a minute or two, once."
	@$(BIN)/python -m pip install --quiet --disable-pip-version-check -r requirements.txt
	@$(BIN)/python -m pip install --quiet --disable-pip-version-check --no-deps --no-build-isolation -e .
	@touch $@

$(LOWEST)/.installed: requirements-lowest.txt $(INSTALLED)
	$(BIN)/python -m venv --clear $(LOWEST)
	$(LOWEST)/bin/python -m pip install --quiet --disable-pip-version-check --no-compile -r $<
	$(LOWEST)/bin/python -m pip install --quiet --disable-pip-version-check --no-deps --no-build-isolation -e .
	@touch $@

$(WEB_TOOLS): package-lock.json
	npm ci --silent
