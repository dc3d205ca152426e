"""Contexts, types, attributes, operations and values."""

from __future__ import annotations

from ._mlir_libs import _mlir, append_load_on_create_dialect, get_dialect_registry, get_load_on_create_dialects
from ._registry import register_type_caster, register_value_caster

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeVar

    _F = TypeVar("_F")

__all__ = [
    "append_load_on_create_dialect",
    "get_dialect_registry",
    "get_load_on_create_dialects",
    "loc_tracebacks",
    "register_attribute_builder",
    "register_type_caster",
    "register_value_caster",
]
_TRAITS = """AffineScope AlwaysSpeculatable AutomaticAllocationScope Commutative ConstantLike DynamicOp Elementwise
    GraphRegions Idempotent Involution IsIsolatedFromAbove IsTerminator NoMemoryEffect NoRegionArguments NoTerminator Pure
    RecursiveMemoryEffects RecursivelySpeculatable ReturnLike SameOperandsAndResultElementType SameOperandsAndResultShape
    SameTypeOperands SingleBlock Symbol SymbolTable"""
__all__ += [*_mlir.ir.__all__, *(f"{name}Trait" for name in _TRAITS.split())]


# Importing a dialect or parsing a file needs only these. The others take longer to make than the whole import.
_BASIC = "ArrayAttr Attribute BoolAttr Context Dialect IntegerAttr Location Module OpView Operation Value"
globals().update((name, getattr(_mlir.ir, name)) for name in _BASIC.split())
_globals = _mlir.globals
# What is to run once `__getattr__` has made all members.
_completion_callbacks: list[Callable[[], None]] = []


def __getattr__(name: str) -> Any:
    """Makes all other classes and removes itself, because CPython caches no lookup in a module that has this hook."""
    members = globals()
    if not name.startswith("__"):
        from ._attribute_builders import BUILDER_FUNCTIONS
        from ._traits import trait_class

        members.update(BUILDER_FUNCTIONS)
        for other in dir(_mlir.ir):
            members.setdefault(other, getattr(_mlir.ir, other))
        for other in _TRAITS.split():
            members.setdefault(f"{other}Trait", trait_class(f"{other}Trait"))
        members.pop("__getattr__", None)
        for callback in _completion_callbacks:
            callback()
    if name not in members:
        raise AttributeError(f"module '{__name__}' has no attribute '{name}'")
    return members[name]


def __dir__() -> list[str]:
    if complete := globals().get("__getattr__"):
        complete("Type")
    return [*__all__, *(name for name in globals() if name.startswith("_"))]


def register_attribute_builder(kind: str, replace: bool = False) -> Callable[[_F], _F]:
    """A decorator for a function `(value, context)` that builders make attributes of `kind` with."""

    def register(builder: _F) -> _F:
        _mlir.ir.AttrBuilder.insert(kind, builder, replace=replace)
        return builder

    return register


class loc_tracebacks:
    """Within this `with` block, a new operation without `loc=` is located by the Python call stack."""

    def __init__(self, *, max_depth: int | None = None) -> None:
        self._depth = max_depth

    def __enter__(self) -> None:
        settings = _mlir.globals
        self._outer = settings.loc_tracebacks_enabled(), settings.loc_tracebacks_frame_limit()
        settings.set_loc_tracebacks_enabled(True)
        settings.set_loc_tracebacks_frame_limit(self._outer[1] if self._depth is None else self._depth)

    def __exit__(self, *exception: object) -> None:
        _mlir.globals.set_loc_tracebacks_enabled(self._outer[0])
        _mlir.globals.set_loc_tracebacks_frame_limit(self._outer[1])
