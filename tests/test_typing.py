"""The stubs, the reference, and what `help` shows."""

import importlib
import inspect
import subprocess
import sys
from pathlib import Path

import pytest

from mlir import ir, passmanager, rewrite

ROOT = Path(__file__).parent.parent
DIALECTS = sorted(path.stem[1:].removesuffix("_ops_gen") for path in ROOT.glob("python/mlir/dialects/_*_ops_gen.py"))


def succeeds(*arguments):
    done = subprocess.run([sys.executable, *map(str, arguments)], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def test_generated_files_are_current():
    succeeds("tools/generate.py", "--check")


def test_stubs_match_the_package():
    succeeds(
        "-m", "mypy.stubtest", "mlir", "--mypy-config-file=pyproject.toml", "--allowlist=tests/stubtest-allowed.txt"
    )


def test_examples_are_strictly_typed():
    succeeds("-m", "mypy", "--strict", "--follow-imports=silent", *ROOT.glob("examples/*.py"))


@pytest.mark.parametrize(
    "module", [ir, passmanager, rewrite, *DIALECTS], ids=lambda module: getattr(module, "__name__", module)
)
def test_help_says_something(module):
    module = importlib.import_module(f"mlir.dialects.{module}") if isinstance(module, str) else module
    members = {name: getattr(module, name) for name in dir(module) if not name.startswith("_")}
    ours = {name: each for name, each in members.items() if callable(each) and "mlir" in str(each.__module__)}
    assert ours and [name for name, each in ours.items() if len((each.__doc__ or "").split()) < 2] == []
    for each in ours.values():
        if inspect.isclass(each) and issubclass(each, ir.OpView) and each is not ir.OpView:
            assert "loc" in inspect.signature(each).parameters
