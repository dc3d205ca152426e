"""The `affine` dialect."""

from __future__ import annotations

from collections.abc import Iterator

from .. import ir as _ir
from . import _affine_ops_gen as _generated
from ._affine_enum_gen import *
from ._affine_ops_gen import *
from ._affine_ops_gen import _Dialect
from ._loops import Conditional as _Conditional
from ._loops import CountingLoop as _CountingLoop
from ._loops import iterate as _iterate
from ._ods_common import ResultValueTypeTuple as _VALUE_TYPES
from ._ods_common import _cext, get_default_loc_context, get_op_results_or_values
from ._reexports import reexport as _reexport

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def _bound(name: str, bound: Any, operands: Any, context: Any) -> tuple[Any, list[Any]]:
    """The map and the operands of a bound that is a number, a value, or a map with `operands`."""
    if isinstance(bound, _ir.AffineMap):
        if len(operands or ()) != bound.n_inputs:
            raise ValueError(f"the map of the {name} bound has {bound.n_inputs} inputs, but got {len(operands or ())}")
        return bound, list(operands or ())
    if operands:
        raise ValueError(f"the {name} bound takes operands only if it is an AffineMap")
    if isinstance(bound, int):
        return _ir.AffineMap.get_constant(bound, context), []
    if isinstance(bound, _VALUE_TYPES):
        return _ir.AffineMap.get_identity(1, context), [bound]
    raise ValueError(f"the {name} bound must be an int, a Value or an AffineMap, but got {type(bound).__name__}")


@_cext.register_operation(_Dialect, replace=True)
class AffineForOp(_CountingLoop, _generated.AffineForOp):
    """A counting loop, with a body that has its arguments. A bound is a number, a value or a map."""

    def __init__(
        self,
        lower_bound: Any,
        upper_bound: Any,
        step: Any = None,
        iter_args: Any = None,
        *,
        lower_bound_operands: Any = None,
        upper_bound_operands: Any = None,
        loc: Any = None,
        ip: Any = None,
    ) -> None:
        context, inits = get_default_loc_context(loc), get_op_results_or_values(iter_args or ())
        lower, lower_operands = _bound("lower", lower_bound, lower_bound_operands, context)
        upper, upper_operands = _bound("upper", upper_bound, upper_bound_operands, context)
        types = [init.type for init in inits]
        super().__init__(
            types, lower_operands, upper_operands, inits, lower, upper, 1 if step is None else step, loc=loc, ip=ip
        )
        self._add_body([_ir.IndexType.get(context), *types])


def for_(
    start: Any, stop: Any = None, step: Any = None, iter_args: Any = None, *, loc: Any = None, ip: Any = None
) -> Iterator[Any]:
    """A loop as a Python `for` statement, whose bounds are like those of `range`.

    It yields the induction variable, and with `iter_args` also the loop-carried values.
    """
    lower, upper = (0, start) if stop is None else (start, stop)
    return _iterate(AffineForOp(lower, upper, step, iter_args, loc=loc, ip=ip), has_results=False)


@_cext.register_operation(_Dialect, replace=True)
class AffineIfOp(_Conditional, _generated.AffineIfOp):
    """A conditional on an integer set, with its blocks."""

    def __init__(
        self,
        cond: Any,
        results_: Any = None,
        *,
        cond_operands: Any = None,
        has_else: bool = False,
        loc: Any = None,
        ip: Any = None,
    ) -> None:
        operands = get_op_results_or_values(cond_operands or ())
        if len(operands) != cond.n_inputs:
            raise ValueError(f"the condition has {cond.n_inputs} inputs, but got {len(operands)}")
        super().__init__(results_, operands, cond, loc=loc, ip=ip)
        self._add_blocks(has_else)


def if_(results_: Any, _gen_arg_0: Any, condition: Any, *, loc: Any = None, ip: Any = None) -> Any:
    """The results of a conditional on the operands `_gen_arg_0`, whose regions are empty."""
    return _generated.if_(results_, _gen_arg_0, condition, loc=loc, ip=ip)


_reexport(globals())
