"""Writes the type stubs and the dialect reference from the installed package. `--check` only compares them."""

import importlib
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import dialect_stubs
import ir_stubs
import reference
from mlir._mlir_libs import _mlir

ROOT = Path(__file__).parent.parent
PACKAGE = ROOT / "python/mlir"
NOTICE = "Written by `make generate`. Do not edit."


def tidied(path: Path, stub: str) -> tuple[Path, str]:
    """Sorts and prunes the imports. Formatting would only double the length."""
    ruff = [
        sys.executable,
        "-m",
        "ruff",
        "check",
        "--fix-only",
        "--select=I,F401,UP",
        "-q",
        "--stdin-filename",
        str(path),
    ]
    stub = subprocess.run(ruff, input=stub + "\n", encoding="utf-8", stdout=subprocess.PIPE, check=True).stdout
    return path, f"# {NOTICE}\n# fmt: off\n{stub}"


def files() -> Iterator[tuple[Path, str]]:
    for name in ("ir", "passmanager", "rewrite"):
        yield tidied(PACKAGE / f"{name}.pyi", ir_stubs.stub(importlib.import_module(f"mlir.{name}")))
    dialects = {}
    for path in sorted(PACKAGE.glob("dialects/_*_gen.py")):
        name, generated = path.stem[1:].rsplit("_", 2)[0], importlib.import_module(f"mlir.dialects.{path.stem}")
        if "_enum_" in path.stem:
            yield tidied(path.with_suffix(".pyi"), dialect_stubs.enums_stub(generated))
            continue
        dialects[name], public = _mlir.describe_dialect(name), importlib.import_module(f"mlir.dialects.{name}")
        parametrics = dialects[name]["parametrics"] = _mlir.describe_parametrics(name)
        stub = dialect_stubs.ops_stub(generated, public, dialects[name]["ops"], parametrics)
        yield tidied(path.with_suffix(".pyi"), stub)
        yield ROOT / f"docs/reference/{name}.md", f"<!-- {NOTICE} -->\n{reference.page(name, dialects[name])}"
    yield ROOT / "docs/reference/README.md", f"<!-- {NOTICE} -->\n{reference.index(dialects)}"


if __name__ == "__main__":
    for path, text in files():
        if "--check" not in sys.argv:
            path.write_text(text, encoding="utf-8")
        elif path.read_text(encoding="utf-8") != text:
            sys.exit(f"{path} is out of date: run `make generate`")
