"""The `memref` dialect."""

from __future__ import annotations

from .. import ir as _ir
from .._mlir_libs import _mlir
from . import _memref_ops_gen as _generated
from . import arith
from ._memref_enum_gen import *
from ._memref_ops_gen import *
from ._memref_ops_gen import _Dialect as _Dialect
from ._ods_common import MixedValues as MixedValues
from ._ods_common import _dispatch_mixed_values, get_op_result_or_value
from ._reexports import reexport as _reexport

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


_generated_subview = _generated.subview


def _is_constant_int_like(i: Any) -> bool:
    """Whether `i` is the result of an `arith.constant` of an integer or index type."""
    is_constant = isinstance(i, _ir.Value) and isinstance(i.owner, arith.ConstantOp)
    return is_constant and isinstance(i.type, (_ir.IntegerType, _ir.IndexType))


def _is_static_int_like(i: Any) -> bool:
    """Whether `i` is a constant, or an int other than the dynamic size."""
    return i != _ir.ShapedType.get_dynamic_size() if isinstance(i, int) else _is_constant_int_like(i)


def _infer_memref_subview_result_type(
    source_memref_type: Any, offsets: Any, static_sizes: Any, static_strides: Any
) -> tuple[list[Any], list[Any], list[Any], Any]:
    """The three lists with each constant replaced by its int, and the type of the subview that keeps all dimensions."""
    offsets, sizes, strides = (
        [entry.owner.literal_value if _is_constant_int_like(entry) else entry for entry in entries or ()]
        for entries in (offsets, static_sizes, static_strides)
    )
    numbers = [list(_dispatch_mixed_values(entries)[2]) for entries in (offsets, sizes, strides)]
    return offsets, sizes, strides, _mlir.subview_type(source_memref_type, *numbers)


def subview(
    source: Any, offsets: Any, sizes: Any, strides: Any, *, result_type: Any = None, loc: Any = None, ip: Any = None
) -> Any:
    """A view of a slice whose bounds are numbers or values. Without `result_type`, it has the rank of the source."""
    if result_type is None:
        source_type = get_op_result_or_value(source).type
        offsets, sizes, strides, result_type = _infer_memref_subview_result_type(source_type, offsets, sizes, strides)
    values, _, numbers = zip(*map(_dispatch_mixed_values, (offsets, sizes, strides)), strict=True)
    return _generated.subview(result_type, source, *values, *numbers, loc=loc, ip=ip)


_reexport(globals(), "IndexType IntegerType MemRefType ShapedType StridedLayoutAttr Value".split())
