# Needs Rust and Python. Everything else goes into .venv and target.

PYTHON ?= python3
BIN := $(CURDIR)/.venv/bin
# The tests have an environment of their own, so that their debug build never replaces the release build in .venv.
TEST_VENV := target/venv
TEST_BIN := $(CURDIR)/$(TEST_VENV)/bin
# Cargo counts the cores itself.
unexport MAKEFLAGS MFLAGS

.PHONY: develop demo test rust-test python-test lint bench generate

# A release build of the Python package, installed in place.
develop: .venv/.ready
	VIRTUAL_ENV=$(CURDIR)/.venv $(BIN)/maturin develop --release --quiet
	$(BIN)/python -m compileall -q python

demo: develop
	$(BIN)/python examples/kernel_dsl.py

# The type stubs and the dialect reference.
generate: develop
	$(BIN)/python tools/generate.py

# See docs/performance.md for BENCH_FLAGS.
bench: develop
	cargo build --release --quiet
	$(BIN)/python benches/run.py $(BENCH_FLAGS)

test: lint rust-test python-test

lint rust-test python-test: export PYO3_PYTHON := $(TEST_BIN)/python

rust-test: $(TEST_VENV)/.ready
	cargo test --workspace --quiet

python-test: $(TEST_VENV)/.ready
	rm -rf target/test-wheel
	$(TEST_BIN)/maturin build --quiet --interpreter $(TEST_BIN)/python --out target/test-wheel --compression-method stored
	$(TEST_BIN)/pip install --quiet --disable-pip-version-check --force-reinstall target/test-wheel/*.whl
	$(TEST_BIN)/pytest --quiet

lint: $(TEST_VENV)/.ready
	cargo fmt --all --check
	cargo clippy --workspace --all-targets --quiet -- --deny warnings
	RUSTDOCFLAGS=--deny=warnings cargo doc --workspace --no-deps --quiet
	$(TEST_BIN)/ruff format --check --quiet
	$(TEST_BIN)/ruff check --quiet
	$(TEST_BIN)/mypy

%/.ready: requirements-dev.txt
	$(PYTHON) -m venv $*
	$*/bin/pip install --quiet --disable-pip-version-check --requirement $<
	touch $@
