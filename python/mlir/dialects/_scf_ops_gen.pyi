# Written by `make generate`. Do not edit.
# fmt: off
"""The classes and builder functions that are made from the definitions of `scf`."""

from collections.abc import Iterable as _Iterable
from typing import Any as _Any
from typing import ClassVar as _ClassVar
from typing import Literal as _Literal

from .. import ir as _ir

__all__ = ['if_', 'WhileOp', 'while_', 'ConditionOp', 'condition', 'ExecuteRegionOp', 'execute_region', 'YieldOp', 'yield_', 'ParallelOp', 'parallel', 'ReduceOp', 'reduce', 'ReduceReturnOp', 'reduce_return', 'forall', 'forall_in_parallel']
class _Dialect(_ir.Dialect):
    DIALECT_NAMESPACE: _ClassVar[str]
    def __getattr__(self, name: str) -> type[_ir.OpView]: ...
class ForOp(_ir.OpView):
    """Runs its body for each value from `lowerBound`, in positive steps, while that is below `upperBound`.

    The body takes the induction variable and the loop-carried `iter_args`, and yields those of the next iteration.

    ```mlir
    %sum = scf.for %i = %lower to %upper step %step iter_args(%partial = %zero) -> (f32) {
      %next = arith.addf %partial, %x : f32
      scf.yield %next : f32
    }
    ```"""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, results_: _Iterable[_ir.Type], lowerBound: _ir._Operand, upperBound: _ir._Operand, step: _ir._Operand, initArgs: _ir._Operands, *, unsignedCmp: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lowerBound(self) -> _ir.Value: ...
    @property
    def upperBound(self) -> _ir.Value: ...
    @property
    def step(self) -> _ir.Value: ...
    @property
    def initArgs(self) -> _ir.OpOperandList: ...
    @property
    def results_(self) -> _ir.OpResultList: ...
    unsignedCmp: bool
    @property
    def region(self) -> _ir.Region: ...
def for_(results_: _Iterable[_ir.Type], lower_bound: _ir._Operand, upper_bound: _ir._Operand, step: _ir._Operand, init_args: _ir._Operands, *, unsigned_cmp: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _Any:
    """Runs its body for each value from `lowerBound`, in positive steps, while that is below `upperBound`.

    The body takes the induction variable and the loop-carried `iter_args`, and yields those of the next iteration.

    ```mlir
    %sum = scf.for %i = %lower to %upper step %step iter_args(%partial = %zero) -> (f32) {
      %next = arith.addf %partial, %x : f32
      scf.yield %next : f32
    }
    ```"""
class IfOp(_ir.OpView):
    """Executes `thenRegion` if `condition` is true, and otherwise `elseRegion`, which may be empty without results.

    ```mlir
    %x = scf.if %condition -> (f32) { scf.yield %a : f32 } else { scf.yield %b : f32 }
    ```"""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, results_: _Iterable[_ir.Type], condition: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def condition(self) -> _ir.Value: ...
    @property
    def results_(self) -> _ir.OpResultList: ...
    @property
    def thenRegion(self) -> _ir.Region: ...
    @property
    def elseRegion(self) -> _ir.Region: ...
def if_(results_: _Iterable[_ir.Type], condition: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _Any:
    """Executes `thenRegion` if `condition` is true, and otherwise `elseRegion`, which may be empty without results.

    ```mlir
    %x = scf.if %condition -> (f32) { scf.yield %a : f32 } else { scf.yield %b : f32 }
    ```"""
class WhileOp(_ir.OpView):
    """Runs `before`, and for as long as its `scf.condition` holds, `after` and then `before` again.

    ```mlir
    %last = scf.while (%x = %first) : (i32) -> i32 {
      scf.condition(%go_on) %x : i32
    } do {
    ^bb0(%y: i32):
      scf.yield %y : i32
    }
    ```"""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, results_: _Iterable[_ir.Type], inits: _ir._Operands, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def inits(self) -> _ir.OpOperandList: ...
    @property
    def results_(self) -> _ir.OpResultList: ...
    @property
    def before(self) -> _ir.Region: ...
    @property
    def after(self) -> _ir.Region: ...
def while_(results_: _Iterable[_ir.Type], inits: _ir._Operands, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _Any:
    """Runs `before`, and for as long as its `scf.condition` holds, `after` and then `before` again.

    ```mlir
    %last = scf.while (%x = %first) : (i32) -> i32 {
      scf.condition(%go_on) %x : i32
    } do {
    ^bb0(%y: i32):
      scf.yield %y : i32
    }
    ```"""
class ConditionOp(_ir.OpView):
    """Forwards `args` to the `after` region of an `scf.while` if `condition` is true, and to its results otherwise."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, condition: _ir._Operand, args: _ir._Operands, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def condition(self) -> _ir.Value: ...
    @property
    def args(self) -> _ir.OpOperandList: ...
def condition(condition: _ir._Operand, args: _ir._Operands, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> ConditionOp:
    """Forwards `args` to the `after` region of an `scf.while` if `condition` is true, and to its results otherwise."""
class IndexSwitchOp(_ir.OpView):
    """Runs the region whose case equals the operand, or else the default one.

    ```mlir
    %x = scf.index_switch %i -> f32
    case 2 { scf.yield %a : f32 }
    default { scf.yield %b : f32 }
    ```"""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, results_: _Iterable[_ir.Type], arg: _ir._Operand, cases: object, num_caseRegions: int, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def arg(self) -> _ir.Value: ...
    @property
    def results_(self) -> _ir.OpResultList: ...
    cases: _Any
    @property
    def defaultRegion(self) -> _ir.Region: ...
    @property
    def caseRegions(self) -> _ir.RegionSequence: ...
def index_switch(results_: _Iterable[_ir.Type], arg: _ir._Operand, cases: object, num_case_regions: int, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _Any:
    """Runs the region whose case equals the operand, or else the default one.

    ```mlir
    %x = scf.index_switch %i -> f32
    case 2 { scf.yield %a : f32 }
    default { scf.yield %b : f32 }
    ```"""
class ExecuteRegionOp(_ir.OpView):
    """Executes its region once. The region may have several blocks, even inside a single-block region."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, result: _Iterable[_ir.Type], *, no_inline: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    no_inline: bool
    @property
    def region(self) -> _ir.Region: ...
def execute_region(result: _Iterable[_ir.Type], *, no_inline: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _Any:
    """Executes its region once. The region may have several blocks, even inside a single-block region."""
class YieldOp(_ir.OpView):
    """Terminates a region, and yields its operands to the parent op."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, results_: _ir._Operands, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def results_(self) -> _ir.OpOperandList: ...
def yield_(results_: _ir._Operands, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> YieldOp:
    """Terminates a region, and yields its operands to the parent op."""
class ParallelOp(_ir.OpView):
    """A multi-dimensional parallel loop. Its results are the reductions that its `scf.reduce` defines.

    ```mlir
    %sum = scf.parallel (%i) = (%lower) to (%upper) step (%step) init (%zero) -> f32 {
      scf.reduce(%x : f32) {
      ^bb0(%a: f32, %b: f32):
        %c = arith.addf %a, %b : f32
        scf.reduce.return %c : f32
      }
    }
    ```"""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, results_: _Iterable[_ir.Type], lowerBound: _ir._Operands, upperBound: _ir._Operands, step: _ir._Operands, initVals: _ir._Operands, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lowerBound(self) -> _ir.OpOperandList: ...
    @property
    def upperBound(self) -> _ir.OpOperandList: ...
    @property
    def step(self) -> _ir.OpOperandList: ...
    @property
    def initVals(self) -> _ir.OpOperandList: ...
    @property
    def results_(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...
def parallel(results_: _Iterable[_ir.Type], lower_bound: _ir._Operands, upper_bound: _ir._Operands, step: _ir._Operands, init_vals: _ir._Operands, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _Any:
    """A multi-dimensional parallel loop. Its results are the reductions that its `scf.reduce` defines.

    ```mlir
    %sum = scf.parallel (%i) = (%lower) to (%upper) step (%step) init (%zero) -> f32 {
      scf.reduce(%x : f32) {
      ^bb0(%a: f32, %b: f32):
        %c = arith.addf %a, %b : f32
        scf.reduce.return %c : f32
      }
    }
    ```"""
class ReduceOp(_ir.OpView):
    """Terminates the body of an `scf.parallel`. Each operand has a region that reduces two values to one."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, operands_: _ir._Operands, num_reductions: int, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def operands_(self) -> _ir.OpOperandList: ...
    @property
    def reductions(self) -> _ir.RegionSequence: ...
def reduce(operands_: _ir._Operands, num_reductions: int, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> ReduceOp:
    """Terminates the body of an `scf.parallel`. Each operand has a region that reduces two values to one."""
class ReduceReturnOp(_ir.OpView):
    """Terminates a region of `scf.reduce`, and returns the reduced value."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, result: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
def reduce_return(result: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> ReduceReturnOp:
    """Terminates a region of `scf.reduce`, and returns the reduced value."""
class ForallOp(_ir.OpView):
    """A multi-dimensional parallel loop whose threads write disjoint slices of the `shared_outs` tensors.

    ```mlir
    %all = scf.forall (%i) in (4) shared_outs(%out = %empty) -> (tensor<4xf32>) {
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %one into %out[%i] [1] [1] : tensor<1xf32> into tensor<4xf32>
      }
    }
    ```"""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, results_: _Iterable[_ir.Type], dynamicLowerBound: _ir._Operands, dynamicUpperBound: _ir._Operands, dynamicStep: _ir._Operands, staticLowerBound: object, staticUpperBound: object, staticStep: object, outputs: _ir._Operands, *, mapping: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def dynamicLowerBound(self) -> _ir.OpOperandList: ...
    @property
    def dynamicUpperBound(self) -> _ir.OpOperandList: ...
    @property
    def dynamicStep(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    @property
    def results_(self) -> _ir.OpResultList: ...
    staticLowerBound: _Any
    staticUpperBound: _Any
    staticStep: _Any
    mapping: _Any
    @property
    def region(self) -> _ir.Region: ...
def forall(results_: _Iterable[_ir.Type], dynamic_lower_bound: _ir._Operands, dynamic_upper_bound: _ir._Operands, dynamic_step: _ir._Operands, static_lower_bound: object, static_upper_bound: object, static_step: object, outputs: _ir._Operands, *, mapping: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _Any:
    """A multi-dimensional parallel loop whose threads write disjoint slices of the `shared_outs` tensors.

    ```mlir
    %all = scf.forall (%i) in (4) shared_outs(%out = %empty) -> (tensor<4xf32>) {
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %one into %out[%i] [1] [1] : tensor<1xf32> into tensor<4xf32>
      }
    }
    ```"""
class InParallelOp(_ir.OpView):
    """Terminates the body of an `scf.forall`, and contains its `tensor.parallel_insert_slice` ops."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def region(self) -> _ir.Region: ...
def forall_in_parallel(*, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> InParallelOp:
    """Terminates the body of an `scf.forall`, and contains its `tensor.parallel_insert_slice` ops."""
