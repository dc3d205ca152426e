import subprocess
import sys
from pathlib import Path

import pytest

from mlir import ir


def pytest_addoption(parser):
    parser.addoption("--update", action="store_true", help="rewrite the expected output of the .mlir tests")


@pytest.fixture
def context():
    with ir.Context() as context, ir.Location.unknown():
        context.allow_unregistered_dialects = True
        yield context


@pytest.fixture(scope="session")
def opt():
    def run(*arguments, input=None, **options):
        command = [Path(sys.executable).with_name("lamella-opt"), *arguments]
        return subprocess.run(command, input=input, capture_output=True, timeout=120, **options)

    return run


@pytest.fixture
def python(tmp_path):
    """Runs a program in a new interpreter, for tests that change what all contexts share."""

    def run(program):
        done = subprocess.run(
            [sys.executable, "-c", program], cwd=tmp_path, capture_output=True, text=True, timeout=120
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run
