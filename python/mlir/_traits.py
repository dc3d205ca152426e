"""The traits of operations, as classes."""

from __future__ import annotations

from ._mlir_libs import _mlir

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, ClassVar


class DynamicOpTrait:
    """The base of all traits. One of your own has a static `verify_invariants(op)` or `verify_region_invariants(op)`."""

    __module__ = "mlir.ir"
    _native: ClassVar[str | None] = None

    @classmethod
    def _is_on(cls, name: str, context: Any) -> bool:
        if cls._native is not None:
            return bool(_mlir.has_trait(context, name, cls._native))
        return cls in getattr(getattr(context, "_definitions", {}).get(name), "_traits", ())


def trait_class(name: str) -> type:
    """The class called `name`, which stands for the native trait of that name without `Is` and `Trait`."""
    if name == "DynamicOpTrait":
        return DynamicOpTrait
    native = name.removeprefix("Is").removesuffix("Trait")
    return type(
        name, (DynamicOpTrait,), {"_native": native, "__module__": "mlir.ir", "__doc__": f"The trait {native}."}
    )
