BIN := .venv/bin
INSTALLED := .venv/.installed

.PHONY: run test bench docs lint install

run: $(INSTALLED)
	@exec $(BIN)/street-angels run

test: $(INSTALLED)
	$(BIN)/python -m pytest --numprocesses 2 --dist loadgroup

bench: $(INSTALLED)
	$(BIN)/python -m tests.bench

docs: $(INSTALLED)
	$(BIN)/python -m server.manual

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

install: $(INSTALLED)

$(INSTALLED): requirements.txt pyproject.toml
	@sh scripts/make-venv
	@echo "Installing the locked requirements. This takes a minute or two, once."
	@$(BIN)/python -m pip install --quiet --disable-pip-version-check -r requirements.txt
	@$(BIN)/python -m pip install --quiet --disable-pip-version-check --no-deps --no-build-isolation -e .
	@touch $@
