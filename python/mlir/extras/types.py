"""Short names for the builtin types, in the current context."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from .. import ir
from ..ir import *

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def _named(text: str) -> Callable[[], Any]:
    def get() -> Any:
        return ir.Type.parse(text)

    get.__name__, get.__doc__ = text, f"The type `{text}`."
    return get


index, none, bool = map(_named, ("index", "none", "i1"))
i8, i16, i32, i64 = map(_named, ("i8", "i16", "i32", "i64"))
si8, si16, si32, si64 = map(_named, ("si8", "si16", "si32", "si64"))
ui8, ui16, ui32, ui64 = map(_named, ("ui8", "ui16", "ui32", "ui64"))
f16, f32, f64, bf16, tf32 = map(_named, ("f16", "f32", "f64", "bf16", "tf32"))
f8E5M2, f8E4M3, f8E4M3FN, f8E4M3B11FNUZ = map(_named, ("f8E5M2", "f8E4M3", "f8E4M3FN", "f8E4M3B11FNUZ"))
f8E3M4, f8E8M0FNU, f4E2M1FN = map(_named, ("f8E3M4", "f8E8M0FNU", "f4E2M1FN"))
f6E2M3FN, f6E3M2FN = map(_named, ("f6E2M3FN", "f6E3M2FN"))
i, si, ui = ir.IntegerType.get_signless, ir.IntegerType.get_signed, ir.IntegerType.get_unsigned


def complex(type: ir.Type) -> ir.ComplexType:
    """`complex(f32())`"""
    return ir.ComplexType.get(type)


def opaque(dialect_namespace: str, type_data: str) -> ir.OpaqueType:
    """The type `!dialect_namespace.type_data` of an unknown dialect."""
    return ir.OpaqueType.get(dialect_namespace, type_data)


def _shaped(*shape: Any, element_type: Any = None, type_constructor: Any = None) -> Any:
    """The element type may also come last among the sizes."""
    if (element_type is None) != (len(shape) > 0 and isinstance(shape[-1], ir.Type)):
        raise ValueError("give the element type either after the sizes or as element_type, and not both")
    sizes, element = (shape[:-1], shape[-1]) if element_type is None else (shape, element_type)
    return type_constructor(sizes, element) if sizes else type_constructor(element)


def vector(*shape: Any, element_type: Any = None, scalable: Any = None, scalable_dims: Any = None) -> Any:
    """`vector(4, 8, f32())`"""
    get = partial(ir.VectorType.get, scalable=scalable, scalable_dims=scalable_dims)
    return _shaped(*shape, element_type=element_type, type_constructor=get)


def _is_unranked(shape: Any) -> Any:
    return all(isinstance(size, ir.Type) for size in shape)


def tensor(*shape: Any, element_type: Any = None, encoding: str | None = None) -> Any:
    """`tensor(4, 8, f32())`. Without sizes it is unranked."""
    if _is_unranked(shape) and encoding is not None:
        raise ValueError("an unranked tensor cannot have an encoding")
    ranked = partial(ir.RankedTensorType.get, encoding=None if encoding is None else ir.StringAttr.get(encoding))
    return _shaped(
        *shape, element_type=element_type, type_constructor=ir.UnrankedTensorType.get if _is_unranked(shape) else ranked
    )


def memref(*shape: Any, element_type: Any = None, memory_space: int | None = None, layout: Any = None) -> Any:
    """`memref(4, 8, f32())`. Without sizes it is unranked."""
    space = None if memory_space is None else ir.Attribute.parse(str(memory_space))
    get = ir.UnrankedMemRefType.get if _is_unranked(shape) else partial(ir.MemRefType.get, layout=layout)
    return _shaped(*shape, element_type=element_type, type_constructor=partial(get, memory_space=space))


def tuple(*elements: ir.Type) -> ir.TupleType:
    """`tuple(i32(), f32())`"""
    return ir.TupleType.get_tuple(elements)


def function(*, inputs: Any, results: Any) -> ir.FunctionType:
    """`function(inputs=[i32()], results=[])`"""
    return ir.FunctionType.get(inputs, results)
