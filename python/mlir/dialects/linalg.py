"""The `linalg` dialect. A named op is a function `(*ins, outs, **attributes)` that also makes its body."""

from __future__ import annotations

import inspect as _inspect

from .. import ir as _ir
from .._attribute_builders import array_of as _array_of
from ..extras.meta import region_op
from . import _linalg_enum_gen as _enums
from . import _linalg_ops_gen as _generated
from ._linalg_enum_gen import *
from ._linalg_ops_gen import *
from ._linalg_ops_gen import _Dialect as _Dialect
from ._ods_common import _cext, _dispatch_mixed_values, get_op_result_or_op_results, get_op_results_or_values
from ._reexports import reexport as _reexport

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    def __getattr__(name: str) -> Callable[..., Any]:
        """The functions of the named ops."""


fill_builtin_region = _cext.fill_builtin_region


def _tensor_types(values: Any) -> list[Any]:
    return [value.type for value in values if isinstance(value.type, _ir.RankedTensorType)]


def _with_body(op: Any) -> Any:
    try:
        fill_builtin_region(op)
    except ValueError:
        op.erase()
        raise
    return op


def _named(op_class: Any, name: str) -> Any:
    def build(*ins: Any, outs: Any, emit_generic: bool = False, **attributes: Any) -> Any:
        outputs = get_op_results_or_values(outs)
        op = _with_body(op_class(_tensor_types(outputs), ins, outputs, **attributes))
        return get_op_result_or_op_results(_cext.generalize(op) if emit_generic else op)

    built = _inspect.signature(build).parameters
    own = [p.replace(kind=p.KEYWORD_ONLY) for p in list(_inspect.signature(op_class).parameters.values())[3:]]
    signature = _inspect.Signature([built["ins"], built["outs"], *own, built["emit_generic"]])
    build.__dict__["__signature__"] = signature
    build.__name__, build.__qualname__, build.__doc__ = name, name, op_class.__doc__
    return build


for _class in list(vars(_generated).values()):
    if hasattr(_class, "result_tensors") and _class is not _generated.GenericOp:
        _name = _class.OPERATION_NAME.removeprefix("linalg.")
        globals()[_name] = _named(_class, _name)

_IteratorTypeArrayAttr = _array_of("IteratorTypeEnum")
_iteratortypeenum = _enums._iteratortypeenum  # type: ignore[attr-defined]
ir = _ir
ElementwiseOp_ = _generated.ElementwiseOp


def transpose(input: Any, *, outs: Any, permutation: Any, loc: Any = None, ip: Any = None) -> Any:
    """A `TransposeOp` with its body."""
    (init,) = get_op_results_or_values(outs)
    return _with_body(_generated.TransposeOp(_tensor_types([init]), input, init, permutation, loc=loc, ip=ip))


def broadcast(input: Any, *, outs: Any, dimensions: Any, loc: Any = None, ip: Any = None) -> Any:
    """A `BroadcastOp` with its body."""
    (init,) = get_op_results_or_values(outs)
    return _with_body(_generated.BroadcastOp(_tensor_types([init]), input, init, dimensions, loc=loc, ip=ip))


def pack(
    source: Any,
    dest: Any,
    inner_dims_pos: Any,
    inner_tiles: Any,
    *,
    padding_value: Any = None,
    outer_dims_perm: Any = None,
    loc: Any = None,
    ip: Any = None,
) -> Any:
    """The result of a `PackOp`, whose tiles are numbers or values."""
    values, _, numbers = _dispatch_mixed_values(inner_tiles)
    return _generated.pack(
        source,
        dest,
        inner_dims_pos,
        values,
        numbers,
        padding_value=padding_value,
        outer_dims_perm=outer_dims_perm,
        loc=loc,
        ip=ip,
    )


def unpack(
    source: Any,
    dest: Any,
    inner_dims_pos: Any,
    inner_tiles: Any,
    *,
    outer_dims_perm: Any = None,
    loc: Any = None,
    ip: Any = None,
) -> Any:
    """The result of an `UnPackOp`, whose tiles are numbers or values."""
    values, _, numbers = _dispatch_mixed_values(inner_tiles)
    return _generated.unpack(
        source, dest, inner_dims_pos, values, numbers, outer_dims_perm=outer_dims_perm, loc=loc, ip=ip
    )


class GenericOp_(_generated.GenericOp):
    """A `GenericOp` with a body that has its arguments, and a result for each tensor among its outputs."""

    def __init__(
        self,
        inputs: Any,
        outputs: Any,
        indexing_maps: Any,
        iterator_types: Any,
        *,
        doc: Any = None,
        library_call: Any = None,
        loc: Any = None,
        ip: Any = None,
    ) -> None:
        outputs = get_op_results_or_values(outputs)
        super().__init__(
            _tensor_types(outputs),
            inputs,
            outputs,
            indexing_maps,
            iterator_types,
            doc=doc,
            library_call=library_call,
            loc=loc,
            ip=ip,
        )
        types = [operand.type for operand in self.operands]
        scalars = [ty.element_type if isinstance(ty, _ir.RankedTensorType | _ir.MemRefType) else ty for ty in types]
        self.regions[0].blocks.append(*scalars, arg_locs=[self.location] * len(scalars))


generic = region_op(GenericOp_, terminator=_generated.YieldOp)
reduce = region_op(_generated.ReduceOp, terminator=_generated.YieldOp)
map = region_op(_generated.MapOp, terminator=_generated.YieldOp)


_reexport(globals())
