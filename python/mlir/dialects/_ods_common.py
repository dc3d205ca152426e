"""What dialect modules share, those that `mlir-tblgen` writes among them."""

from __future__ import annotations

from collections.abc import Sequence

from .. import ir
from .._mlir_libs import _mlir as _cext
from ._reexports import reexport

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypeAlias

ResultValueTypeTuple = ir.Operation, ir.OpView, ir.Value
ResultValueT: TypeAlias = ir.Operation | ir.OpView | ir.Value
ValueLike: TypeAlias = ResultValueT
VariadicResultValueT: TypeAlias = ResultValueT | Sequence[ResultValueT]
StaticIntLike: TypeAlias = int | ir.IntegerAttr
MixedInt: TypeAlias = StaticIntLike | ValueLike
IntOrAttrList: TypeAlias = Sequence[StaticIntLike]
OptionalIntList: TypeAlias = ir.ArrayAttr | IntOrAttrList | None
BoolOrAttrList: TypeAlias = Sequence[ir.BoolAttr | bool]
OptionalBoolList: TypeAlias = ir.ArrayAttr | BoolOrAttrList | None
MixedValues: TypeAlias = Sequence[MixedInt] | ir.ArrayAttr | ValueLike
DynamicIndexList: TypeAlias = Sequence[MixedInt | Sequence[MixedInt]]


def segmented_accessor(elements: Any, raw_segments: Any, idx: int) -> Any:
    """The part of `elements` that is segment `idx`, given the dense array of all sizes."""
    sizes = list(ir.DenseI32ArrayAttr(raw_segments))
    start = sum(sizes[:idx])
    return elements[start : start + sizes[idx]]


def equally_sized_accessor(
    elements: Any, n_simple: int, n_variadic: int, n_preceding_simple: int, n_preceding_variadic: int
) -> tuple[int, int]:
    """Where a group starts and how long each variadic one is, if all of those are equally long."""
    size = (len(elements) - n_simple) // n_variadic
    return n_preceding_simple + n_preceding_variadic * size, size


def get_default_loc_context(location: Any = None) -> Any:
    """The context of `location`, or of the current location if there is one."""
    location = location or ir.Location.current
    return None if location is None else location.context


def get_op_result_or_value(arg: Any) -> Any:
    """A value, or the one result of an operation or in a list of results."""
    if isinstance(arg, ir._OperationBase):
        return arg.operation.result
    if isinstance(arg, ir.OpResultList):
        return arg[0]
    if not isinstance(arg, ir.Value):
        raise TypeError(f"expected a Value or an operation, but got {type(arg).__name__}")
    return arg


def get_op_results_or_values(arg: Any) -> Any:
    """The results of an operation, or the values of a list."""
    if isinstance(arg, ir._OperationBase):
        return arg.operation.results
    return [get_op_result_or_value(item) for item in arg]


def get_op_result_or_op_results(op: Any) -> Any:
    """The one result of `op`, or all of them, or if it has none `op` itself."""
    results = op.operation.results
    return results[0] if len(results) == 1 else results if results else op


def _dispatch_dynamic_index_list(indices: Any) -> tuple[list[Any], Any, list[bool]]:
    """The values, the numbers, and which entries are scalable, which an entry says by being in a list of its own."""
    entries = list(indices or ())
    scalable = [isinstance(entry, Sequence) for entry in entries]
    values, _, numbers = _dispatch_mixed_values(
        [x[0] if is_list else x for x, is_list in zip(entries, scalable, strict=True)]
    )
    return values, list(numbers), scalable


def _dispatch_mixed_values(values: Any) -> tuple[list[Any], Any, Any]:
    """The values among a list of indices, one value that stands for the whole list, and the numbers."""
    if isinstance(values, ResultValueTypeTuple):
        return [], values, None
    entries = list(values or ())
    dynamic = ir.ShapedType.get_dynamic_size()
    numbers = [dynamic if isinstance(x, ResultValueTypeTuple) else int(x) for x in entries]
    return [x for x in entries if isinstance(x, ResultValueTypeTuple)], None, ir.DenseI64ArrayAttr.get(numbers)


def _get_value_or_attribute_value(value_or_attr: Any) -> Any:
    if isinstance(value_or_attr, ir.ArrayAttr):
        return _get_value_list(value_or_attr)
    return getattr(value_or_attr, "value", value_or_attr) if isinstance(value_or_attr, ir.Attribute) else value_or_attr


def _get_value_list(sequence_or_array_attr: Any) -> list[Any]:
    return [_get_value_or_attribute_value(item) for item in sequence_or_array_attr]


def _get_int_array_attr(values: Any) -> Any:
    return None if values is None else ir.AttrBuilder.get("I64ArrayAttr")(_get_value_list(values), None)


def _get_int_array_array_attr(values: Any) -> Any:
    return None if values is None else ir.ArrayAttr.get([_get_int_array_attr(row) for row in values])


__all__ = [
    "_cext",
    "equally_sized_accessor",
    "get_default_loc_context",
    "get_op_result_or_op_results",
    "get_op_result_or_value",
    "get_op_results_or_values",
    "segmented_accessor",
]

reexport(
    globals(),
    "ArrayAttr Attribute BoolAttr DenseI64ArrayAttr IntegerAttr IntegerType OpView Operation ShapedType Value".split(),
)
