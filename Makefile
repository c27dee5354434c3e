BIN := .venv/bin
INSTALLED := .venv/.installed
LOWEST := .venv/lowest
WEB_TOOLS := node_modules/.package-lock.json

.PHONY: run test test-postgres test-lowest bench soak balance bots docs lint install

run: $(INSTALLED)
	@exec $(BIN)/street-angels run

test: $(INSTALLED)
	$(BIN)/python -m pytest --numprocesses 2 --dist loadgroup

# The tests of real servers and of backups again, on a PostgreSQL that they start.
test-postgres: $(INSTALLED)
	TEST_POSTGRES=1 $(BIN)/python -m pytest --numprocesses 2 --dist loadfile \
		tests/slow/e2e --ignore tests/slow/e2e/test_released.py \
		tests/server/test_backups.py tests/server/test_databases.py \
		tests/server/test_keeping.py tests/server/test_ownership.py \
		tests/server/test_additions.py tests/server/test_home.py

# The tests that lean hardest on libraries again, on the lowest versions that pyproject.toml allows.
test-lowest: $(LOWEST)/.installed
	$(LOWEST)/bin/python -m pytest --numprocesses 2 --dist loadfile \
		tests/slow/e2e/test_hosting.py tests/game/documents tests/world/areas/test_area_files.py \
		tests/server/test_hosting.py tests/server/test_render.py tests/server/test_simulate.py \
		tests/server/test_typing.py
	TEST_POSTGRES=1 $(LOWEST)/bin/python -m pytest \
		tests/server/test_databases.py tests/server/test_keeping.py

bench: $(INSTALLED)
	$(BIN)/python -m tests.bench

soak: $(INSTALLED)
	$(BIN)/python -m tests.bench.crashes
	$(BIN)/python -m pytest tests/slow/e2e/reloads.py
	FUZZ_SEEDS=$${FUZZ_SEEDS:-1-4} $(BIN)/python -m pytest --numprocesses 2 tests/slow/fuzz/soak.py
	$(BIN)/python -m tests.bench.memory

balance: $(INSTALLED)
	$(BIN)/python -m tests.bench.balance

# Bots play the city for HOURS simulated hours, 60 by default, and report each milestone.
bots: $(INSTALLED)
	$(BIN)/python -m pytest --numprocesses 2 -rP tests/slow/bots/seasons.py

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
