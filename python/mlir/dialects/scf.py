"""The `scf` dialect."""

from __future__ import annotations

from .. import ir as _ir
from .._mlir_libs import _mlir
from . import _scf_ops_gen as _generated
from ._loops import Conditional as _Conditional
from ._loops import CountingLoop as _CountingLoop
from ._loops import iterate as _iterate
from ._ods_common import _dispatch_mixed_values, get_op_result_or_op_results, get_op_results_or_values
from ._reexports import reexport as _reexport
from ._scf_ops_gen import *
from ._scf_ops_gen import _Dialect
from .arith import constant

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any


@_mlir.register_operation(_Dialect, replace=True)
class ForOp(_CountingLoop, _generated.ForOp):
    """A counting loop, with a body that has its arguments."""

    def __init__(
        self, lower_bound: Any, upper_bound: Any, step: Any, iter_args: Any = None, *, loc: Any = None, ip: Any = None
    ) -> None:
        inits = get_op_results_or_values(iter_args or ())
        types = [init.type for init in inits]
        super().__init__(types, lower_bound, upper_bound, step, inits, loc=loc, ip=ip)
        self._add_body([self.lowerBound.type, *types])


def for_(
    start: Any, stop: Any = None, step: Any = None, iter_args: Any = None, *, loc: Any = None, ip: Any = None
) -> Iterator[Any]:
    """A loop as a Python `for` statement, whose bounds are like those of `range`.

    It yields the induction variable, and with `iter_args` also the loop-carried values and the results.
    """
    bounds = [0, start, step] if stop is None else [start, stop, step]
    bounds[2] = 1 if step is None else step
    if any(isinstance(bound, float) for bound in bounds):
        raise ValueError("the bounds of a loop must be integers")
    ty = next((bound.type for bound in bounds if isinstance(bound, _ir.Value)), None) or _ir.IndexType.get(
        loc and loc.context
    )
    lower, upper, step = (constant(ty, bound, loc=loc, ip=ip) if isinstance(bound, int) else bound for bound in bounds)
    return _iterate(ForOp(lower, upper, step, iter_args, loc=loc, ip=ip))


@_mlir.register_operation(_Dialect, replace=True)
class IfOp(_Conditional, _generated.IfOp):
    """A conditional, with its blocks."""

    def __init__(
        self, cond: Any, results_: Any = None, *, has_else: bool = False, loc: Any = None, ip: Any = None
    ) -> None:
        super().__init__(results_, cond, loc=loc, ip=ip)
        self._add_blocks(has_else)


def _dispatch_index_op_fold_results(ofrs: Any) -> tuple[list[Any], list[int]]:
    """The dynamic values among `ofrs`, and the static list, which has the dynamic size for each of those."""
    values, _, numbers = _dispatch_mixed_values(ofrs)
    return values, list(numbers)


@_mlir.register_operation(_Dialect, replace=True)
class ForallOp(_CountingLoop, _generated.ForallOp):
    """A parallel loop, whose bounds are numbers or values."""

    def __init__(
        self,
        lower_bounds: Any,
        upper_bounds: Any,
        steps: Any,
        shared_outs: Any = None,
        *,
        mapping: Any = None,
        loc: Any = None,
        ip: Any = None,
    ) -> None:
        if not len(lower_bounds) == len(upper_bounds) == len(steps):
            raise ValueError("the bounds and the steps must be equally many")
        outputs = get_op_results_or_values(shared_outs or ())
        types = [output.type for output in outputs]
        lower, upper, step = map(_dispatch_mixed_values, (lower_bounds, upper_bounds, steps))
        values, numbers = (lower[0], upper[0], step[0]), (lower[2], upper[2], step[2])
        super().__init__(types, *values, *numbers, outputs, mapping=mapping, loc=loc, ip=ip)
        self._add_body([_ir.IndexType.get(self.context)] * len(steps) + types)

    @property
    def rank(self) -> int:
        return len(self.staticLowerBound)

    @property
    def induction_variables(self) -> Any:
        return self.body.arguments[: self.rank]

    @property
    def inner_iter_args(self) -> Any:
        return self.body.arguments[self.rank :]

    def terminator(self) -> Any:
        """The `scf.forall.in_parallel` that ends the body, which is made if it is not there yet."""
        ops = self.body.operations
        return ops[-1] if ops and isinstance(ops[-1], InParallelOp) else InParallelOp(ip=_ir.InsertionPoint(self.body))


@_mlir.register_operation(_Dialect, replace=True)
class InParallelOp(_generated.InParallelOp):
    """The terminator of an `scf.forall`, with its block."""

    def __init__(self, loc: Any = None, ip: Any = None) -> None:
        super().__init__(loc=loc, ip=ip)
        self.region.blocks.append()

    @property
    def block(self) -> Any:
        return self.region.blocks[0]


@_mlir.register_operation(_Dialect, replace=True)
class IndexSwitchOp(_generated.IndexSwitchOp):
    """A switch, with its blocks. The builders get the op, and for a case also its position and its value."""

    def __init__(
        self,
        results: Any,
        arg: Any,
        cases: Any,
        case_body_builder: Any = None,
        default_body_builder: Any = None,
        loc: Any = None,
        ip: Any = None,
    ) -> None:
        super().__init__(results, arg, cases, len(cases), loc=loc, ip=ip)
        for region in self.regions:
            region.blocks.append()
        if default_body_builder:
            with _ir.InsertionPoint(self.default_block):
                default_body_builder(self)
        for position, case in enumerate(self.cases if case_body_builder else ()):
            with _ir.InsertionPoint(self.case_block(position)):
                case_body_builder(self, position, case)

    @property
    def default_region(self) -> Any:
        return self.defaultRegion

    @property
    def default_block(self) -> Any:
        return self.defaultRegion.blocks[0]

    @property
    def case_regions(self) -> Any:
        return self.caseRegions

    def case_region(self, i: int) -> Any:
        return self.caseRegions[i]

    @property
    def case_blocks(self) -> list[Any]:
        return [region.blocks[0] for region in self.caseRegions]

    def case_block(self, i: int) -> Any:
        return self.caseRegions[i].blocks[0]


def index_switch(
    results: Any,
    arg: Any,
    cases: Any,
    case_body_builder: Any = None,
    default_body_builder: Any = None,
    loc: Any = None,
    ip: Any = None,
) -> Any:
    """The results of an `IndexSwitchOp`."""
    return get_op_result_or_op_results(
        IndexSwitchOp(results, arg, cases, case_body_builder, default_body_builder, loc, ip)
    )


_reexport(globals())
