"""The `llvm` dialect, with its types and attributes, and LLVM IR as text."""

from __future__ import annotations

from collections.abc import Sequence

from .. import ir as _ir
from .._mlir_libs._mlir import llvm as _native
from .._mlir_libs._mlir.execution import translate_module_to_llvmir as translate_module_to_llvmir
from . import _llvm_ops_gen as _generated
from ._llvm_enum_gen import *
from ._llvm_ops_gen import *
from ._llvm_ops_gen import _Dialect as _Dialect
from ._parametric import register_class as _register_class
from ._reexports import reexport as _reexport

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def mlir_constant(value: Any, *, loc: Any = None, ip: Any = None) -> Any:
    """A constant of the type that its attribute has."""
    return _generated.ConstantOp(res=value.type, value=value, loc=loc, ip=ip).result


@_register_class
class StructType(_generated.StructType):
    """A struct: `!llvm.struct`. An identified struct is unique by name, and its body is set once for each context."""

    @classmethod
    def get_literal(
        cls, elements: Sequence[Any], *, packed: bool = False, loc: Any = None, context: Any = None
    ) -> StructType:
        """The struct of `elements` that has no name."""
        return cls.get(literal_body=list(elements), literal_packed=packed, context=context or (loc and loc.context))

    @classmethod
    def get_literal_unchecked(cls, elements: Sequence[Any], *, packed: bool = False, context: Any = None) -> StructType:
        """The same as `get_literal`, which checks `elements` too."""
        return cls.get_literal(elements, packed=packed, context=context)

    @classmethod
    def get_identified(cls, name: str, *, context: Any = None) -> StructType:
        """The struct called `name`. It is opaque until `set_body` is called."""
        return cls.get(name=name, literal_packed=False, context=context)

    @classmethod
    def new_identified(
        cls, name: str, elements: Sequence[Any], *, packed: bool = False, context: Any = None
    ) -> StructType:
        """A new struct of `elements`. It is called `name`, with a suffix such as `.1` if that name is defined."""
        context = context or (elements[0] if elements else _ir.Location.unknown()).context
        return cls(_native.create_identified_struct(context, name, list(elements), packed))

    @classmethod
    def get_opaque(cls, name: str, context: Any = None) -> StructType:
        """The struct called `name`. Unless it already has a body, it stays opaque."""
        return cls(_native.get_opaque_struct(_ir.Location.unknown(context).context, name))

    def set_body(self, elements: Sequence[Any], *, packed: bool = False) -> None:
        """Sets the body of an identified struct. It raises `ValueError` if the struct has a different one."""
        _native.set_struct_body(self, list(elements), packed)

    @property
    def body(self) -> list[_ir.Type] | None:
        """The element types, or None if the struct is opaque."""
        body = _native.get_struct_body(self)
        return None if body is None else list(body[0])

    @property
    def packed(self) -> bool:
        """Whether there is no padding between the elements."""
        body = _native.get_struct_body(self)
        return body is not None and bool(body[1])

    @property
    def opaque(self) -> bool:
        """Whether the struct has no body."""
        return _native.get_struct_body(self) is None


# `import *` must not replace a class of `mlir.ir`, such as `FunctionType`, with the dialect's class of that name.
_exported_names = [name for name in globals() if not name.startswith("_") and name not in _ir.__all__]
globals()["__all__"] = [*_exported_names, "Value", "register_attribute_builder"]
_reexport(globals(), ["Value", "register_attribute_builder"])
