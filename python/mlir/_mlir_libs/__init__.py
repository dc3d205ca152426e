"""The native module, with the registration functions that generated dialect modules expect to find in it."""

import os
import sys

from .. import _registry
from . import _mlir


def _warn_of_upstream() -> None:
    """Two packages that own `mlir` overwrite and shadow each other's files, which pip does not mention."""
    for package in sys.modules["mlir"].__path__:
        folder = os.path.join(package, "_mlir_libs")
        if os.path.isdir(folder) and any(
            "MLIRPython" in name or "RegisterEverything" in name for name in os.listdir(folder)
        ):
            import warnings

            advice = "Uninstall both, and then install the one that you want."
            warnings.warn(
                f"Lamella is mixed with upstream MLIR's bindings in {package}. {advice}", RuntimeWarning, stacklevel=2
            )


_warn_of_upstream()

if hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=lambda: _mlir.lock_contexts(),
        after_in_parent=lambda: _mlir.unlock_contexts(False),
        after_in_child=lambda: _mlir.unlock_contexts(True),
    )

_mlir._Globals = _registry._Globals
_mlir.globals = _registry.settings
_mlir.register_dialect = _registry.register_dialect
_mlir.register_op_adaptor = _registry.register_op_adaptor
_mlir.register_operation = _registry.register_operation
_mlir.register_type_caster = _registry.register_type_caster
_mlir.register_value_caster = _registry.register_value_caster

_this_dir = os.path.dirname(__file__)
_load_on_create_dialects: list[str] = []
_dialect_registry = _mlir.ir.DialectRegistry()


def get_lib_dirs() -> list[str]:
    """The directories that hold the native module."""
    return [_this_dir]


def get_include_dirs() -> list[str]:
    """The directories of the package's C headers, of which it has none."""
    return []


def get_dialect_registry() -> object:
    """A registry to pass to a context, which has no need of one."""
    return _dialect_registry


def append_load_on_create_dialect(dialect: str) -> None:
    """Notes a dialect that contexts need. They load each one on first use."""
    _load_on_create_dialects.append(dialect)


def get_load_on_create_dialects() -> list[str]:
    """What `append_load_on_create_dialect` has noted."""
    return _load_on_create_dialects
