"""The `.mlir` files under `tests/mlir`. A first line `// RUN: flags` gives the flags of `lamella-opt`."""

import shlex
from pathlib import Path

from mlir import ir

ROOT = Path(__file__).with_name("mlir")


def list_files(*directories):
    return sorted(path for directory in directories for path in (ROOT / directory).rglob("*.mlir"))


def get_file_id(path):
    return f"{path.parent.name}/{path.stem}"


def read_flags(path):
    first_line = path.read_text().partition("\n")[0]
    return shlex.split(first_line.removeprefix("// RUN:")) if first_line.startswith("// RUN:") else []


def parse_module(source):
    context = ir.Context()
    context.allow_unregistered_dialects = True
    return ir.Module.parse(source, context)
